// Bursts, speed lines and halftone dots.

#import "../art.typ": *

// An uneven star that fills a box, with a shadow. `seed` gives each its own points.
#let burst(width, height, seed) = art(width, height, {
  let (x, y) = (width / 2 - 0.8, height / 2 - 0.8)
  let corners = for i in range(26) {
    let reach = if calc.even(i) { 1 - calc.rem(i * 7 + seed * 3, 5) * 0.035 } else { 0.72 }
    let angle = 360deg * (i + seed * 0.7) / 26
    (x * (1 + reach * calc.cos(angle)) + 0.3, y * (1 + reach * calc.sin(angle)) + 0.3)
  }
  let star = spaced(corners)
  moved(0.8, 0.8, path("M", star, "z", style: solid))
  path("M", star, "z", style: white-filled + " stroke-width='.5' stroke-linejoin='miter'")
})

// Wedges that close in on the middle of a box, and stop at `clear` of the way out.
#let speed-lines(width, height, clear) = art(width, height, {
  let (x, y) = (width / 2, height / 2)
  let wedges = for i in range(64) {
    let angle = 360deg * (i + calc.rem(i * 7, 5) * 0.14) / 64
    let (tip, spread) = (clear + calc.rem(i * 5, 7) * 0.035, (0.25 + calc.rem(i * 3, 4) * 0.16) * 1deg)
    ("M",)
    for (reach, turn) in ((tip, angle), (1.5, angle - spread), (1.5, angle + spread)) {
      (x * (1 + reach * calc.cos(turn)), y * (1 + reach * calc.sin(turn)))
    }
    ("z",)
  }
  path(spaced(wedges), style: solid)
})

// Dots that fade from the right edge of a box to its left.
#let halftone(width, height) = art(width, height, {
  let count = calc.floor(width / 0.9)
  for i in range(count) {
    let style = svg("stroke-dasharray='0 1.8' stroke-width='" + str(0.9 - 0.8 * i / count) + "'")
    path("M", width - 0.5 - i * 0.9, if calc.even(i) { 0 } else { 0.9 }, "V", height, style: style)
  }
})

#let star-pip = "m5 0l1.5 3.3l3.5.4l-2.6 2.5l.7 3.5l-3.1-1.8l-3.1 1.8l.7-3.5l-2.6-2.5l3.5-.4z"
