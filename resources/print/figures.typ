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

// How far along its row a pip starts, in pips. They stand in fives.
#let pip-offset(i) = i * 1.17 + calc.quo(i, 5) * 0.4

#let ring(x, y, size) = {
  let (r, k) = (size / 2, size * 0.276)
  let at(dx, dy) = (x + r + dx, y + r + dy)
  (
    curve.move(at(r, 0pt)),
    curve.cubic(at(r, k), at(k, r), at(0pt, r)),
    curve.cubic(at(-k, r), at(-r, k), at(-r, 0pt)),
    curve.cubic(at(-r, -k), at(-k, -r), at(0pt, -r)),
    curve.cubic(at(k, -r), at(r, -k), at(r, 0pt)),
    curve.close(),
  )
}

#let saltire(x, y, size) = for (from, to) in ((0.2, 0.8), (0.8, 0.2)) {
  (curve.move((x + from * size, y + 0.2 * size)), curve.line((x + to * size, y + 0.8 * size)))
}

// `count` pips, of which the last `lost` are crossed out, then `spare` dotted ones.
#let pips(count, lost, spare, size, across) = {
  let each(from, to, shape) = range(from, to)
    .map(i => shape(pip-offset(calc.rem(i, across)) * size, calc.quo(i, across) * 1.3 * size, size))
    .flatten()
  let drawn(parts, ..style) = if parts != () { place(top + left, curve(..style, ..parts)) }
  let dotted = (thickness: 0.6pt, dash: "densely-dotted", paint: luma(110))
  let rows = calc.max(1, calc.ceil((count + spare) / across))
  block(width: 100%, height: (rows * 1.3 - 0.3) * size, breakable: false, {
    drawn(each(0, count - lost, ring), stroke: 0.7pt)
    drawn(each(count - lost, count, ring), stroke: 0.7pt, fill: luma(215))
    drawn(each(count - lost, count, saltire), stroke: 0.9pt)
    drawn(each(count, count + spare, ring), stroke: dotted)
  })
}

#let meter(track, size, width) = {
  if track.size < 0 or track.size > most-pips {
    return [#(track.size - track.lost) \/ #track.size #write-on]
  }
  let fit = range(1, most-pips + 1).filter(n => (pip-offset(n - 1) + 1) * size <= width).len()
  let spare = calc.clamp(track.spare, 0, most-pips - track.size)
  let across = if fit < 5 or fit >= track.size + spare { fit } else { fit - calc.rem(fit, 5) }
  pips(track.size, calc.clamp(track.lost, 0, track.size), spare, size, calc.max(1, across))
}

#let tracks(items, across, width, small) = context {
  let size = if small { 2.5mm } else { 3.3mm }
  let gap = if small { 1.5mm } else { 2.5mm }
  let across = calc.clamp(calc.floor(width / 50mm), 1, across)
  let each = split(width, (1,) * across, 2 * gap).first()
  let widest(key) = {
    let lines = items.map(item => item.at(key)).filter(line => line != "")
    if lines == () { 0pt } else { measure(strong(lines.join("\n"))).width + 1pt }
  }
  let unnamed = items.any(item => item.label == "")
  let detail = calc.min(widest("detail"), each * 0.25)
  let count = calc.clamp(calc.max(..items.map(item => item.size + item.spare)), 5, most-pips)
  let longest = size * pip-offset(count)
  let free = each - detail - 2 * gap
  let label = calc.max(each * if unnamed { 0.36 } else { 0.45 }, free - longest)
  label = calc.min(label, if unnamed { 45mm } else { widest("label") })
  let room = calc.min(longest, free - label)
  let one(track) = (
    if track.label == "" { write-on } else { strong(words(track.label, label)) },
    meter(track, size, room),
    if track.detail != "" { text(0.9em, words(track.detail, detail)) },
  )
  let rows = calc.ceil(items.len() / across)
  grid(
    columns: (label + gap, room + gap, 1fr) * across,
    inset: (x, _) => (right: if calc.rem(x, 3) < 2 { gap } else { 0pt }),
    column-gutter: (0pt, 0pt, 2 * gap) * across,
    row-gutter: if small { 1.1mm } else if unnamed { 3mm } else { 2.2mm },
    align: if lengthy(..items.map(dictionary.values).flatten()) { top } else { horizon },
    ..for row in range(rows) {
      items.slice(row).chunks(rows).map(array.first).map(one).flatten()
      (none,) * 3 * (across - calc.ceil((items.len() - row) / rows))
    },
  )
}
