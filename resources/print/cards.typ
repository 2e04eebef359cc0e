// Cut-out cards, nine to a page. What does not fit on a card continues on the next.

#import "type.typ": *
#import "art.typ": portrait
#import "blocks.typ": set-blocks
#import "plain.typ": displayed

#let (card-width, card-height) = (63mm, 84mm)
#let padding = 4mm
#let inner = card-width - 2 * padding
#let room = card-height - 2 * padding
// More than any card holds. It keeps the measuring of a very long text from being quadratic.
#let most-letters = 3000
#let token = regex("[^ \n]{1,20} *|[ \n]")

// The largest n up to `count` that fits, or 0.
#let most(count, fits) = {
  let (low, high) = (0, count + 1)
  while high - low > 1 {
    let n = calc.min(low * 2 + 4, calc.quo(low + high, 2))
    if fits(n) { low = n } else { high = n }
  }
  low
}

#let strings(value) = {
  if type(value) == dictionary {
    value.pairs().filter(((key, _)) => key != "type").map(((_, each)) => strings(each)).flatten()
  } else if type(value) == array { value.map(strings).flatten() } else if type(value) == str {
    if value == "" { () } else { (value,) }
  } else { () }
}

#let as-text(value) = (
  type: "text",
  text: strings(value).join(" · ", default: ""),
  lead: "",
  quiet: false,
  aloud: false,
)

// The blocks that fit, and those left over. When `empty`, something is always taken.
#let divide(blocks, fits, empty) = {
  let whole = most(blocks.len(), n => fits(blocks.slice(0, n)))
  if whole == blocks.len() { return (blocks, ()) }
  let (head, it, rest) = (blocks.slice(0, whole), blocks.at(whole), blocks.slice(whole + 1))
  let empty = empty and whole == 0
  let also(part) = fits(head + (part,))
  let instead(..parts) = divide(head + parts.pos() + rest, fits, empty)
  let cut(first, second) = (head + (first,), (second,) + rest)

  if it.type == "columns" { return instead(..it.parts.flatten()) }
  if it.type == "lines" { return (head, rest) }
  if "blocks" in it {
    let (first, second) = divide(it.blocks, some => also((..it, blocks: some)), false)
    if first != () and second == () { return (head + ((..it, blocks: first),), rest) }
    if first != () { return cut((..it, blocks: first), (..it, blocks: second)) }
    if empty { return instead(as-text((..it, blocks: ())), ..it.blocks) }
  } else if it.type == "text" {
    if empty and it.lead.len() > 200 { return instead(as-text((it.lead, it.text))) }
    let letters = it.text.clusters()
    let opening = letters.slice(0, calc.min(letters.len(), most-letters)).join(default: "")
    let ends = opening.matches(token).map(found => found.end)
    let upto(n) = (..it, text: it.text.slice(0, ends.at(n - 1)))
    let n = most(ends.len(), n => also(upto(n)))
    if empty and ends.len() <= 1 { return ((it,), rest) }
    // A short entry goes to the next card whole.
    if empty or (n > 5 and letters.len() > 400) {
      let n = calc.max(n, 1)
      let left = it.text.slice(ends.at(n - 1)).trim(at: start)
      return if left == "" { (head + (upto(n),), rest) } else {
        cut(upto(n), (..it, lead: "", text: left))
      }
    }
  } else {
    let keys = if it.type == "table" { ("rows", "details") } else { ("items",) }
    let count = it.at(keys.first()).len()
    let part(from, to) = for key in keys {
      let all = it.at(key)
      ((key): all.slice(calc.min(from, all.len()), calc.min(to, all.len())))
    }
    let first(n) = it + part(0, n) + (spare: 0)
    let n = most(count, n => also(first(n)))
    if n == count { return (head + (first(n),), rest) }
    if n > 0 { return cut(first(n), it + part(n, count)) }
    if empty { return instead(as-text(part(0, 1)), ..if count > 1 { (it + part(1, count),) }) }
  }
  (head, (it,) + rest)
}

#let face(card, blocks, continued, look) = {
  let pictured = card.portrait != none and not continued
  let width = inner - if pictured { 12mm } else { 0mm }
  let subtitle = if continued { "continued" } else { card.subtitle }
  let title = {
    set par(leading: 0.4em)
    heading(level: 2, displayed(look, card.title, 11pt, width))
    if subtitle != "" { block(above: 0.6em, quiet(words(subtitle, width))) }
  }
  block(width: 100%, below: 4pt, if pictured {
    let picture = portrait(card, 10mm, 10mm, radius: look.radius, stroke: firm)
    grid(columns: (1fr, 10mm), align: bottom, title, picture)
  } else { title })
  block(above: 0pt, below: 5pt, look.card-rule)
  set-blocks(blocks, inner, look)
}

// One face, or more. Needs a context.
#let faces(card, look) = {
  let spare(body) = room - measure(body, width: inner).height
  let light(blocks) = json.encode(blocks, pretty: false).len() < 4 * most-letters
  let ruled-after(body) = {
    let count = calc.floor((spare(body) - 1mm) / pencil-height)
    body + if count > 1 { ruled(count) }
  }
  if light(card.blocks) {
    let body = face(card, card.blocks, false, look)
    if spare(body) >= 0pt { return (ruled-after(body),) }
    // One card in smaller type is better than two.
    for (size, leading) in ((7.7pt, 0.46em), (7pt, 0.46em), (7pt, 0.34em)) {
      let smaller = {
        set par(leading: leading, spacing: leading * 1.4)
        text(size, body)
      }
      if spare(smaller) >= 0pt { return (smaller,) }
    }
  }
  let (left, continued) = (card.blocks, false)
  while left != () {
    let fits(blocks) = light(blocks) and spare(face(card, blocks, continued, look)) >= 0pt
    let (taken, rest) = divide(left, fits, true)
    (ruled-after(face(card, taken, continued, look)),)
    (left, continued) = (rest, true)
  }
}

#let cut-marks = {
  let mark = line.with(stroke: 0.4pt, length: 3mm)
  for i in range(4) {
    for y in (-4mm, 3 * card-height + 1mm) { place(dx: i * card-width, dy: y, mark(angle: 90deg)) }
    for x in (-4mm, 3 * card-width + 1mm) { place(dx: x, dy: i * card-height, mark()) }
  }
}

#let deck(part, look) = context {
  let all = part.pieces
    .enumerate()
    .map(((card, it)) => faces(it, (..look, small: true, size: 7pt)).enumerate().map(face => (card, ..face)))
    .join()
    .slice(part.skipped)
  let count = all.len() - if part.runs_on and all.len() > 9 { calc.rem(all.len(), 9) } else { 0 }
  // The first card that is left for the next lot, and how many of its faces are set already.
  if part.runs_on [#metadata(all.at(count, default: (part.pieces.len(), 0)).slice(0, 2)) <set>]
  for (i, nine) in all.slice(0, count).map(array.last).chunks(9).enumerate() {
    if i > 0 { pagebreak() }
    cut-marks
    grid(
      columns: (card-width,) * 3,
      rows: card-height,
      inset: padding,
      stroke: (thickness: 0.3pt, paint: luma(170), dash: "dashed"),
      ..nine,
    )
  }
}
