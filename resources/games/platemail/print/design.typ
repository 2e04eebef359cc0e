// Platemail: a castle wall over a shield, banners, and a table of what each die needs.

#import "../type.typ": *
#import "../art.typ": *
#import "../figures.typ": meter
#import "../plain.typ": name
#import "art.typ": *

#let gothic = text.with(font: ("Grenze Gotisch", "Libertinus Serif"), weight: 600, top-edge: 0.62em)
// The font's own A reads as an R, so its plainer one stands in.
#let blackletter(..arguments) = {
  show "A": set text(features: ("ss01",))
  gothic(..arguments)
}
#let heater = "m.6 0h8.8v4.2c0 3-2.4 4.9-4.4 5.8c-2-.9-4.4-2.8-4.4-5.8z"
#let label(body) = text(9pt, fill: soft, caps(body))

#let banners(items, length) = labelled(length, 23, lance(length, items.len()), {
  let each = banner-width(length, items.len())
  for (i, (title, value)) in items.enumerate() {
    let x = 8.8 + (i + 0.5) * each
    at(x, 10.8, width: each, strong(fitted(value, 19pt, (each - 3) * 1mm)))
    at(x, 16.6, width: each, text(9pt, title))
  }
})

#let head(sheet, drawn, width, look) = {
  let middle = width - 76mm
  let armour = labelled(36, 43, shield, {
    at(18, 10.6, blackletter(13pt)[Armour class])
    at(18, 22.6, strong(fitted(drawn.ac, 46pt, 24mm)))
  })
  let likeness = labelled(
    36,
    43,
    if sheet.portrait != none { place(dx: 3mm, dy: 3.4mm, portrait(sheet, 30mm, 36.6mm)) },
    window,
  )
  block(below: 2.5mm, grid(
    columns: (38mm, middle, 38mm),
    align: (left, center, right),
    armour,
    {
      v(1mm)
      name(look, sheet.title, 32pt, middle)
      block(above: 4.2mm, below: 2.6mm, if drawn.kind != "" { text(11pt, words(drawn.kind, middle)) } else {
        for each in ([Race], [Class], [Level]) { label(each) + " " + write-on + " " }
      })
      banners(drawn.banners, middle / 1mm)
    },
    likeness,
  ))
  let (hits, penalty) = drawn.tracks
  let counter(title, value) = block(width: 100%, height: 10.5mm, stroke: firm, inset: 1mm, {
    place(bottom + right, label(title))
    text(fill: soft, value)
  })
  let room = width - 96mm
  block(breakable: false, below: 2mm, grid(
    columns: (12mm, room, 32mm, 25mm, 25mm),
    column-gutter: (0mm, 0mm, 0mm, 2mm),
    align: (x, _) => if x < 3 { horizon } else { top },
    blackletter(17pt)[Hits],
    meter(hits, calc.clamp(room / 1.3mm / calc.max(1, hits.size + hits.spare), 4.6, 8.5) * 1mm, room, heater),
    stack(spacing: 1.5mm, label[Penalty dice], meter(penalty, 4.4mm, 30mm, "m.5 .5h9v9h-9z")),
    ..drawn.counters.map(each => counter(..each)),
  ))
  if drawn.workings != "" { block(spacing: 2mm, prose(drawn.workings, width, style: quiet)) }
}

// What each die must show, by weapon and armour class.
#let arms(drawn, width, setter) = {
  set text(9pt)
  let count = drawn.classes.len()
  let (cell, mod) = (6mm, 7.5mm)
  let first = width - 2 * (mod + count * cell) - 38mm
  let blank = drawn.weapons.first().name == ""
  let edges = (1, count + 2, 2 * count + 3)
  let group(body, span) = table.cell(colspan: span, inset: (top: 1pt, bottom: 1pt), label(body))
  let classes = (label[Mod], ..drawn.classes.map(strong))
  let row(weapon) = {
    let whole = not tall(first, weapon.name, weapon.text)
    let about = if weapon.name == "" { v(3.6mm) } else { strong(words(weapon.name, first - 4pt)) }
    if weapon.text != "" { about += block(above: 0.5em, prose(weapon.text, first - 4pt, style: quiet)) }
    (table.cell(breakable: not whole, about), ..weapon.figures.map(text.with(10.5pt)))
  }
  block(spacing: 0.7em, table(
    columns: (first, ..((mod,) + (cell,) * count) * 2, 11.5mm, 14.5mm, 12mm),
    // A row of a known height is set once, and any other twice.
    rows: (2.8mm, 4.2mm, ..drawn.weapons.map(each => if blank or each.text != "" or each.name.len() > first / 9pt { auto } else { 4.55mm })),
    align: (start, ..(center,) * (2 * count + 5)),
    inset: ((x: 2pt, y: 3pt), ..((x: 0pt, y: 3pt),) * (2 * count + 5)),
    stroke: (x, y) => (bottom: if y > 0 { faint }, left: if x in edges { firm } else if blank and x > 0 and y > 1 { faint }),
    fill: (x, y) => if y > 1 and x in edges.slice(0, 2) { shade },
    table.header(
      none, group([Skirmish, against AC], count + 1), group([Duel, against AC], count + 1), group([In a duel], 3),
      label[Weapon], ..classes, ..classes, label[Parry], label[Damage], label[Reach],
    ),
    ..drawn.weapons.map(row).flatten(),
  ))
  setter(drawn.key, width)
}

