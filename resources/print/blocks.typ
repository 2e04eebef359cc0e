// Sets the blocks of sheetapp/core/blocks.py in a design, the `look`. Each is told its width, so
// that no word passes it. `look.small` is true within a card.

#import "type.typ": *
#import "plain.typ": displayed
#import "figures.typ": shapes, stats, tracks
#import "tables.typ": tabled

#let panel-gap = 2.4mm
#let panel-inset = 2.2mm

// A heading, and the smaller words for its right.
#let title-and-aside(title, aside, width, level, size, look) = {
  let wanted = calc.min(width * 0.6, title.len() * size * 0.62 + 4mm)
  let side = if aside == "" { 0pt } else { calc.min(width - wanted, aside.len() * 5pt) }
  (
    heading(level: level, displayed(look, title, size, width - side - 4mm)),
    if aside != "" { block(width: if side < aside.len() * 5pt { side } else { auto }, align(end, quiet(words(aside, side)))) },
  )
}

#let section-head(title, aside, width, look) = block(
  width: 100%,
  sticky: not tall(width / 3, title, aside),
  above: if look.small { 0.9em } else { look.gap },
  below: if look.small { 0.45em } else { 1.9mm },
  if look.small {
    heading(level: 3, caps(strong(words(title, width))) + if aside != "" { h(0.8em, weak: true) + quiet(words(aside, width)) })
  } else {
    (look.heading)(..title-and-aside(title, aside, width, 2, 11.5pt, look), width)
  },
)

#let boxed(body, look, ..more) = block(
  width: 100%,
  stroke: look.boxed,
  inset: panel-inset,
  above: panel-gap,
  below: 0pt,
  ..more,
  body,
)

#let paragraph(it, width, look) = block(width: 100%, breakable: tall(width * 0.4, it.lead, it.text), {
  if it.text == "" { strong(words(it.lead, width)) + " " + write-on } else if it.aloud {
    let body = text(11.5pt, prose(it.text, (width - 4mm) * 0.85, style: quiet))
    block(width: 100%, inset: (left: 3.5mm, y: 1mm), stroke: (left: 2pt), body)
  } else {
    show: body => if look.key != none and look.key.first() in it.text {
      show look.key.first(): look.key.last()
      body
    } else { body }
    prose(it.text, width, lead: it.lead, style: if it.quiet { quiet } else { body => body })
  }
})

#let fields(items, across, width, small) = {
  let gap = if small { 2mm } else { 5mm }
  let each = split(width, (1,) * across, gap).first()
  grid(
    columns: (each,) * across,
    column-gutter: gap,
    align: foot(..items.flatten()),
    stroke: (bottom: faint),
    inset: (x, y) => {
      let empty = items.at(y * across + x, default: ("", " ")).last() == ""
      (top: if empty { 9pt } else if small { 2.4pt } else { 5pt }, bottom: 3pt)
    },
    ..items.map(((label, value)) => {
      text(fill: soft, caps(words(label, each)))
      " "
      h(0.25em)
      words(value, each)
    }),
  )
}

#let checks(items, width, small) = for item in items {
  let room = width - 14pt
  let blank = item.text == "" and item.detail == ""
  let style = if item.lead == "" and item.detail != "" { quiet } else { body => body }
  let body = if blank { strong(words(item.lead, room)) + " " + write-on } else {
    prose(item.text, room, lead: item.lead, style: style)
  }
  if item.detail != "" { body += block(above: 0.5em, width: 100%, prose(item.detail, room)) }
  block(
    width: 100%,
    inset: (left: 1.4em),
    spacing: if small { 0.5em } else { 0.8em },
    breakable: tall(room, item.lead, item.text, item.detail),
    place(left, dx: -1.4em, dy: if blank { 0.32em } else { -0.13em }, tick-box(item.ticked)) + body,
  )
}

// Short choices, which keep their own widths and wrap like words.
#let ticks(items, width) = block(items
  .map(item => {
    let label = (item.lead, item.text, item.detail).filter(each => each != "").join(" ", default: "")
    let body = tick-box(item.ticked) + "\u{a0}" + words(label, width - 14pt)
    if lengthy(label) { body } else { box(body) }
  })
  .join(h(0.8em, weak: true)))

#let section(it, width, look, setter) = if look.boxed == none or look.small {
  section-head(it.title, it.aside, width, look)
  setter(it.blocks, width, look)
} else { boxed(section(it, width - 2 * panel-inset, (..look, boxed: none), setter), look) }

// In a boxed design, columns of sections are panels of one height.
#let side-by-side(it, width, look, setter) = {
  let headed = it.parts.any(part => part != () and part.first().type == "section") and not look.small
  let framed = headed and look.boxed != none
  let gap = if framed { panel-gap } else if look.small { 2.5mm } else { 6mm }
  let shares = range(it.parts.len()).map(i => calc.max(1, it.widths.at(i, default: 1)))
  let widths = split(width, shares, gap)
  let (inset, inner) = if framed { (panel-inset, (..look, boxed: none)) } else { (0pt, look) }
  let above = if framed { panel-gap } else if headed { look.gap } else { 0.7em }
  block(above: above, below: if framed { 0pt } else { above }, grid(
    columns: widths,
    column-gutter: gap,
    inset: inset,
    stroke: if framed { look.boxed },
    ..it.parts.zip(widths).map(((part, own)) => setter(part, own - 2 * inset, inner)),
  ))
}

#let set-blocks(blocks, width, look) = for it in blocks {
  let kind = it.type
  if it.at("items", default: it.at("parts", default: none)) == () { continue }
  let across = calc.max(1, it.at("across", default: 1))
  if kind == "text" { paragraph(it, width, look) }
  else if kind == "section" { section(it, width, look, set-blocks) }
  else if kind == "columns" { side-by-side(it, width, look, set-blocks) }
  else if kind == "table" { tabled(it, width, look) }
  else if kind == "fields" { fields(it.items, across, width, look.small) }
  else if kind == "stats" { stats(it.items, width, look) }
  else if kind == "shapes" { shapes(it.items, width, look) }
  else if kind == "tracks" { tracks(it.items, across, width, look) }
  else if kind == "checks" and across > 1 { ticks(it.items, width) }
  else if kind == "checks" { checks(it.items, width, look.small) }
  else if kind == "lines" { if it.count > 0 { ruled(calc.min(it.count, 100)) } }
  else if kind == "card" { section((..it, aside: it.subtitle), width, look, set-blocks) }
  else if kind == "figure" and it.name == "member" {
    import "members.typ": member
    member(it.drawn, width, look, set-blocks)
  }
  else if kind == "figure" and it.name != "head" {
    look.figures.at(it.name)(it.drawn, width, (blocks, width) => set-blocks(blocks, width, look))
  } else { set-blocks(it.blocks, width, look) }
}
