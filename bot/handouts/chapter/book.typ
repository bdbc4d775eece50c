// The look of the chapter's pages, and how they get their sentences. One dark colour, which prints as grey.
#import "../paper.typ": *

#let accent = rgb("#1F4668")
#let tint = accent.lighten(91%)
#let sans = text.with(font: "DejaVu Sans")

// A sentence of the catalogue, which is markup. The facts that fill it are values, and so are never read as markup.
#let fill-in(sentence, facts) = eval(
  sentence.replace(regex("\{(\w+)\}"), found => "#facts." + found.captures.first() + ";"),
  mode: "markup", scope: (facts: facts),
)
#let say(key, ..facts) = {
  let sentence = data.texts.at(key)
  let needed = sentence.matches(regex("\{(\w+)\}")).map(found => found.captures.first())
  let known = data.facts + facts.named()
  fill-in(sentence, needed.map(name => (name, known.at(name))).to-dict())
}

#let book(title, body) = {
  show: paper.with(data.texts.title + " · " + title)
  set page(margin: (x: 16mm, top: 14mm, bottom: 16mm))
  set text(font: ("Libertinus Serif", "DejaVu Sans"), size: 11pt)
  set par(justify: true, leading: 0.62em, spacing: 0.95em)
  set enum(indent: 0.3em, spacing: 0.8em)
  set list(indent: 0.3em, spacing: 0.75em, marker: text(accent)[•])
  show raw: set text(font: "DejaVu Sans Mono")
  show raw.where(block: true): set par(justify: false)
  set raw(theme: "code.tmTheme")
  show math.equation.where(block: true): set align(left)
  show table: set par(justify: false)
  body
}

#let footer(name) = context text(8pt, soft-ink, sans[#data.texts.title · #name #h(1fr) #counter(page).display()])

#let banner(kind, aside: say("level")) = block(width: 100%, below: 1em, stroke: (bottom: 1.6pt + accent), inset: (bottom: 0.6em), {
  sans(0.75em, accent, tracking: 0.06em, weight: "bold")[#upper(kind) #h(1fr) #aside]
  block(above: 0.55em, sans(1.75em, weight: "bold", data.texts.title))
})

#let section(number, title, aside: none) = block(above: 1.55em, below: 0.85em, sticky: true, sans(1em, accent, weight: "bold", {
  if number != none {
    box(fill: accent, inset: (x: 0.4em), outset: (y: 0.27em), radius: 0.15em, text(white, str(number)))
    h(0.55em)
  }
  title
  if aside != none { h(1fr); text(0.8em, weight: "regular", aside) }
}))

// A definition, or what to remember.
#let boxed(title, body) = block(width: 100%, fill: tint, stroke: (left: 2.4pt + accent), inset: (x: 0.8em, y: 0.65em), breakable: false, {
  set par(justify: false)
  block(below: 0.7em, sans(0.75em, accent, weight: "bold", title))
  body
})

#let framed(body) = block(width: 100%, stroke: 0.5pt + accent, radius: 2pt, inset: 0.65em, body)
#let python(code) = raw(code, lang: "python", block: true)

// Its first row holds the headings.
#let ruled(..arguments) = {
  show table.cell.where(y: 0): set text(weight: "bold")
  table(
    stroke: (_, y) => (bottom: if y == 0 { 0.8pt + accent } else { 0.3pt + luma(65%) }),
    fill: (_, y) => if y == 0 { tint },
    inset: (x: 0.45em, y: 0.4em), align: horizon + center, ..arguments,
  )
}

// A table's names and numbers may be long, so a page takes the largest type in which it fits.
#let one-page(body) = layout(room => {
  let at(size) = block(width: room.width, text(size * 1pt, body))
  at((11, 10.5, 10, 9.5, 9, 8.5, 8, 7).find(size => size == 7 or measure(at(size)).height <= room.height))
})
