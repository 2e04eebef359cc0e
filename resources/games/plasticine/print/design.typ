// Plasticine: a page of a comic, with a cover's title, a speech balloon and bursts.

#import "../type.typ": *
#import "../art.typ": *
#import "../blocks.typ": panel-gap, panel-inset
#import "../figures.typ": meter
#import "../plain.typ": name
#import "art.typ": *

#let lettered = text.with(font: ("Bangers", "Libertinus Serif"), tracking: 0.035em, top-edge: 0.72em)
#let ink = 1.5pt + black
#let box-pip = "m.5 .5h9v9h-9z"

#let caption(title) = box(
  fill: black,
  inset: (left: panel-inset, right: 1mm),
  outset: (top: 1.1mm, bottom: 1mm),
  text(fill: white, title),
)

// A caption in the top left corner of a panel, with a slanted end.
#let tab(title, aside, width) = pad(left: -panel-inset, top: 1.1mm - panel-inset, bottom: 0.8mm, grid(
  columns: (auto, 3mm, 1fr),
  grid.cell(caption(title)),
  place(dx: -0.1mm, dy: -1.1mm, polygon(fill: black, (0mm, 0mm), (2.4mm, 0mm), (0mm, 5.4mm))),
  align(end + horizon, aside),
))

#let balloon(words, width) = block(width: 100%, stroke: 1pt, radius: 4mm, inset: (x: 3.5mm, y: 2.4mm), fill: white, {
  place(dx: -10.4mm, dy: -0.4mm, art(8, 6, path("M7.6 .6Q5 3.4 .4 4.4Q4.6 5.8 7.6 4.6", style: white-filled + " stroke-width='.35'")))
  if words == "" { v(-2mm) + ruled(2) } else { text(10.5pt, prose(words, width - 7mm)) }
})

#let cover(sheet, drawn, width, look) = {
  let (side, corner, height) = (40mm, 23mm, 40mm)
  let middle = width - side - corner - panel-gap
  let likeness = block(width: side, height: height, {
    if sheet.portrait != none { pad(0.26mm, portrait(sheet, side - 0.52mm, height - 0.52mm)) } else { speed-lines(40, 40, 0.72) }
  })
  let points = align(center, {
    block(width: 100%, fill: black, inset: (y: 1.8mm), below: 2.4mm, lettered(12pt, fill: white)[Plasticine])
    for (label, value, large) in drawn.points {
      block(height: 8.6mm, spacing: 1mm, align(bottom, if large { strong(fitted(value, 27pt, corner - 2mm)) } else {
        text(fill: soft, fitted(value, 13pt, corner - 2mm))
      }))
      block(above: 1.6mm, below: 2mm, upper(label))
    }
  })
  block(below: panel-gap, grid(
    columns: (side, panel-gap, middle, corner),
    stroke: (x, _) => if x != 1 { ink },
    likeness,
    none,
    block(width: 100%, {
      place(right, halftone(26, 40))
      pad(x: 4mm, y: 3.5mm, {
        name(look, sheet.title, 40pt, middle - 22mm)
        v(3.5mm, weak: true)
        balloon(drawn.background, middle - 8mm)
      })
    }),
    points,
  ))
}

#let body-boxes(now, full) = {
  let size = 5.6
  let corner(point) = (calc.rem(point - 1, 10) * size + 0.4, calc.quo(point - 1, 10) * size + 0.4)
  labelled(
    10 * size + 0.8,
    3 * size + 0.8,
    art(10 * size + 0.8, 3 * size + 0.8, {
      path(svg("M.4 .4", svg("m", size, "0v", 3 * size, "v", -3 * size) * 9, "M.4 .4", svg("m0", size, "h", 10 * size, "h", -10 * size) * 2))
      path("M.4 .4h", 10 * size, "v", 3 * size, "H.4zm", 5 * size, "0v", 3 * size, style: bold)
      if now < full { path(..range(now + 1, full + 1).map(point => svg("M", ..corner(point), "m1 1l3.6 3.6m0-3.6l-3.6 3.6")), style: bold) }
    }),
    pad(0.4mm, grid(
      columns: (size * 1mm,) * 10,
      rows: size * 1mm,
      align: center + horizon,
      ..range(1, now + 1).map(point => text(9pt, fill: soft, str(point))),
    )),
  )
}

