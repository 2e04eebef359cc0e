// Plasmic Spellcasting: a chart of the wizard's head and its lodgers, and a page of their prices.

#import "../type.typ": *
#import "../art.typ": *
#import "../plain.typ": name
#import "art.typ": *

#let penned = text.with(font: ("Almendra", "Libertinus Serif"), weight: "bold", number-type: "lining")
#let most-cells = 9

#let badge(number) = box(
  width: 4.4mm,
  height: 4.4mm,
  baseline: 1.1mm,
  radius: 50%,
  fill: black,
  align(center + horizon, text(9pt, fill: white, strong(str(number)))),
)

#let price(figure) = box(fill: luma(222), radius: 1.6pt, inset: (x: 1.8pt), outset: (y: 1.3pt), strong(figure))

#let skull(slots) = {
  let (radius, middles) = cells(calc.min(slots.len(), most-cells))
  let lodged = slots.zip(middles)
  labelled(
    head-width,
    head-height,
    art(head-width, head-height, profile + disc(37, 37, 33.8, style: dotted) + for (slot, (x, y)) in lodged {
      disc(x, y, radius, style: white-filled + " stroke-width='.4'")
      if slot.name != "" { moved(x, y + 0.08 * radius, then: svg("scale(", radius / 9.6, ")"), plasmid(slot.number, slot.tag)) }
    }),
    for (slot, (x, y)) in lodged { at(x - radius * 0.6, y - radius * 0.72, badge(slot.number)) },
  )
}

#let lodger(slot, width) = {
  let room = width - 6mm
  let texts = (slot.name, ..slot.marks.map(mark => mark.text))
  block(width: 100%, spacing: 0pt, inset: (left: 6mm), breakable: tall(room, ..texts), {
    place(left, dx: -6mm, dy: -0.9mm, badge(slot.number))
    place(right, dy: 0.3mm)[Magnitude #strong(slot.magnitude) #h(1.5mm) #tick-box(false) lost]
    block(width: room - 29mm, if slot.name == "" { box(width: 100%, height: 2.6mm, stroke: (bottom: faint)) } else {
      penned(11pt, words(slot.name, room - 35mm, size: 11pt))
    })
    for mark in slot.marks {
      block(above: 0.55em, width: 100%, inset: (left: 1.3em), {
        place(left, dx: -1.3em, dy: -0.13em, tick-box(mark.ticked))
        prose(mark.text, room - 4mm, lead: mark.lead, style: quiet)
        if slot.name == "" { box(width: 1fr, stroke: (bottom: faint), outset: (bottom: 1pt)) }
      })
    }
  })
}

#let head(sheet, drawn, width, look) = {
  let middle = width - 38mm - 3 * 25mm
  let ball = labelled(
    34,
    38,
    if sheet.portrait != none { place(dx: 1.4mm, dy: 0.4mm, portrait(sheet, 31.2mm, 31.2mm, radius: 50%)) },
    crystal-ball,
  )
  let stat((title, value, use)) = {
    labelled(22, 22, halo, at(11, 11, strong(text(24pt, value))))
    set par(leading: 0.35em)
    block(above: 1mm, strong(title) + linebreak() + quiet(use))
  }
  block(below: 2mm, grid(
    columns: (38mm, middle, 25mm, 25mm, 25mm),
    align: (x, _) => if x < 2 { start } else { center },
    ball,
    {
      block(above: 0mm, below: 3mm, inset: (top: 3mm), text(10pt, caps[Plasmic Spellcasting]))
      name(look, sheet.title, 27pt, middle - 2mm, lines: 2)
    },
    ..drawn.stats.map(stat),
  ))
  let room = width - (head-width + 3) * 1mm
  let beside = calc.min(drawn.slots.len(), 7)
  let gap = (9mm, 9mm, 9mm, 9mm, 9mm, 8mm, 5mm).at(drawn.slots.len(), default: 3.8mm)
  grid(columns: ((head-width + 3) * 1mm, room), skull(drawn.slots), {
    block(below: 3mm, (look.heading)(heading(level: 2, penned(13pt)[In the mind]), quiet(drawn.room), room))
    drawn.slots.slice(0, beside).map(slot => lodger(slot, room)).join(v(gap))
  })
  for slot in drawn.slots.slice(beside) { v(gap) + lodger(slot, width) }
}

