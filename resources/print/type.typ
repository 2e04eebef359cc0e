// Text, rules and small marks. Every string is data, and is never evaluated as markup.

#let faint = 0.4pt + luma(165)
#let firm = 0.7pt + black
#let shade = luma(240)
#let soft = luma(70)
#let pencil-height = 6.5mm

// No line breaks before closing punctuation, even after a space: ". . . ." is one word.
#let word = regex("[^ \n]+(?: +[!-/:-?\\[\\]{}][^ \n]*)*")
// Twenty letters of one word. Most strings have none, and this is much the quicker test.
#let long-word = regex("(?:[^ \n]| [!-/:-?\\[\\]{}]){20}|   ")
// Letters that take at most 0.6 em in the text fonts. Any other is taken for a whole one.
#let narrow = regex("[a-ln-vx-z]")

// For patterns that few pages need. Typst remembers a function's result, so each compiles once.
#let compiled(pattern) = regex(pattern)
#let right-to-left-letter = regex("[\u{590}-\u{8ff}]")
#let right-to-left(string) = (
  right-to-left-letter in string and compiled("(?m)^[^A-Za-z\u{c0}-\u{58f}\n]*[\u{590}-\u{8ff}]") in string
)

// sheetapp/core/direction.py puts users' right-to-left words between two marks.
#let marks = regex("[\u{2068}\u{2069}]")
#let wholly-marked(line) = compiled("^ *\u{2068}[^\u{2069}]*\u{2069} *$") in line

// Sets what is marked in its own direction. The marks would spoil the PDF's text, so a box does it.
#let directed(body) = {
  show regex("\u{2068}[^\u{2069}]*\u{2069}?|\u{2069}"): it => {
    let own = it.text.replace(marks, "")
    let run = text(dir: if right-to-left(own) { rtl } else { ltr }, own)
    if own.len() > 600 { run } else if own != "" { box(run) }
  }
  body
}

// A string in which any word that is wider than `width` may break at any letter.
#let words(string, width, size: 10pt) = {
  let safe = width / size
  if string.len() <= safe or (safe >= 21 and long-word not in string) { return string }
  let long = for found in string.matches(word) {
    let letters = found.text.len()
    if letters > safe and letters - 0.4 * found.text.matches(narrow).len() > safe { (found,) }
  }
  if long == none { return string }
  context {
    let broken(it) = if measure(it).width <= width { it } else {
      // Typst's time grows with the square of the breaks in a paragraph.
      let run = if it.len() > 2000 { calc.max(1, calc.floor(safe / 3)) } else { 1 }
      it.clusters().chunks(run).map(array.join).join(box())
    }
    let done = 0
    for found in long.filter(found => measure(found.text).width > width) {
      string.slice(done, found.start)
      found.text.split(" ").map(broken).join(" " + box())
      done = found.end
    }
    string.slice(done)
  }
}

// Paragraphs after a bold lead. One that is all a user's runs in the direction of its first letter.
#let prose(string, width, lead: "", style: it => it) = {
  let opening = if lead != "" { strong(words(lead, width)) + " " }
  if not right-to-left(string) { return opening + style(words(string, width)) }
  for line in string.split("\n") {
    let line = if wholly-marked(line) { line.replace(marks, "") } else { line }
    set text(dir: if right-to-left(line) and marks not in line { rtl } else { ltr })
    block(width: 100%, spacing: 0.55em, opening + style(words(line + " ", width)))
    opening = none
  }
}

#let clipped(string, most) = {
  let letters = string.replace("\n", " ").clusters()
  let kept = letters.slice(0, calc.min(letters.len(), most)).join(default: "")
  kept + if calc.odd(kept.matches(marks).len()) { "\u{2069}" }
  if letters.len() > most { "…" }
}

// Whether these strings may pass a third of a page at this width. If not, they are kept whole.
#let tall(width, ..strings) = {
  let all = strings.pos().join("\n", default: "")
  all.len() * 5pt / width + all.matches("\n").len() > 22
}

// Whether these strings may take several lines. If so, they are not aligned at the foot.
#let lengthy(..strings) = strings.pos().any(each => type(each) == str and (each.len() > 150 or "\n" in each))
#let foot(..strings) = if lengthy(..strings) { top } else { bottom }

// A short string at `size`, or as much smaller as it needs to fit `width`, down to `least`.
#let fitted(string, size, width, least: 9pt) = {
  let size = calc.max(least, calc.min(size, width / calc.max(1, string.clusters().len()) / 0.52))
  text(size, words(string, width, size: size * 0.5))
}

// Typst's own takes longer, as an element with a show rule.
#let strong(body) = text(weight: "bold", body)
#let caps(body) = text(tracking: 0.03em, smallcaps(body))
#let quiet(body) = text(style: "italic", body)
#let write-on = box(width: 1fr, height: 1.1em, stroke: (bottom: faint), outset: (bottom: 2pt))

#let ruled(count) = block(above: 0pt, grid(
  columns: 1fr,
  rows: (pencil-height,) * count,
  stroke: (bottom: faint),
))

// The ticks are letters, so that a screen reader or a search finds them.
#let tick-box(ticked) = box(
  width: 0.9em,
  height: 0.9em,
  baseline: 0.13em,
  stroke: 0.6pt,
  radius: 0.8pt,
  if ticked {
    place(center + horizon, text(1.5em, font: "Libertinus Serif", weight: "bold", top-edge: "bounds", bottom-edge: "bounds", "×"))
  },
)

// Cells side by side. A grid sets each of them twice, so it is kept for what may pass a page.
#let abreast(widths, cells, breakable: false) = if breakable { grid(columns: widths, inset: (right: 1.5mm), ..cells) } else {
  stack(dir: ltr, spacing: 1.5mm, ..for (own, cell) in widths.zip(cells) { (block(width: own - 1.5mm, breakable: false, cell),) })
}

// `room` split by `shares`, after the gaps between them.
#let split(room, shares, gap) = {
  let unit = (room - gap * (shares.len() - 1)) / shares.sum()
  shares.map(share => share * unit)
}
