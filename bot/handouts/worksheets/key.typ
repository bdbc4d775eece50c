// The teacher's key: a card for each sheet.
#import "exercise.typ": *
#show: paper.with(data.title)
#set page(margin: (top: 27mm), header-ascent: 4mm, header: {
  text(13pt, weight: "bold", data.title)
  block(above: 3mm, fitted(text(9pt, data.about)))
})

#let has-long-names = data.sheets.any(sheet => sheet.rows.any(row => row.name.clusters().len() > 8))
#grid(columns: (1fr,) * if has-long-names { 3 } else { 4 }, column-gutter: 4mm, row-gutter: 4mm, ..data.sheets.map(answers))
