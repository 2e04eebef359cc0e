// The blocks that are drawn: boxed numbers, dice and tracks of pips.

#import "type.typ": *
#import "art.typ": art, path, svg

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

#let stats(items, width, look) = {
  let (height, least, smallest) = if look.small { (7mm, 9.5mm, 1em) } else { (11mm, 16mm, 9pt) }
  let gap = if look.small { 1.2mm } else { 2.4mm }
  cells(items, width, least, if items.len() > 3 { 44mm } else { 30mm }, gap, (stat, each) => context {
    let smallest = smallest.to-absolute()
    let size = if stat.pencil { smallest } else { height * 0.55 }
    let value = fitted(stat.value, size, each - 4pt, least: smallest)
    let overflows = stat.value.len() * smallest * 0.55 > each - 7pt or "\n" in stat.value
    block(
      width: 100%,
      height: if overflows { auto } else { height },
      stroke: 0.8pt,
      radius: look.radius,
      inset: 2.5pt,
      below: 0.45em,
      if stat.pencil { align(top + left, text(fill: soft, value)) } else {
        align(horizon + center, strong(value))
      },
    )
    set par(leading: 0.35em)
    set text(look.size) if look.small and items.any(each => each.label.len() > 10)
    words(stat.label, each)
    if stat.detail != "" { linebreak() + text(fill: soft, words(stat.detail, each)) }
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
    place(center + horizon, dy: down * size, strong("d" + str(sides)))
  }
})

#let shapes(items, width, look) = {
  let small = look.small
  let (size, least) = if small { (look.size * 3.6, look.size * 3.8) } else { (13mm, 17mm) }
  cells(items, width, least, 30mm, 1mm, (shape, each) => {
    set text(look.size)
    block(below: 0.55em, die(shape.sides, size))
    if shape.label == "" { block(width: 80%, spacing: 0.55em, write-on) } else {
      strong(words(shape.label, each))
    }
    if shape.box != "" {
      block(above: 0.55em, tick-box(shape.ticked) + " " + shape.box)
    }
  })
}

#let most-pips = 40

// How far along its row a pip starts, in pips. They stand in fives.
#let pip-offset(i) = i * 1.17 + calc.quo(i, 5) * 0.4

// `count` pips, of which the last `lost` are crossed out, then `spare` dotted ones.
#let pips(count, lost, spare, size, across, shape) = {
  let each(from, to, shape, style) = if from < to {
    let corners = range(from, to).map(i => svg(
      "M", 0.5 + 10 * pip-offset(calc.rem(i, across)), 0.5 + 13 * calc.quo(i, across), shape,
    ))
    path(corners.join(), style: style)
  }
  let unit = size / 10mm
  let drawn = (
    each(0, count - lost, shape, ""),
    each(count - lost, count, shape, "fill='#ddd'"),
    each(count - lost, count, "m2.5 2.2l5 5m0-5l-5 5", ""),
    each(count, count + spare, shape, "stroke='#444' stroke-dasharray='.7 1.5'"),
  )
  let group = svg("<g transform='scale(", unit, ")' stroke-width='" + str(0.25 / unit) + "'>")
  let rows = calc.max(1, calc.ceil((count + spare) / across))
  let wide = pip-offset(calc.max(1, calc.min(across, count + spare)) - 1) * 10 + 11
  art(wide * unit, (rows * 13 - 2) * unit, group + drawn.join() + "</g>")
}

#let meter(track, size, width, shape) = {
  if track.size < 0 or track.size > most-pips {
    return [#(track.size - track.lost) \/ #track.size #write-on]
  }
  let fit = calc.floor((width / size + 0.15) / 1.25)
  let spare = calc.clamp(track.spare, 0, most-pips - track.size)
  let fives = calc.ceil((track.size + spare) / 5)
  let across = if fit < 5 or fit >= track.size + spare { fit } else {
    5 * calc.ceil(fives / calc.ceil(fives / calc.quo(fit, 5)))
  }
  pips(track.size, calc.clamp(track.lost, 0, track.size), spare, size, calc.max(1, across), shape)
}

#let tracks(items, across, width, look) = context {
  let small = look.small
  let size = if look.size < 9pt { 2.7mm } else { 3.4mm }
  let gap = if small { 1.5mm } else { 2.5mm }
  let count = calc.clamp(calc.max(..items.map(item => item.size + item.spare)), 1, most-pips)
  let brief = items.all(item => item.label.len() in (1, 2, 3))
  let across = calc.clamp(calc.floor(width / if brief { count * size + 14mm } else { 50mm }), 1, across)
  let each = split(width, (1,) * across, 2 * gap).first()
  let widest(key) = {
    let lines = items.map(item => item.at(key)).filter(line => line != "")
    if lines == () { 0pt } else { measure(strong(lines.join("\n"))).width + 1pt }
  }
  let unnamed = items.any(item => item.label == "")
  let detail = calc.min(widest("detail"), each * 0.25)
  let longest = size * if items.any(item => item.size > most-pips) { most-pips } else { count } * 1.25
  let free = each - detail - 2 * gap
  let label = calc.max(each * if unnamed { 0.36 } else { 0.45 }, free - longest)
  label = calc.min(label, if unnamed { 45mm } else { widest("label") })
  let room = calc.min(longest, free - label)
  let one(track) = (
    if track.label == "" { write-on } else { strong(words(track.label, label)) },
    meter(track, size, room, look.pip),
    if track.detail != "" { words(track.detail, detail) },
  )
  let rows = calc.ceil(items.len() / across)
  grid(
    columns: (label + gap, room + gap, 1fr) * across,
    inset: (x, _) => (right: if calc.rem(x, 3) < 2 { gap } else { 0pt }),
    column-gutter: (0pt, 0pt, 2 * gap) * across,
    row-gutter: if small { 1.1mm } else if unnamed { 3mm } else { 1.4mm },
    align: if lengthy(..items.map(dictionary.values).flatten()) { top } else { horizon },
    ..for row in range(rows) {
      items.slice(row).chunks(rows).map(array.first).map(one).flatten()
      (none,) * 3 * (across - calc.ceil((items.len() - row) / rows))
    },
  )
}
