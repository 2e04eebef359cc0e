// The Masters: a temple front, in which the real dice lie on a wheel of the Platonic solids.

#import "../type.typ": *
#import "../art.typ": *
#import "../plain.typ": name
#import "art.typ": *
#import "solids.typ": solids

#let inscribed = text.with(font: ("Cinzel", "Libertinus Serif"), weight: "bold")
#let (wheel-width, wheel-height, hub-x, hub-y) = (94, 88, 47, 47)
#let (orbit, seat, dial) = (33, 13, 18.6)

#let most-cells = 100

#let around(radius, turn) = (
  hub-x + radius * calc.sin(360deg * turn),
  hub-y - radius * calc.cos(360deg * turn),
)

#let seat-art(die, x, y) = moved(x, y, {
  let gone = die.state == "given up"
  disc(0, 0, seat, style: white-filled + " " + if die.state == "live" { bold } else { "stroke-dasharray='1.2 1.2'" })
  disc(0, 0, seat - 0.9, style: hair)
  if die.sides > 0 {
    let (near, far) = solids.at(str(die.sides))
    moved(if die.sides == 4 { 0.9 } else { 0 }, -2.6, then: if die.sides == 12 { "scale(.88)" } else { "scale(.95)" }, path(far, style: pale) + path(near, style: "stroke-width='.35'"))
  }
  if gone { path("M-8-10 8 4M8-10-8 4", style: bold) }
})

// A cell for each point of conviction, crossed through if it is lost. Too many are left out.
#let dial-art(full, now) = {
  disc(hub-x, hub-y, dial, style: bold)
  disc(hub-x, hub-y, dial - 4.6)
  let (full, now) = if full == 0 { (40, 40) } else { (full, now) }
  if full <= most-cells {
    let spoke(turn, next) = svg("M", ..around(dial, turn / full), ..around(dial - 4.6, next / full))
    path(..range(full).map(i => spoke(i, i)), style: hair)
    path(..range(0, full, step: 5).map(i => spoke(i, i)), style: bold)
    if now < full { path(..range(now, full).map(i => spoke(i, i + 1) + spoke(i + 1, i))) }
  }
}

#let wheel(drawn) = {
  let seats = drawn.dice.enumerate().map(((i, die)) => (die, ..around(orbit, i / 5)))
  let (full, now) = (drawn.full, drawn.now)
  labelled(
    wheel-width,
    wheel-height,
    art(wheel-width, wheel-height, {
      disc(hub-x, hub-y, orbit + 0.6, style: hair) + disc(hub-x, hub-y, orbit - 0.6, style: hair)
      for each in seats { seat-art(..each) }
      dial-art(full, now)
    }),
    {
      for (die, x, y) in seats {
        at(x, y + 7.6, if die.sides == 0 { line(length: 14mm, stroke: faint) } else {
          text(9pt, strong(die.label))
        })
        if die.state != "live" { at(x, y - 2.8, box(fill: white, inset: 2pt, strong(die.state))) }
      }
      at(hub-x, hub-y - 4.4, text(9pt, caps[Conviction]))
      if now != full { at(hub-x, hub-y + 0.6, text(11pt, fill: soft, str(now))) }
      at(hub-x, hub-y + 6.6, if full > 0 [of #strong(fitted(str(full), 14pt, 9mm))] else [of #box(width: 8mm, stroke: (bottom: faint))])
      for point in range(1, if full <= most-cells { now + 1 } else { 1 }) {
        if full <= 26 or calc.rem(point, 5) == 0 {
          let inward = if full <= 26 { 2.3 } else { 6.6 }
          at(..around(dial - inward, (point - 0.5) / full), text(9pt, fill: soft, str(point)))
        }
      }
    },
  )
}

#let head(sheet, drawn, width, look) = {
  align(center, {
    name(look, sheet.title, 28pt, width)
    block(above: 3mm, below: 2mm, inscribed(9.5pt, tracking: 0.14em, drawn.caption))
  })
  let likeness = labelled(44, 44, art(44, 44, wreath + disc(22, 22, 15.4)), {
    if sheet.portrait != none { place(center + horizon, portrait(sheet, 29.6mm, 29.6mm, radius: 50%)) }
  })
  let inscription = labelled(44, 44, pedestal, pad(x: 4.5mm, align(center + horizon, {
    for (lead, words) in drawn.reminders {
      block(spacing: 1.2em, text(9pt, inscribed(lead) + linebreak() + quiet(words)))
    }
  })))
  let dead = labelled(44, 84, amphora, {
    at(22, 29.6, inscribed(11pt)[Dead dice])
    at(22, 57.6, width: 26, text(9pt, quiet[One lives again for each hour of rest.]))
  })
  block(width: 100%, height: (wheel-height + 2) * 1mm, breakable: false, spacing: 0pt, {
    place(bottom + left, dx: -1mm, dy: -44.6mm, likeness)
    place(bottom + left, dx: -1mm, dy: -1mm, inscription)
    place(center, wheel(drawn))
    place(bottom + right, dx: 1mm, dy: -1mm, dead)
  })
}

// The actions, with the faces that kill a die worked out for each number of obstacles.
#let actions(drawn, width, setter) = block(breakable: false, spacing: 0.7em, {
  set text(9pt)
  let count = drawn.obstacles.len()
  table(
    columns: (21mm, 1fr) + (13.5mm,) * count,
    align: (start, start) + (center,) * count,
    inset: (x: 3pt, y: 3.3pt),
    stroke: (x, y) => (bottom: if y > 0 { faint }, left: if x == 2 { faint }),
    table.header(
      table.cell(colspan: 2, none),
      table.cell(colspan: count, inset: (top: 0pt), text(fill: soft, caps[A die dies on, with obstacles])),
      none,
      text(fill: soft, caps[Result]),
      ..drawn.obstacles.map(strong),
    ),
    ..for (action, result, ..deaths) in drawn.rows { (strong(action), result, ..deaths) },
  )
})

#let design = (
  display: inscribed,
  top: 19mm,
  gap: 5mm,
  frame: temple,
  heading: (title, aside, width) => grid(
    columns: (auto, 1fr, auto),
    column-gutter: (2mm, if aside == none { 0mm } else { 2mm }),
    align: horizon,
    title,
    block(width: 100%, height: 0.7mm, stroke: (top: firm, bottom: 0.3pt)),
    aside,
  ),
  radius: 0pt,
  card-rule: art(55, 3.3, meander(0.15, 0.15, 54.7, 15)),
  head: head,
  figures: (actions: actions),
)
