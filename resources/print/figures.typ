// The blocks that are drawn: boxed numbers, dice and tracks of pips.

#import "type.typ": *

// Items in rows of equal cells, none narrower than `least` or wider than `most`.
#let cells(items, width, least, most, gap, draw) = {
  let fit = calc.max(1, calc.floor((width + gap) / (least + gap)))
  let across = calc.ceil(items.len() / calc.ceil(items.len() / fit))
  let each = calc.min(most, split(width, (1,) * across, gap).first())
  grid(
    columns: (each,) * across,
    column-gutter: gap,
    row-gutter: 0.8em,
    align: center,
    ..items.map(item => block(breakable: lengthy(..item.values()), draw(item, each))),
  )
}

#let stats(items, width, small) = {
  let (height, least) = if small { (8.5mm, 10.5mm) } else { (14mm, 16mm) }
  cells(items, width, least, if items.len() > 3 { 44mm } else { 32mm }, if small { 1.4mm } else { 2.4mm }, (stat, each) => {
    let letters = calc.max(1, stat.value.clusters().len())
    let size = if stat.pencil { 8pt } else {
      calc.max(7.5pt, calc.min(height * 0.5, (each - 4pt) / letters / 0.55))
    }
    let value = text(
      size,
      weight: if stat.pencil { "regular" } else { "bold" },
      fill: if stat.pencil { soft } else { black },
      words(stat.value, each - 4pt, size: size),
    )
    let overflows = letters * size * 0.55 > each * 2 or "\n" in stat.value
    block(
      width: 100%,
      height: if overflows { auto } else { height },
      stroke: 0.9pt,
      radius: 3pt,
      inset: if stat.pencil { 3.5pt } else { 2pt },
      below: 0.5em,
      align(if stat.pencil { top + left } else { horizon + center }, value),
    )
    set par(leading: 0.35em)
    text(0.92em, words(stat.label, each))
    if stat.detail != "" { linebreak() + text(0.78em, fill: soft, words(stat.detail, each)) }
  })
}

#let regular(corners, turn: 0deg, radius: 0.5, down: 0) = range(corners).map(i => {
  let angle = turn + 360deg * i / corners
  (0.5 + radius * calc.sin(angle), 0.5 + down - radius * calc.cos(angle))
})

// Corners within a unit square, and how far below the middle the die's name sits.
#let outlines = (
  "4": (((0.5, 0.04), (1, 0.92), (0, 0.92)), 0.15),
  "6": (regular(4, turn: 45deg, radius: 0.57), 0),
  "8": (regular(4), 0),
  "10": (((0.5, 0), (1, 0.6), (0.5, 1), (0, 0.6)), 0.05),
  "12": (regular(5, radius: 0.52, down: 0.04), 0.04),
  "20": (regular(6), 0),
)

#let die(sides, size) = box(width: size, height: size, {
  let (corners, down) = outlines.at(str(sides), default: (none, 0))
  place(if corners == none {
    circle(width: size, stroke: if sides == 0 { (thickness: 0.7pt, dash: "dotted") } else { 0.9pt })
  } else {
    polygon(stroke: 0.9pt, ..corners.map(((x, y)) => (x * size, y * size)))
  })
  if sides > 0 {
    place(center + horizon, dy: down * size, text(size * 0.2 + 2.5pt, strong("d" + str(sides))))
  }
})

#let shapes(items, width, small) = {
  let (size, least) = if small { (8.5mm, 9.5mm) } else { (16mm, 17mm) }
  cells(items, width, least, 30mm, 1mm, (shape, each) => {
    set text(if small { 0.85em } else { 1em })
    block(below: 0.55em, die(shape.sides, size))
    if shape.label == "" { block(width: 80%, spacing: 0.55em, write-on) } else {
      strong(words(shape.label, each))
    }
    if shape.box != "" {
      block(above: 0.55em, tick-box(shape.ticked) + " " + text(0.92em, shape.box))
    }
  })
}

#let most-pips = 40

#let pips(track, size) = {
  let pip(stroke, crossed) = box(
    width: size,
    height: size,
    baseline: 15%,
    radius: 50%,
    stroke: stroke,
    fill: if crossed { luma(215) },
    if crossed { cross(size, size * 0.2) },
  )
  let (whole, lost) = (pip(0.7pt, false), pip(0.7pt, true))
  let spare = pip((thickness: 0.6pt, dash: "densely-dotted", paint: luma(110)), false)
  let all = range(track.size).map(i => if i < track.size - track.lost { whole } else { lost })
  all += (spare,) * calc.clamp(track.spare, 0, most-pips - all.len())
  all.chunks(5).map(five => box(five.join(h(size * 0.17)))).join(h(size * 0.55, weak: true))
}

#let tracks(items, across, width, small) = context {
  let size = if small { 2.5mm } else { 3.3mm }
  let gap = if small { 1.5mm } else { 2.5mm }
  let across = calc.clamp(calc.floor(width / 50mm), 1, across)
  let each = split(width, (1,) * across, 2 * gap).first()
  let widest(key) = measure(strong(items.map(item => item.at(key)).join("\n"))).width + 1pt
  let unnamed = items.any(item => item.label == "")
  let detail = calc.min(widest("detail"), each * 0.25)
  let count = calc.clamp(calc.max(..items.map(item => item.size + item.spare)), 5, most-pips)
  let longest = size * (count * 1.17 + calc.ceil(count / 5) * 0.4)
  let free = each - detail - 2 * gap
  let label = calc.max(each * if unnamed { 0.36 } else { 0.45 }, free - longest)
  label = calc.min(label, if unnamed { 45mm } else { widest("label") })
  let one(track) = grid(
    columns: (label, calc.min(longest, free - label), detail),
    column-gutter: gap,
    align: start + if lengthy(..track.values()) { top } else { horizon },
    if track.label == "" { write-on } else { strong(words(track.label, label)) },
    if 0 <= track.size and track.size <= most-pips { pips(track, size) } else {
      [#(track.size - track.lost) \/ #track.size #write-on]
    },
    text(0.9em, words(track.detail, detail)),
  )
  let rows = calc.ceil(items.len() / across)
  grid(
    columns: (each,) * across,
    column-gutter: 2 * gap,
    row-gutter: if small { 1.1mm } else if unnamed { 3mm } else { 2.2mm },
    ..items
      .enumerate()
      .map(((i, track)) => grid.cell(x: calc.quo(i, rows), y: calc.rem(i, rows), one(track))),
  )
}