// The attributes as bursts, beside the boxes of Body.
#let vitals(drawn, width, setter) = {
  let state = 57mm + 2 * panel-inset
  let each = (width - state - panel-gap) / 4mm
  let attribute((i, (label, dice, note))) = {
    labelled(each, 25, burst(each, 25, i), {
      at(each / 2 - 0.3, 8.4, width: each, lettered(12.5pt, label))
      at(each / 2 - 0.3, 13.8, width: each, strong(fitted(dice, 18pt, each * 0.62mm)))
    })
    set par(leading: 0.4em)
    block(above: 0.8mm, note)
    if i == 0 { block(above: 1.2mm, [misses ] + ((tick-box(false),) * 4).join(h(1.5pt))) }
  }
  block(spacing: panel-gap, breakable: false, grid(
    columns: (each * 1mm,) * 4 + (panel-gap, state),
    align: (x, _) => if x < 4 { center } else { start },
    stroke: (x, _) => if x == 5 { ink },
    ..drawn.attributes.enumerate().map(attribute),
    none,
    pad(panel-inset, {
      block(below: 1.5mm, tab(lettered(13pt)[Body], quiet[unconscious at 0], state))
      body-boxes(drawn.body, drawn.full)
      if drawn.fate != none {
        block(above: 1.5mm, grid(columns: (9mm, 1fr), align: horizon, lettered(12pt)[Fate], meter(drawn.fate, 4.6mm, 47mm, star-pip)))
      }
    }),
  ))
}

#let head(sheet, drawn, width, look) = cover(sheet, drawn, width, look) + vitals(drawn, width, none)

#let powers(drawn, width, setter) = {
  let (first, last) = (30mm, if drawn.priced { 33mm } else { 0mm })
  let middle = width - first - last
  for power in drawn.powers {
    let whole = not tall(first, power.name) and not tall(middle, power.does, power.details, ..power.styles.map(array.first))
    block(width: 100%, spacing: 0pt, breakable: not whole, stroke: (top: faint), inset: (y: 1.3mm), grid(
      columns: (first, middle, last),
      lettered(11.5pt, words(power.name, first - 2mm, size: 9pt)),
      {
        strong(words(power.does, middle))
        if power.details != "" {
          if power.details.len() + power.does.len() > 80 { linebreak() } else { " · " }
          words(power.details, middle)
        }
        if power.styles != () {
          let style((name, split, ticked)) = [#tick-box(ticked)~#strong(words(name, middle / 2 - 6mm)) #split]
          block(above: 0.6em, grid(columns: (1fr, 1fr), row-gutter: 0.5em, ..power.styles.map(style)))
        }
        if power.uses != none {
          block(above: 0.45em, grid(columns: (20mm, 1fr), align: horizon, quiet[Uses a session], meter(power.uses, 3.4mm, middle - 20mm, box-pip)))
        }
      },
      if drawn.priced { align(end, text(fill: soft, words(power.working, last - 8mm)) + " " + strong(words(power.points, last - 2mm))) },
    ))
  }
}

#let design = (
  font: ("Barlow", "Libertinus Serif"),
  size: 9.3pt,
  display: lettered,
  display-scale: 1.13,
  top: 13mm,
  heading: tab,
  boxed: ink,
  pip: box-pip,
  radius: 0pt,
  card-rule: art(55, 2.6, path("M0 1.6 21 .2l-.6 1.1L38 .1l-.5 1L55 .5 34.6 2.5l.5-1L17.6 2.6l.6-1.1z", style: solid)),
  head: head,
  figures: (powers: powers, vitals: vitals),
)