// The other rolls in a row: their dice, and what each must show.
#let rolls(drawn, width, setter) = block(breakable: false, spacing: 2mm, grid(
  columns: (1fr,) * drawn.rolls.len(),
  align: center,
  inset: (y: 2pt),
  stroke: (x, _) => (left: if x > 0 { faint }),
  ..drawn.rolls.map(((title, ..)) => label(title)),
  ..drawn.rolls.map(((_, roll)) => if roll == "" { v(4mm) } else { strong(roll) }),
))

// The Consequences: a list for each band of hits left. Two that are narrow stand side by side.
#let bands(drawn, width, setter) = {
  set text(9pt)
  set par(leading: 0.42em)
  let band(((title, rows), own)) = {
    block(width: own, sticky: true, below: 2.6pt, inset: (bottom: 2.2pt), stroke: (bottom: faint), strong(title))
    rows.map(((roll, what)) => strong(roll) + " " + words(what, own - 8mm)).join(linebreak())
  }
  let needed((_, rows)) = calc.max(..rows.map(row => row.last().clusters().len())) * 3.7pt + 5mm
  let left = drawn.bands
  while left != () {
    let widths = left.slice(0, calc.min(2, left.len())).map(needed)
    let spare = width - widths.sum() - 3mm
    if widths.len() == 2 and spare > 0pt {
      let (first, second) = left.zip(widths.map(each => each + spare / 2))
      block(spacing: 1.9mm, grid(columns: (first.last(), second.last()), column-gutter: 3mm, band(first), band(second)))
      left = left.slice(2)
    } else { block(spacing: 1.9mm, band((left.remove(0), width))) }
  }
}

// Names and their numbers, joined by dots, in as many columns as fit.
#let tariff(drawn, width, setter) = {
  set text(9pt)
  let across = calc.max(1, calc.floor(width / 42mm))
  let each = split(width, (1,) * across, 3mm).first()
  let dots = box(width: 1fr, stroke: (bottom: (thickness: 0.6pt, cap: "round", dash: (0pt, 2.5pt))))
  let entry((title, value)) = words(title, each - 6mm) + h(2pt) + dots + h(2pt) + strong(value)
  grid(columns: (each,) * across, column-gutter: 3mm, row-gutter: 0.6em, ..drawn.items.map(entry))
}

#let design = (
  size: 9pt,
  display: blackletter,
  display-scale: 1.25,
  top: 20mm,
  gap: 3.4mm,
  frame: (width, height) => {
    castle(width, height)
    at(width / 2, 13.2, pdf.artifact(blackletter(15pt, tracking: 0.04em)[Platemail]))
  },
  heading: (title, aside, width) => grid(
    columns: (auto, 1fr, auto),
    column-gutter: (1.5mm, if aside == none { 0mm } else { 2mm }),
    align: horizon,
    title,
    block(width: 100%, height: 2.6mm, {
      place(horizon, dx: 3.4mm, line(length: 100% - 3.4mm, stroke: firm))
      art(5, 2.6, path("M.6 1.3H4M3.2 .2v2.2", style: "stroke-width='.45'") + disc(0.6, 1.3, 0.55, style: solid))
    }),
    aside,
  ),
  names-game: true,
  pip: heater,
  radius: 0pt,
  card-rule: art(55, 2.6, path("M.2 2.2" + "h2.6v-1.8h2.6v1.8" * 10 + "h2.6", style: "stroke-width='.35'")),
  head: head,
  figures: (arms: arms, rolls: rolls, bands: bands, tariff: tariff),
)