// A listing, with each price in a column of its own.
#let listing(drawn, width, setter) = {
  let texts = (drawn.name, drawn.effect, drawn.notes, drawn.categories, drawn.rows).flatten()
  let blank = drawn.name == ""
  let longest = calc.max(..drawn.categories.map(each => each.split(" ")).flatten().map(str.len))
  let first = calc.clamp(longest * 1.8 + 2, 18, 30) * 1mm
  let widths = split(width - first, if blank { (1,) * 4 } else { drawn.shares }, 0mm)
  let lines = for (category, row) in drawn.categories.zip(drawn.rows) {
    let each = for (options, own) in row.zip(widths) { (options.len() + options.flatten().join(default: "").len() * 5pt / own,) }
    (calc.max(category.len() * 6pt / first, ..each),)
  }
  let whole = not tall(width * 0.7, texts.join(" ")) and lines.sum() < 35
  block(width: 100%, spacing: if drawn.crowded { 3mm } else { 5.5mm }, breakable: not whole, {
    set par(leading: 0.42em, spacing: 0.5em)
    block(below: 1.6mm, width: 100%, inset: (left: if drawn.number > 0 { 5.6mm } else { 0mm }), {
      if drawn.number > 0 { place(dx: -5.6mm, dy: -0.8mm, badge(drawn.number)) }
      if blank { v(1.4mm) + write-on + [ Magnitude ] + box(width: 8mm, stroke: (bottom: faint)) } else {
        place(right, dy: 0.5mm, quiet(drawn.about))
        block(width: width - 7mm - drawn.about.len() * 4.2pt, heading(level: 3, penned(11.5pt, words(drawn.name, width / 3, size: 12pt))))
      }
    })
    block(below: 1.4mm, width: 100%, if blank { v(4.4mm) } else {
      prose(drawn.effect, width)
      for (lead, note) in drawn.notes { " " + prose(note, width, lead: lead, style: quiet) }
    })
    for (i, (category, row)) in drawn.categories.zip(drawn.rows).enumerate() {
      let own = (..widths.slice(0, row.len() - 1), widths.slice(row.len() - 1).sum())
      let cells = (caps(words(category, first - 2mm, size: 9pt)), ..for (options, room) in row.zip(own) {
        (for (figure, what) in options {
          par(hanging-indent: 3.8mm, price(figure) + h(1mm) + words(what, room - 7mm, size: 9pt))
        },)
      })
      block(
        width: 100%,
        spacing: 0mm,
        inset: (y: if drawn.crowded and not blank { 2.5pt } else { 3.6pt }),
        stroke: if i == drawn.rows.len() - 1 { (top: firm, bottom: faint) } else { (top: faint) },
        abreast((first, ..own), cells, breakable: not whole),
      )
    }
  })
}

#let design = (
  size: 9pt,
  display: penned,
  display-scale: 1.13,
  top: 16mm,
  gap: 3.4mm,
  frame: border,
  heading: (title, aside, width) => grid(
    columns: (auto, 1fr, auto),
    column-gutter: (1.5mm, if aside == none { 0mm } else { 2mm }),
    align: horizon,
    title,
    block(width: 100%, height: 3mm, {
      place(horizon, dx: 4mm, line(length: 100% - 4mm, stroke: (thickness: 0.9pt, cap: "round", dash: (0pt, 3pt))))
      art(3, 3, sparkle(1.5, 1.5, 1.5))
    }),
    aside,
  ),
  radius: 8pt,
  key: (regex("\(\d+\)\u{a0}"), it => price(it.text.slice(1, -3)) + "\u{a0}"),
  card-rule: art(55, 2.6, moved(0.3, 1.3, braid(54.4, pitch: 7, swell: 1))),
  head: head,
  figures: (listing: listing),
)
