// Sheets that follow one another: their mastheads, and the room that is left for a pencil.

#import "type.typ": *
#import "art.typ": portrait
#import "blocks.typ": boxed, panel-gap, panel-inset, section-head, set-blocks
#import "plain.typ": name

#let masthead(sheet, label, size, picture-size, width, look) = {
  let pictured = sheet.portrait != none
  let side = label.len() * 5.2pt + if label != "" { 3mm } else { 0mm }
  let own = width - side - if pictured { picture-size + 4mm } else { 0mm }
  let title = {
    name(look, sheet.title, size, own)
    if sheet.subtitle != "" { block(above: size * 0.25 + 3pt, quiet(words(sheet.subtitle, own))) }
  }
  let picture = if pictured {
    (pad(right: 4mm, portrait(sheet, picture-size, picture-size, radius: look.radius, stroke: firm)),)
  } else { () }
  block(sticky: not lengthy(sheet.title, sheet.subtitle), above: 7mm, below: 3.5mm, grid(
    columns: picture.map(_ => auto) + (own, 1fr),
    align: (x, _) => foot(sheet.title, sheet.subtitle) + if x > picture.len() { end } else { start },
    ..picture,
    title,
    caps(label),
  ))
}

// Rules what is left of the page, and never starts another.
#let pencil-room(title, width, look, share: 1fr) = block(height: share, width: 100%, spacing: 0pt, layout(size => {
  let framed = look.boxed != none
  let above = if framed { panel-gap } else if title == "" { 0.5mm } else { look.gap }
  let inset = if framed { 2 * panel-inset } else { 0mm }
  let head = if title != "" { section-head(title, "", width - inset, look) }
  let room = size.height - above - inset - if title == "" { 0mm } else { 7mm }
  let count = calc.floor(room / pencil-height)
  if count > 0 {
    v(above)
    if framed { boxed(head + ruled(count), look, above: 0pt, height: size.height - above - 0.1mm) } else {
      head + ruled(count)
    }
  }
}))

// The first sheet, with the design's own head if it has one.
#let leading(sheet, part, width, look) = {
  let blocks = sheet.blocks
  if look.head != none and blocks != () and blocks.first().at("name", default: "") == "head" {
    (look.head)(sheet, blocks.remove(0).drawn, width, look)
  } else { masthead(sheet, if look.names-game { "" } else { part.game }, 24pt, 24mm, width, look) }
  set-blocks(blocks, width, look)
}

#let following(sheet, width, look) = context {
  let title = masthead(sheet, "", 15pt, 14mm, width, look)
  let body = block(width: 100%, sticky: not lengthy(sheet.title), stroke: (bottom: firm), inset: (bottom: 1.6mm), below: 2mm, title) + set-blocks(sheet.blocks, width, (..look, small: true))
  block(above: 7mm, breakable: measure(body, width: width).height > 130mm, body)
}

#let sheets(part, width, look) = if part.resumes != none {
  for sheet in part.pieces { following(sheet, width, look) }
  if part.ruled != none { pencil-room("Notes", width, look) }
} else {
  let (first, ..others) = part.pieces
  let overleaf = first.blocks.filter(it => it.type == "overleaf")
  let front = (..first, blocks: first.blocks.filter(it => it.type != "overleaf"))
  leading(front, part, width, look)
  // The room under a character's own notes comes before its spells and its helpers.
  let more = overleaf != () or (part.ruled != none and others != () and others.first().subtitle != "")
  if more and part.ruled != none { pencil-room(part.ruled, width, look) }
  if overleaf != () {
    pagebreak(weak: true)
    set-blocks(overleaf, width, look)
  }
  for sheet in others { following(sheet, width, look) }
  // This tiny share gets room only on a page that has no other.
  if part.ruled != none { pencil-room(if more { "Notes" } else { part.ruled }, width, look, share: 0.001fr) }
}
