// What printed pages share. They are A4, and in black and white.
#import "../pictures/style.typ": *

#let rule = 0.5pt + black
#let shade = luma(88%)

#let paper(title, body) = {
  set document(title: title, date: none)
  set page(paper: "a4", margin: 14mm) // which any printer reaches
  set text(font: "DejaVu Sans", size: 10pt, lang: data.language)
  set table(stroke: rule)
  body
}

// A line to write on.
#let blank(height: 8mm) = block(width: 100%, height: height, above: 0pt, below: 0pt, stroke: (bottom: rule))

#let with-symbol(svg, name) = grid(columns: 2, column-gutter: 0.3em, align: horizon, symbol(svg), name)
