// The one template. It sets the `Job` of sheetapp/printing/job.py.

#import "type.typ": *
#import "blocks.typ": section-head, set-blocks

#let job = json("job.json")
#let (paper-width, paper-height) = (a4: (210mm, 297mm), letter: (8.5in, 11in)).at(job.paper)
#let width = paper-width - 32mm

#set document(title: job.title)
#set page(width: paper-width, height: paper-height)
#set text(font: "Libertinus Serif", size: 10pt, lang: "en", hyphenate: false, overhang: false)
#set par(leading: 0.55em, spacing: 0.75em, linebreaks: "simple")
#set heading(bookmarked: false)
#show heading: it => block(spacing: 0pt, sticky: false, strong(it.body))

// A rule on all text is slow, so it is set only where some is marked.
#show: body => if "\u{2068}" in read("job.json") { directed(body) } else { body }

#if job.attachment != none {
  pdf.attach(
    job.attachment,
    relationship: "source",
    mime-type: "application/json",
    description: "This character, for Sheetapp",
  )
}

#let footer(name, credit) = context {
  set text(8pt)
  let line(most) = (clipped(name, most), credit).filter(each => each != "").join(" · ")
  line((60, 40, 25, 15).find(most => most == 15 or measure(line(most)).width < width - 18mm))
  h(1fr)
  counter(page).display("1 / 1", both: true)
}

#let masthead(sheet, label, size, picture-size) = context {
  let room = width - if sheet.portrait != none { picture-size + 4mm } else { 0mm }
  let label = text(size * 0.2 + 7pt, caps(label))
  let own = room - measure(label).width - 5mm
  let wanted = measure(text(size, strong(clipped(sheet.title, 100)))).width
  let size = if wanted > own { calc.max(size * 0.58, size * 0.98 * (own / wanted)) } else { size }
  let title = {
    set par(leading: 0.35em)
    if sheet.title == "" { block(height: 11mm, align(bottom, caps[Name ] + write-on)) } else {
      heading(bookmarked: true, text(size, words(sheet.title, own, size: size)))
    }
    if sheet.subtitle != "" { block(above: 0.8em, emph(words(sheet.subtitle, own))) }
  }
  let picture = if sheet.portrait != none {
    (pad(right: 4mm, portrait(sheet.portrait, sheet.title, picture-size)),)
  } else { () }
  block(sticky: not lengthy(sheet.title, sheet.subtitle), above: 2.2em, below: 1.2em, grid(
    columns: picture.map(_ => auto) + (own, 1fr),
    align: (x, _) => foot(sheet.title, sheet.subtitle) + if x > picture.len() { end } else { start },
    ..picture,
    title,
    label,
  ))
}

// Rules what is left of the last page, and never starts another.
#let pencil-room(title) = block(height: 1fr, width: 100%, spacing: 0pt, layout(size => {
  let head = if title == "" { v(1mm) } else { v(1.35em) + section-head(title, "", width, false) }
  let count = calc.floor((size.height - measure(head, width: width).height - 3mm) / pencil-height)
  if count > 0 { head + ruled(count) }
}))

#for part in job.parts {
  if part.type == "deck" {
    import "cards.typ": card-height, card-width, deck
    let spare = paper-height - 3 * card-height
    set text(9pt)
    page(
      margin: (x: (paper-width - 3 * card-width) / 2, top: spare / 2 - 2mm, bottom: spare / 2 + 1mm),
      footer: footer(part.title, part.credit),
      footer-descent: 6mm,
      deck(part.pieces),
    )
  } else {
    page(margin: (x: 16mm, top: 15mm, bottom: 19mm), footer: footer(part.pieces.first().title, part.credit), {
      for (i, sheet) in part.pieces.enumerate() {
        if i == 0 {
          masthead(sheet, part.game, 25pt, 24mm)
          set-blocks(sheet.blocks, width)
        } else {
          let body = masthead(sheet, "", 16pt, 14mm) + set-blocks(sheet.blocks, width)
          // A helper runs on from its owner. Anyone else who is short stays on one page.
          if sheet.subtitle != "" { body } else {
            context block(above: 2.2em, breakable: measure(body, width: width).height > 130mm, body)
          }
        }
      }
      if part.ruled != none { pencil-room(part.ruled) }
    })
  }
}
