// A clipboard, hazard tape, a specimen jar and test tubes.

#import "../art.typ": *

#let tape(width, height, pitch: 3.2) = {
  let count = calc.floor((width - height) / pitch + 0.5)
  let stripe = svg("l", height, -height, "h", pitch * 0.4, "l", -height, height, "zm", pitch, 0)
  path("M0", height, stripe * count, style: solid)
}

#let clipboard(width, height) = art(width, height, {
  let (w, h) = (width - 17, height - 24)
  path("M12.5 10h", w - 8, "a4 4 0 0 1 4 4v", h - 8, "a4 4 0 0 1-4 4h", 8 - w, "a4 4 0 0 1-4-4v", 8 - h, "a4 4 0 0 1 4-4z", style: "stroke-width='.8'")
  mirrored(width, moved(13, 12.2, tape(width / 2 - 46, 2.4)))
  moved(width / 2, 0, mirrored(0, {
    path("M0 5.6h5q2.4 0 3.2 1.7t4 1.7H25q4 0 4.6 4l.4 3H0", style: white-filled + " " + bold)
    path("M0 14.2H29.6")
    disc(23, 11.6, 1) + path("M22.4 12.2l1.2-1.2")
  }) + disc(0, 8.6, 1.5, style: bold))
})

#let (jar-width, jar-height) = (58, 162)

// The scale inside it is 15 centimetres, at its true size.
#let jar = {
  mirrored(jar-width, {
    path("M29 .5H7q-1 0-1 1v4.5q0 1 1 1H29", style: bold)
    path("M9 2v3.6" + "m2.5-3.6v3.6" * 8)
    path("M8 7v1.2C3 9 .6 12 .6 17V156q0 5.4 5.4 5.4H29", style: "stroke-width='.7'")
  })
  path("M54 22v26m0 3v6m0 3v1M52 24v14M54 112v22m0 3v3", style: pale)
  path("M5 159.5V9.5", style: "stroke-width='1.8' stroke-linecap='butt' stroke-dasharray='.14 .86' stroke-dashoffset='.07'")
  path("M4.1 159.5V9.5M4.1 159.5h5" + "m-5-10h5" * 15 + "M4.1 154.5h3.2" + "m-3.2-10h3.2" * 14)
}

#let (tube-height, tube-top, tube-depth) = (37, 3.6, 32.4)

// A test tube on the axis x = 0, marked in `cells` and filled to `full`, with `lost` crossed out.
#let tube(cells, full, lost) = {
  let cell = tube-depth / cells
  let level(n) = tube-top + tube-depth - n * cell
  let foot = "V32.4q0 3.6-3.6 3.6h-2.8q-3.6 0-3.6-3.6V"
  path("M5 1", foot, "1z", style: white-filled + " stroke='none'")
  if full > 0 {
    path("M5", level(full), foot, level(full), "z", style: "fill='#e6e6e6' stroke='none'")
    path("M-5", level(full), "q2.5-1.2 5 0t5 0", style: bold)
    disc(1.6, level(full) - 2.2, 0.7) + disc(3.1, level(full) - 3.9, 0.45)
  }
  for n in range(1, cells + 1).filter(n => n != full) {
    if n < full { path("M-5", level(n), "h10") } else { path("M-5", level(n), "h2.6") }
  }
  for n in range(full - lost, full) { path("M-3", level(n) - 0.5, "l6", 1 - cell, "m-6 0l6", cell - 1, style: "stroke-width='.4'") }
  path("M5 1.4", foot, "1.4", style: bold)
  path("M-5.6 .3h11.2a.55.55 0 0 1 0 1.1h-11.2a.55.55 0 0 1 0-1.1z", style: white-filled)
}

// The stand behind a row of tubes.
#let stand(width) = {
  path("M.3 8.5h", width - 0.6, "v2.2H.3zM1 10.7V36.4h1.6V10.7M", width - 1, "10.7V36.4h-1.6V10.7")
  path("M.3 36.5H", width - 0.3, style: "stroke-width='.8'")
}

// The window's emblem of an element without its disc, in one ink, on a square of `size`.
#let emblem(name, size, ink) = if name != "" {
  let file = read(name + ".svg")
  let shapes = file.slice(file.position("<g "), file.position("</svg>"))
  moved(0, 0, then: svg("scale(", size / 24, ")"), shapes.replace(regex("#[0-9a-f]{6}"), "white").replace("#fff", ink))
}

#let hazard-sign(name) = art(19, 19, {
  path("M9.5 .45 18.55 9.5 9.5 18.55 .45 9.5z", style: "stroke-width='.65'")
  moved(1.6, 1.6, emblem(name, 15.8, "#000"))
})
