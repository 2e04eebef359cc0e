// A member of a scene: its stat line, and a row of boxes for each head.

#import "type.typ": *
#import "figures.typ": meter
#import "plain.typ": displayed

#let number-width = 5.5mm
#let head-number(n, count) = if count > 1 { strong(str(n + 1)) }

// One track for each head, with room for a pencil. A crowd's short tracks share lines.
#let boxes(track, count, size, width, look) = {
  let pips = track.size + track.spare
  let numbers = if count > 1 { number-width } else { 0mm }
  let across = if count <= 6 { 1 } else {
    calc.max(1, calc.floor(width / (numbers + calc.clamp(pips, 1, 40) * size * 1.25 + 6mm)))
  }
  let row = meter(track, size, width / across - numbers, look.pip)
  block(below: 0.6mm, sticky: true, text(9pt, fill: soft, caps(words(track.label, width))))
  block(above: 0mm, grid(
    columns: (numbers, 1fr) * across,
    align: horizon,
    inset: (y: 0.9mm),
    stroke: (bottom: faint),
    ..range(count).map(n => (head-number(n, count), row)).flatten(),
  ))
}

// Several tracks for each head, which wrap like words.
#let runs(tracks, count, width, look) = {
  let numbers = if count > 1 { number-width } else { 0mm }
  let room = (width - numbers) / 2 - 2mm
  let run(track) = {
    let label = strong(words(track.label, room))
    let pips = box(baseline: 0.6mm, width: if track.size > 40 { room / 2 } else { auto }, meter(track, 3.4mm, room, look.pip))
    if track.label.len() > 30 { label + " " + pips } else { box(label + h(1.2mm) + pips) }
  }
  let row = par(leading: 1.4mm, tracks.map(run).join(h(4mm, weak: true)))
  block(spacing: 1.2mm, grid(
    columns: (numbers, 1fr),
    inset: (y: 1.3mm),
    stroke: (_, y) => (top: if y > 0 { faint }),
    ..range(count).map(n => (pad(top: 0.5mm, head-number(n, count)), row)).flatten(),
  ))
}

// Short entries share lines, so that a scene keeps to its page.
#let entries(blocks, width, look, setter) = {
  let short(it) = it.type == "text" and it.lead.len() + it.text.len() < 50 and "\n" not in it.text
  while blocks != () {
    let count = (..blocks.map(short), false).position(each => not each)
    if count < 2 { setter(blocks.slice(0, 1), width, look) } else {
      let entry(it) = box(prose(it.text, width, lead: it.lead))
      par(leading: 0.7em, blocks.slice(0, count).map(entry).join(h(3.2mm, weak: true)))
    }
    blocks = blocks.slice(calc.max(1, count))
  }
}

#let member(it, width, look, setter) = context {
  let beside = it.tracks.len() == 1
  let (side, pip) = if it.long_tracks { (83mm, 3.1mm) } else { (52mm, 4mm) }
  let own = if beside { width - side - 4mm } else { width }
  let stat((label, value)) = box(text(fill: soft, caps(label)) + " " + strong(text(1.15em, value)))
  let about(width) = text(9.5pt, entries(it.blocks, width, (..look, small: true), setter))
  let head = {
    set text(9.5pt)
    block(below: 1.8mm, sticky: not lengthy(it.title, it.about), {
      heading(level: 3, displayed(look, it.title, 11.5pt, own))
    })
    let line = it.stats.map(stat) + if it.about != "" { (quiet(words(it.about, own)),) }
    if line != () { block(above: 0mm, below: 2.2mm, line.join(h(3.2mm, weak: true))) }
    if it.tracks.len() > 1 { runs(it.tracks, it.count, own, look) }
  }
  let with-boxes(words) = block(below: 2.2mm, grid(
    columns: (own, side),
    column-gutter: 4mm,
    words,
    boxes(it.tracks.first(), it.count, pip, side, look),
  ))
  // One head's boxes are no taller than the stat line, so its entries run on under them.
  let body = if not beside { head + about(width) } else if it.count == 1 {
    with-boxes(head) + about(width)
  } else { with-boxes(head + about(own)) }
  block(
    width: 100%,
    spacing: 0mm,
    inset: (top: if it.first { 1.4mm } else { 2.4mm }, bottom: 2.4mm),
    stroke: (top: if not it.first { firm }),
    breakable: measure(body, width: width).height > 130mm,
    body,
  )
}
