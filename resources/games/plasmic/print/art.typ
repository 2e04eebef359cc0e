// Ectoplasm, a crystal ball, and a wizard's head with a cell for each plasmid.

#import "../art.typ": *

#let sparkle(x, y, r) = path("M", x, y - r, "Q", x, y, x + r, y, "Q", x, y, x, y + r, "Q", x, y, x - r, y, "Q", x, y, x, y - r, style: "fill='#000' stroke-width='.1'")

// Two waves that cross, from the origin along the x axis.
#let braid(length, pitch: 11, swell: 1.7) = {
  let count = calc.round(length / pitch / 2) * 2
  let step = length / count
  let wave(swell) = svg("M0 0q", step / 2, 2 * swell, step, 0) + svg("t", step, 0) * (int(count) - 1)
  path(wave(swell), style: "stroke-width='.5'") + path(wave(-swell), style: hair)
  path("M", step / 2, "0H", length, style: "stroke-width='.8' stroke-dasharray='0 " + str(step) + "'")
}

#let border(width, height) = art(width, height, {
  let (near, right, bottom) = (10, width - 10, height - 15.4)
  for y in (near, bottom) { moved(near + 3.4, y, braid(right - near - 6.8, swell: 1.4)) }
  for x in (near, right) {
    moved(x, near + 3.4, then: "rotate(90)", braid(bottom - near - 6.8, swell: 1.4))
    for y in (near, bottom) { disc(x, y, 3.4, style: "stroke-width='.4'") + sparkle(x, y, 2.8) }
  }
})

// 34 by 38 millimetres, round a circle of 31.
#let crystal-ball = art(34, 38, {
  disc(17, 16, 15.6, style: bold)
  mirrored(34, path("M17 32.8Q11 32.8 6.5 28.8c-1.5 1-.5 3.2 2 4.2Q8 36 4 37.5H17M8.5 33Q12 35 17 35", style: "stroke-width='.4'"))
  sparkle(31.5, 3, 2.2) + sparkle(2, 5, 1.4)
})

// A ring of rays round the origin, for a number.
#let halo = art(22, 22, moved(11, 11, {
  disc(0, 0, 7.4, style: bold)
  path(..range(24).map(i => {
    let (x, y, far) = (calc.cos(i * 15deg), calc.sin(i * 15deg), if calc.even(i) { 10.7 } else { 9.4 })
    svg("M", 8.4 * x, 8.4 * y, far * x, far * y)
  }))
}))

