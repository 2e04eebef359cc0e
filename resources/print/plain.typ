// The plain design. Each game's design.typ changes what it likes of it.

#import "type.typ": *

#let plain = (
  font: "Libertinus Serif",
  size: 9.5pt,
  // Sets a name or a heading, whose sizes are multiplied by `display-scale`.
  display: body => strong(body),
  display-scale: 1,
  // The top margin, and the art around a page of this many millimetres.
  top: 15mm,
  frame: (width, height) => none,
  // The room between sections.
  gap: 4mm,
  // A section's heading, from its title and aside. In a `boxed` design a section is a panel.
  heading: (title, aside, width) => block(
    width: 100%,
    inset: (bottom: 3pt),
    stroke: (bottom: firm),
    grid(columns: (1fr, auto), align: bottom, title, aside),
  ),
  boxed: none,
  // A pip of a track: an SVG path that starts at the top left of a square of 10.
  pip: "m0 5a5 5 0 1 0 10 0a5 5 0 1 0-10 0z",
  // The corners of a box that holds a number, and of a small portrait.
  radius: 3pt,
  // Art for under a card's title, 55 millimetres wide.
  card-rule: line(length: 100%, stroke: firm),
  // A pattern for the numbers that a list is looked up by, and what sets each.
  key: none,
  // The top of a sheet, name and portrait included: (sheet, drawn, width, setter).
  head: none,
  // The other figures, by name: (drawn, width, setter).
  figures: (:),
  // Whether the frame names the game, so that a masthead need not.
  names-game: false,
  small: false,
)

#let displayed(look, string, size, width) = {
  let size = size * look.display-scale
  text(size, look.at("display")(words(string, width, size: size * 1.25)))
}

// A sheet's name, as large as fits its `lines`, or else smaller on more. A blank has a line for it.
#let name(look, string, size, width, lines: 1) = if string == "" {
  block(width: 100%, height: 11mm, align(bottom + start, text(fill: soft, caps[Name ]) + write-on))
} else {
  context {
    let wanted = measure(text(size * look.display-scale, look.at("display")(clipped(string, 100))))
    let size = size * calc.clamp(0.98 * (width * (0.75 * lines + 0.25) / calc.max(1pt, wanted.width)), 0.55, 1)
    set par(leading: size * 0.3)
    heading(bookmarked: true, displayed(look, string, size, width))
  }
}
