// Sets the blocks of sheetapp/core/blocks.py. Each is told its width, so that no word passes it.
// `small` is true on a card.

#import "type.typ": *
#import "figures.typ": shapes, stats, tracks
#import "tables.typ": tabled

// A heading with smaller words at its right.
#let titled(title, aside, width, level, style, size: 11.5pt) = {
  if aside == "" { return heading(level: level, style(words(title, width, size: size))) }
  context {
    let wanted = measure(heading(level: level, style(title))).width + 6pt
    let side = calc.min(measure(quiet(aside)).width + 1pt, calc.max(width - wanted, width * 0.4))
    grid(
      columns: (1fr, side),
      column-gutter: 5pt,
      align: (start + foot(title, aside), end + foot(title, aside)),
      heading(level: level, style(words(title, width - side - 5pt, size: size))),
      quiet(words(aside, side)),
    )
  }
}

#let section-head(title, aside, width, small) = block(
  width: 100%,
  sticky: not lengthy(title, aside),
  above: if small { 0.9em } else { 1.35em },
  below: if small { 0.45em } else { 0.65em },
  inset: (bottom: 0.35em),
  stroke: (bottom: if small { faint } else { firm }),
  titled(title, aside, width, 2, body => text(if small { 9pt } else { 11.5pt }, caps(body))),
)

#let paragraph(it, width) = block(width: 100%, {
  if it.text == "" { strong(words(it.lead, width)) + " " + write-on } else if it.quiet {
    text(0.87em, prose(it.text, width, lead: it.lead, style: text.with(style: "italic")))
  } else { prose(it.text, width, lead: it.lead) }
})

#let fields(items, across, width, small) = {
  let gap = if small { 2mm } else { 5mm }
  let each = split(width, (1,) * across, gap).first()
  let roomy = items.all(item => item.last() == "")
  grid(
    columns: (each,) * across,
    column-gutter: gap,
    align: foot(..items.flatten()),
    stroke: (bottom: faint),
    inset: if small and not roomy { (y: 2.4pt) } else { (top: if roomy { 10pt } else { 5pt }, bottom: 3pt) },
    ..items.map(((label, value)) => {
      text(0.95em, fill: soft, caps(words(label, each)))
      " "
      h(0.25em)
      words(value, each)
    }),
  )
}

#let checks(items, width, small) = grid(
  columns: (1.4em, 1fr),
  row-gutter: if small { 0.5em } else { 0.85em },
  ..for item in items {
    let room = width - 14pt
    let style = if item.lead == "" and item.detail != "" { text.with(style: "italic") } else {
      body => body
    }
    let body = if item.text == "" and item.detail == "" {
      strong(words(item.lead, room)) + " " + write-on
    } else { prose(item.text, room, lead: item.lead, style: style) }
    if item.detail != "" { body += block(above: 0.55em, width: 100%, prose(item.detail, room)) }
    let lift = if item.text == "" and item.detail == "" { 0.45em } else { 0em }
    (place(dy: lift - 0.13em, tick-box(item.ticked)), body)
  },
)

// Short choices, which keep their own widths and wrap like words.
#let ticks(items, width) = block(items
  .map(item => {
    let label = (item.lead, item.text, item.detail).filter(each => each != "").join(" ", default: "")
    let body = tick-box(item.ticked) + "\u{a0}" + words(label, width - 14pt)
    if lengthy(label) { body } else { box(body) }
  })
  .join(h(0.8em, weak: true)))

#let set-blocks(blocks, width, small: false) = {
  let panel(card, width) = {
    set text(if small { 1em } else { 0.87em })
    set par(leading: 0.5em, spacing: 0.65em)
    let head = titled(card.title, card.subtitle, width, 3, text.with(10pt))
    block(sticky: not lengthy(card.title, card.subtitle), below: 0.6em, head)
    set-blocks(card.blocks, width, small: true)
  }
  let frame = (stroke: firm, inset: 6pt, radius: 3pt, width: 100%)
  let panels(cards, across) = {
    let each = split(width, (1,) * across, 3mm).first()
    for row in cards.chunks(across) {
      context {
        let bodies = row.map(card => panel(card, each - 12pt))
        let tallest = calc.max(..bodies.map(body => measure(body, width: each - 12pt).height))
        let height = if tallest < 120mm { tallest + 12.1pt } else { auto }
        block(spacing: 3mm, breakable: height == auto, grid(
          columns: (each,) * across,
          column-gutter: 3mm,
          ..bodies.map(block.with(height: height, ..frame)),
        ))
      }
    }
  }

  let section(it) = {
    section-head(it.title, it.aside, width, small)
    set-blocks(it.blocks, width, small: small)
  }
  let side-by-side(it) = {
    let gap = if small { 2.5mm } else { 7mm }
    let shares = range(it.parts.len()).map(i => calc.max(1, it.widths.at(i, default: 1)))
    let widths = split(width, shares, gap)
    let parts = it.parts.zip(widths).map(((part, own)) => set-blocks(part, own, small: small))
    let headed = it.parts.any(part => part != () and part.first().type == "section")
    block(
      above: if headed and not small { 1.35em } else { 0.75em },
      grid(columns: widths, column-gutter: gap, ..parts),
    )
  }
  let across(it) = calc.max(1, it.across)
  let setters = (
    section: section,
    columns: side-by-side,
    text: it => paragraph(it, width),
    fields: it => fields(it.items, across(it), width, small),
    stats: it => stats(it.items, width, small),
    shapes: it => shapes(it.items, width, small),
    checks: it => if it.across > 1 { ticks(it.items, width) } else { checks(it.items, width, small) },
    tracks: it => tracks(it.items, across(it), width, small),
    table: it => tabled(it, width, small),
    lines: it => if it.count > 0 { ruled(calc.min(it.count, 100)) },
    card: it => panels((it,), 1),
    panels: it => panels(it.items, across(it)),
  )
  for it in blocks {
    if it.at("items", default: it.at("parts", default: none)) != () { setters.at(it.type)(it) }
  }
}
