// Tested on Elementals: a laboratory's record on a clipboard. Each aspect is a test tube.

#import "../type.typ": *
#import "../art.typ": *
#import "../blocks.typ": set-blocks
#import "../plain.typ": name
#import "art.typ": *

#let stencil = text.with(font: ("Saira Stencil One", "Libertinus Serif"))

#let rack(aspects, across, cells, width) = {
  let empty = (name: "", full: 0, lost: 0, kind: "", kept: false)
  let aspects = aspects + (empty,) * (across - aspects.len())
  let each = (width / 1mm - 4) / across
  let centre(i) = 2 + (i + 0.5) * each
  let tubes = art(width / 1mm, tube-height, stand(width / 1mm) + for (i, it) in aspects.enumerate() {
    moved(centre(i), 0, tube(cells, it.full, it.lost))
  })
  let figures = for (i, it) in aspects.enumerate() {
    let left = it.full - it.lost
    for n in range(1, left + 1).filter(n => cells <= 9 or n == left) {
      let y = tube-top + tube-depth * (1 - (n - 0.5) / cells)
      at(centre(i), y, width: 10, if n == left { strong(text(10.5pt, "+" + str(n))) } else {
        text(9pt, fill: soft, str(n))
      })
    }
  }
  let room = (each - 1) * 1mm
  let label(it) = {
    set par(leading: 0.35em)
    if it.name == "" { box(width: room - 1mm, height: 2.3mm, outset: (bottom: 0.7mm), stroke: (bottom: faint)) } else {
      strong(words(it.name, room))
    }
    block(above: 0.5em, text(9pt, tick-box(it.kept) + " " + quiet(it.kind)))
  }
  block(spacing: 2.2mm, breakable: tall(room, ..aspects.map(it => it.name).sorted(key: str.len).slice(-1)), {
    labelled(width / 1mm, tube-height, tubes, figures)
    pad(x: 2mm, top: 1.5mm, grid(columns: (1fr,) * across, align: center, ..aspects.map(label)))
  })
}

#let head(sheet, drawn, width, look) = {
  let right-width = width - (jar-width + 5) * 1mm
  // Two racks stand beside the jar, and any more under it.
  let count = drawn.aspects.len()
  let across = if count > 10 { 6 } else { 5 }
  let part(from, to) = drawn.aspects.slice(calc.min(from, count), calc.min(to, count))
  let ghost = moved(0, 68, emblem(drawn.emblem, 64, "#e4e4e4"))
  let specimen = labelled(jar-width, jar-height, art(jar-width, jar-height, jar + ghost), {
    for cm in (5, 10, 15) { at(12.4, 159.5 - cm * 10 + if cm == 15 { 1.4 }, width: 8, text(9pt, str(cm))) }
    if sheet.portrait != none {
      place(dx: 13mm, dy: 17mm, portrait(sheet, 36mm, 36mm, stroke: firm))
    }
    at(32, 151, width: 40, block(stroke: firm, inset: 1.6mm, width: 100%, {
      stencil(9pt)[DO NOT OPEN]
      block(above: 0.5em, text(9pt, quiet[Draw the specimen here. The scale is life size, in cm.]))
    }))
  })
  grid(columns: ((jar-width + 5) * 1mm, right-width), specimen, {
    block(below: 0.5mm, grid(
      columns: (1fr, 19mm),
      inset: (x, _) => (bottom: if x == 0 { 1.5mm } else { -3mm }),
      {
        block(below: 3mm, text(9pt, tracking: 0.08em, upper[Tested on Elementals · Specimen record]))
        name(look, sheet.title, 30pt, right-width - 21mm)
      },
      move(dy: -1mm, hazard-sign(drawn.emblem)),
    ))
    set-blocks(drawn.fields, right-width, look)
    v(0.5mm)
    for row in (part(0, across), part(across, 2 * across)) { rack(row, across, drawn.cells, right-width) }
    set-blocks(drawn.under, right-width, look)
  })
  for row in part(2 * across, count).chunks(9) { rack(row, 9, drawn.cells, width) }
}

// Experience as the wells of a plate, as many as the cheapest purchase costs.
#let wells(drawn, width, setter) = block(breakable: false, spacing: 0.7em, grid(
  columns: (47mm, 1fr),
  art(44, 18, {
    path("M2 .3H42.7q1 0 1 1V16.7q0 1-1 1H1.3q-1 0-1-1V2z", style: "stroke-width='.4'")
    for i in range(drawn.count) {
      disc(3.55 + 4.1 * calc.rem(i, 10), 3 + 4 * calc.quo(i, 10), 1.55, style: if i < drawn.filled { "fill='#777'" } else { "" })
    }
  }),
  setter(drawn.boxes, width - 47mm),
))

#let design = (
  font: ("Barlow", "Libertinus Serif"),
  display: stencil,
  top: 19mm,
  gap: 3.4mm,
  size: 9.3pt,
  frame: clipboard,
  heading: (title, aside, width) => block(
    width: 100%,
    inset: (bottom: 3.5pt),
    stroke: (bottom: 1.1pt),
    grid(columns: (1fr, auto), align: bottom, upper(title), aside),
  ),
  radius: 1.5pt,
  card-rule: art(55, 1.8, tape(55, 1.8, pitch: 2.65)),
  head: head,
  figures: (wells: wells),
)
