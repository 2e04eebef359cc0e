// The one template. It sets the `Job` of sheetapp/printing/job.py.

#import "type.typ": *
#import "plain.typ": plain
#import "sheets.typ": sheets

#let job = json(bytes(sys.inputs.job))
#let (paper-width, paper-height) = (a4: (210mm, 297mm), letter: (8.5in, 11in)).at(job.paper)
#let width = paper-width - 30mm

#set document(title: job.title)
#set page(width: paper-width, height: paper-height)
#set text(font: "Libertinus Serif", lang: "en", hyphenate: false, overhang: false)
#set par(leading: 0.5em, spacing: 0.7em, linebreaks: "simple")
#set heading(bookmarked: false)
#show heading: it => block(spacing: 0pt, sticky: false, it.body)
#show heading: set text(9pt, weight: "regular")

// A rule on all text is slow, so it is set only where some is marked.
#show: body => if "\u{2068}" in sys.inputs.job { directed(body) } else { body }

// A deck that runs on says how far it came, and the keywords take that to sheetapp/printing/pdf.py.
#if not job.numbered {
  context {
    set document(keywords: query(<set>).map(it => it.value.map(str).join(" ")))
  }
}

#if job.attachment != none {
  pdf.attach(
    job.attachment,
    bytes(sys.inputs.attachment),
    relationship: "source",
    mime-type: "application/json",
    description: "This character, for Sheetapp",
  )
}

// sheetapp/storage/attachment.py counts joined sheets by this line.
#let footer(name, credit) = place(bottom + left, dx: 15mm, dy: -8.2mm, pdf.artifact(block(width: width, context {
  set text(8pt, font: "Libertinus Serif")
  let line(most) = (clipped(name, most), credit).filter(each => each != "").join(" · ")
  line((60, 40, 25, 15).find(most => most == 15 or measure(line(most)).width < width - 22mm))
  h(1fr)
  if job.numbered { counter(page).display("1 / 1", both: true) }
})))

#let design-of(game) = if game == "" { plain } else {
  import game + "/design.typ": design
  plain + design
}

#for part in job.parts {
  let look = design-of(part.design)
  if part.at("large", default: false) { look += (size: 10pt, gap: 5mm) }
  set text(font: look.font, size: look.size)
  if part.type == "deck" {
    import "cards.typ": card-height, card-width, deck
    let spare = paper-height - 3 * card-height
    set text(8.5pt)
    page(
      margin: (x: (paper-width - 3 * card-width) / 2, top: spare / 2 - 2mm, bottom: spare / 2 + 1mm),
      foreground: footer(part.title, part.credit),
      deck(part, look),
    )
  } else {
    page(
      margin: (x: 15mm, top: look.top, bottom: 18mm),
      background: (look.frame)(paper-width / 1mm, paper-height / 1mm),
      foreground: footer(if part.resumes == none { part.pieces.first().title } else { part.resumes }, part.credit),
      sheets(part, width, look),
    )
  }
}

#for _ in range(job.bare) { page(foreground: footer("", ""), none) }
