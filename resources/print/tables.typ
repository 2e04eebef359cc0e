// Tables. Their columns are measured here, since Typst lets wide `auto` columns overlap.

#import "type.typ": *

#let number = regex("^[-+−–—×]?[0-9./½ ]*%?$")

// Each wanted width, with the widest cut down alike until all fit `room`.
#let squeezed(wanted, room) = {
  let left = wanted.len()
  for width in wanted.sorted() {
    if width * left > room { return wanted.map(each => calc.min(each, room / left)) }
    room -= width
    left -= 1
  }
  wanted
}

// Needs a context.
#let column-widths(headers, columns, shares, width, inset, pencil) = {
  let natural = headers
    .zip(columns)
    .enumerate()
    .map(((i, (header, cells))) => {
      let longest = cells.dedup().sorted(key: cell => -cell.len())
      let sample = longest.slice(0, calc.min(8, longest.len())).map(cell => clipped(cell, 150))
      let body = sample.join("\n")
      let both = caps(header) + linebreak() + if i == 0 { strong(body) } else { body }
      calc.max(measure(both).width + 2 * inset + 0.5pt, if pencil { 10mm } else { 0mm })
    })
  if shares.len() != headers.len() or shares.sum() == 0 {
    let widths = squeezed(natural, width)
    return widths.map(each => each * (width / widths.sum()))
  }
  // A column with a share keeps room for a word or two, however wide the fitted ones are.
  let wanted = natural.zip(shares).map(((own, share)) => if share == 0 { own } else { 24mm })
  let widths = squeezed(wanted, width).zip(shares)
  let rest = width - widths.filter(pair => pair.last() == 0).map(array.first).sum(default: 0pt)
  widths.map(((own, share)) => if share == 0 { own } else { rest * share / shares.sum() })
}

#let tabled(it, width, look) = context {
  let count = calc.max(it.headers.len(), ..it.rows.map(array.len))
  if count == 0 { return }
  let padded(row) = row + ("",) * (count - row.len())
  let (headers, rows) = (padded(it.headers), it.rows.map(padded))
  let columns = range(count).map(i => rows.map(row => row.at(i)))
  let (x, y) = if look.small or count > 9 { (2pt, 2.6pt) } else { (3.5pt, 3.2pt) }
  let widths = column-widths(headers, columns, it.widths, width, x, it.spare > 0)
  let aligns = columns
    .enumerate()
    .map(((i, cells)) => {
      let numeric = cells.any(cell => cell != "") and cells.all(cell => number in cell)
      if i > 0 and numeric { center } else { start }
    })

  // A last column of no width spans what must stay on one page.
  let tie(rows, breakable) = table.cell(rowspan: rows, breakable: breakable, inset: 0pt, none)
  let filled(i) = {
    let (row, detail) = (rows.at(i), it.details.at(i, default: ""))
    let long = row.zip(widths).any(((cell, own)) => cell.len() > 20 and tall(own, cell))
    let breakable = long or (detail != "" and tall(width, detail))
    for (column, cell) in row.enumerate() {
      let body = words(cell, widths.at(column) - 2 * x)
      if column == 0 and not look.small { body = strong(body) }
      (table.cell(breakable: breakable, body),)
    }
    (tie(if detail == "" { 1 } else { 2 }, breakable),)
    if detail != "" {
      let body = prose(detail, width - 4 * x)
      (table.cell(colspan: count, align: start, inset: (top: 1pt, left: 3 * x), body),)
    }
    (table.hline(stroke: faint),)
  }
  let spare = range(count).map(column => table.cell(
    stroke: (bottom: faint, left: if column > 0 { faint }),
    block(height: if look.small { 5mm } else { pencil-height } - 2 * y),
  ))
  let head = headers.zip(widths).map(((header, own)) => text(fill: soft, caps(words(header, own - 2 * x))))
  let short = rows.len() + it.spare < 5 and not tall(width / count, ..rows.flatten(), ..it.details)
  block(breakable: not short, spacing: 0.7em, table(
    columns: widths + (0pt,),
    align: aligns + (start,),
    stroke: none,
    inset: (x: x, y: y),
    ..if headers.any(header => header != "") {
      (table.header(..head.map(table.cell.with(inset: (x: x, top: 1pt, bottom: y))), table.hline(stroke: faint)),)
    },
    ..range(rows.len()).map(filled).flatten(),
    ..(spare + (tie(1, false),)) * calc.clamp(it.spare, 0, 100),
  ))
}