// Each slot has a creature of its own: the number of its eyes, and its outline.
#let shapes = (
  (2, "M0.8 -4.3C2.4 -3.8 4.0 -6.3 5.7 -4.5 7.1 -2.4 3.9 -2.2 4.4 -0.6C4.4 1.1 6.7 1.7 5.5 3.7 4.1 5.5 3.3 3.0 1.9 4.0C0.3 4.5 0.5 8.1 -2.1 7.5 -4.7 6.6 -1.9 4.1 -3.2 3.1C-4.2 1.7 -7.0 2.8 -7.2 0.3 -7.2 -2.2 -4.5 -0.5 -3.9 -2.1C-2.9 -3.4 -4.4 -5.3 -2.3 -6.2 -0.1 -6.9 -0.9 -4.4 0.8 -4.3"),
  (1, "M0.0 -4.4C1.2 -4.3 1.8 -7.9 3.9 -6.8 5.9 -5.5 2.6 -3.6 3.4 -2.7C4.1 -1.8 6.8 -3.3 7.1 -1.1 7.4 1.1 4.5 -0.2 4.3 1.0C4.0 2.1 6.2 3.0 4.9 4.5 3.5 6.0 3.0 3.4 1.9 4.0C0.8 4.4 1.8 7.9 -0.6 7.8 -2.9 7.6 -0.8 4.4 -1.9 4.0C-3.0 3.4 -4.7 5.9 -5.9 4.1 -7.2 2.3 -4.0 2.1 -4.3 1.0C-4.5 -0.2 -6.9 0.0 -6.3 -1.9 -5.7 -3.9 -4.1 -1.8 -3.4 -2.7C-2.6 -3.6 -5.1 -6.3 -2.9 -7.3 -0.7 -8.1 -1.2 -4.3 -0.0 -4.4"),
  (2, "M2.5 -3.6C3.8 -2.5 6.3 -2.9 6.6 -0.3 6.5 2.2 4.4 1.0 3.6 2.5C2.5 3.8 3.3 7.4 0.4 7.8 -2.6 7.7 -1.0 4.4 -2.5 3.6C-3.8 2.5 -6.8 3.1 -7.2 0.4 -7.1 -2.4 -4.4 -1.0 -3.6 -2.5C-2.5 -3.8 -2.9 -6.3 -0.3 -6.6 2.2 -6.5 1.0 -4.4 2.5 -3.6"),
  (3, "M1.1 -4.3C2.5 -3.8 4.0 -6.4 5.5 -4.6 6.9 -2.8 3.8 -2.5 4.3 -1.1C4.5 0.2 6.9 0.2 6.2 2.2 5.5 4.2 4.0 2.0 3.1 3.1C2.0 4.0 3.8 7.1 1.4 7.7 -1.1 8.0 0.2 4.5 -1.1 4.3C-2.5 3.8 -4.0 6.4 -5.5 4.6 -6.9 2.8 -3.8 2.5 -4.3 1.1C-4.5 -0.2 -6.9 -0.2 -6.2 -2.2 -5.5 -4.2 -4.0 -2.0 -3.1 -3.1C-2.0 -4.0 -3.8 -7.1 -1.4 -7.7 1.1 -8.0 -0.2 -4.5 1.1 -4.3"),
  (1, "M1.5 -4.1C3.0 -3.4 7.3 -3.5 7.8 -0.1 7.4 3.4 4.0 2.1 2.8 3.4C1.4 4.3 -0.6 7.5 -3.6 6.3 -6.1 4.3 -3.8 2.4 -4.3 0.8C-4.4 -0.9 -5.7 -3.9 -3.3 -5.7 -0.6 -6.9 -0.1 -4.5 1.5 -4.1"),
  (2, "M0.4 -4.4C1.4 -4.3 1.8 -6.7 3.4 -5.7 5.1 -4.7 2.7 -3.6 3.4 -2.8C4.0 -2.0 7.0 -4.1 7.6 -1.9 8.1 0.3 4.5 -0.7 4.4 0.4C4.3 1.4 7.2 1.9 6.2 3.7 5.1 5.5 3.6 2.7 2.8 3.4C2.0 4.0 3.5 6.0 1.6 6.4 -0.3 6.9 0.7 4.5 -0.4 4.4C-1.4 4.3 -2.1 7.8 -4.0 6.7 -6.0 5.5 -2.7 3.6 -3.4 2.8C-4.0 2.0 -6.5 3.8 -7.0 1.7 -7.5 -0.3 -4.5 0.7 -4.4 -0.4C-4.3 -1.4 -6.7 -1.8 -5.7 -3.4 -4.7 -5.1 -3.6 -2.7 -2.8 -3.4C-2.0 -4.0 -4.1 -7.0 -1.9 -7.6 0.3 -8.1 -0.7 -4.5 0.4 -4.4"),
  (3, "M3.1 -3.1C4.1 -1.8 6.9 -2.9 7.2 -0.4 7.2 2.1 4.5 0.4 3.9 2.0C3.0 3.4 4.5 5.2 2.4 6.2 0.2 6.9 1.0 4.4 -0.7 4.3C-2.3 3.9 -4.2 6.9 -6.0 4.9 -7.6 2.7 -3.9 2.3 -4.3 0.7C-4.4 -1.0 -7.3 -1.7 -6.1 -3.9 -4.6 -5.9 -3.4 -3.0 -2.0 -3.9C-0.4 -4.5 -0.6 -6.9 1.7 -6.4 3.9 -5.7 1.8 -4.1 3.1 -3.1"),
)

// A plasmid about 7 millimetres from its middle to its tips. It smiles or scowls by its tag.
#let plasmid(number, tag) = {
  let (eyes, outline) = shapes.at(calc.rem(number - 1, shapes.len()))
  path(outline, style: "fill='#eee' stroke-width='.4'")
  for i in range(eyes) {
    let (x, r) = ((i - (eyes - 1) / 2) * 2.3, if eyes == 1 { 1.7 } else { 1.1 })
    disc(x, -1, r, style: white-filled) + disc(x + 0.3, -0.9, r * 0.45, style: solid)
  }
  path((accommodating: "M-1.6 1.4q1.6 1.9 3.2 0", unsettled: "M-1.8 2.3l.9-.8.9.8.9-.8.9.8").at(tag, default: "M-1 1.9q1 .4 2 0"), style: "stroke-width='.35'")
}

