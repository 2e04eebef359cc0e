// Line art. It is vector, black, and hidden from screen readers.

// A picture from the text of an SVG file.
#let drawing(svg, ..size) = pdf.artifact(image(bytes(svg), format: "svg", ..size))

// A picture from SVG elements whose unit is the millimetre.
#let art(width, height, body) = drawing(
  ("<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 " + str(width) + " " + str(height)
    + "' fill='none' stroke='#000' stroke-width='.25' stroke-linecap='round' "
    + "stroke-linejoin='round'>" + body + "</svg>").replace("−", "-"),
  width: width * 1mm,
  height: height * 1mm,
)

// Numbers and letters of SVG, joined by spaces. Hundreds go quicker as a list than as arguments.
#let spaced(list) = list.map(str).join(" ")
#let svg(..parts) = spaced(parts.pos())
#let path(..parts, style: "") = "<path d='" + spaced(parts.pos()) + "' " + style + "/>"
#let disc(x, y, r, style: "") = {
  "<circle cx='" + str(x) + "' cy='" + str(y) + "' r='" + str(r) + "' " + style + "/>"
}
#let moved(x, y, body, then: "") = {
  "<g transform='translate(" + svg(x, y) + ") " + then + "'>" + body + "</g>"
}
// The body, and its mirror image across a picture of this width.
#let mirrored(width, body) = body + moved(width, 0, body, then: "scale(-1 1)")

#let bold = "stroke-width='.55'"
#let hair = "stroke-width='.14'"
#let pale = "stroke='#999' stroke-width='.16'"
#let dotted = "stroke='#666' stroke-dasharray='.01 .7'"
#let white-filled = "fill='#fff'"
#let solid = "fill='#000' stroke='none'"

// Centres the body on a point, given in millimetres from the top left of its container.
#let at(x, y, body, width: 40) = place(
  top + left,
  dx: (x - width / 2) * 1mm,
  dy: (y - 10) * 1mm,
  block(width: width * 1mm, height: 20mm, align(center + horizon, body)),
)

// A picture, with the things that `at` places on it.
#let labelled(width, height, ..layers) = block(
  width: width * 1mm,
  height: height * 1mm,
  breakable: false,
  spacing: 0pt,
  layers.pos().map(layer => place(top + left, block(width: 100%, height: 100%, layer))).join(),
)

#let portrait(piece, width, height, radius: 0pt, stroke: none) = block(
  radius: radius,
  stroke: stroke,
  clip: true,
  image(piece.portrait, width: width, height: height, fit: "cover", alt: piece.title),
)