#let (head-width, head-height) = (80, 108)

// The radius of each of `count` cells in the skull, and their middles.
#let cells(count) = {
  let (x, y, room) = (37, 37, 32.6)
  let ring = if count > 6 { count - 1 } else { count }
  let sine = if ring < 2 { 1 } else { calc.sin(180deg / ring) }
  let radius = if count < 2 { 16 } else { room * sine / (1 + sine) }
  let middles = range(ring).map(i => {
    let angle = 360deg * i / ring - if ring == 6 { 30deg } else { 0deg }
    if count < 2 { (x, y) } else { (x + (room - radius) * calc.sin(angle), y - (room - radius) * calc.cos(angle)) }
  })
  let all = middles + if count > 6 { ((x, y),) } else { () }
  (radius - 0.7, all.sorted(key: ((x, y)) => calc.round(y) * 100 + x))
}

#let profile = {
  // The skull, the brow and the nose.
  path("M19 80C18 74 15 69 11 63.5C4.5 56 .8 47 .8 37C.8 17 17 .8 37 .8S73.2 17 73.2 37c0 7-1.4 12-1.2 16.5q.1 2 1.4 4q.3 2-1.6 4.3C73.5 67 77.5 72.5 79.2 76.5q.7 3-4 3.1q-1.8.1-3 .8", style: "stroke-width='.7'")
  path("M72.5 74.5c-3-.8-4.8 2.8-2.2 4.4M72.2 78.4q1.4-1 2.8-.4")
  // The eye, which looks up at the lodgers.
  path("M60.5 67.2q4.5-4.4 9-1.8q-1.2 1.4-.6 3.4q-4.4.6-8.4-1.6z", style: "stroke-width='.4'") + disc(66.6, 65.9, 1.35, style: solid)
  path("M61.5 70q3.5 2 6.8 1M59 67.8l-2.8 1.2M59.6 69.2l-2 2", style: hair)
  path("M59.5 64.2q6-6.5 15-6.7q-1.2 1.6-3 2l2.8.3q-1.8 1.7-4.3 1.6q-5.5-.2-10.5 2.8z", style: white-filled + " stroke-width='.4'")
  // The ear.
  path("M41.5 74.5c-2-4-8.5-3-8 3c.3 4 3.5 5 4.2 8c.8 2.6 4.3 2 4.5-1", style: bold)
  path("M40 76c-1.8-2.4-4.6-1-4.2 1.8q.4 2 2.4 3.6M40.6 78.2q-2.2.6-.8 3.4") + disc(39.6, 88.4, 1.9)
  // The moustache and the beard.
  path("M72.2 80.4C76 82 77 86 74.5 87C69 89 62 91.5 57 89.5c-4-1.8-3.2-6.2-.6-5.6c1.4.5.8 2.2-.3 2C59 89 64 82 72.2 80.4z", style: white-filled + " stroke-width='.45'")
  path("M72 82.5Q67 87 61 88.2M73.5 84.6Q69 87.4 65 88.2", style: hair)
  path("M73 87.7C77 94 72.5 99 76.5 104q1.2 1.6 3 1.4C73 109.5 59 106.5 51 99C45 93.5 43 86 43.5 74.5", style: "stroke-width='.6'")
  path("M47.5 73.5C48 79 50 83 54 84.2M46 80C46.5 90 52 97 60 102M50 87C53 95 62 99 68 105M57 92C61 97 67 98.5 72 104.5M64 91.5C66 95.5 70 97 71.5 101M70 90q2 3 1.4 6.5", style: "stroke-width='.2'")
  // The collar of the robe.
  path("M45.5 93.5C34 95 22 88 9 72.5C10 83 13 91 17 97Q7 100 2 107.5H60M17 97Q34 104 50 98.2", style: "stroke-width='.6'")
  sparkle(17.5, 88.5, 2.6) + sparkle(27, 94.5, 2) + sparkle(36.5, 97.2, 1.3) + sparkle(16, 103, 1.8) + sparkle(44, 104, 1.6)
}
