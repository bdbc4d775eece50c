// A page for each pupil.
#import "exercise.typ": *
#show: paper.with(data.title)

#for sheet in data.sheets {
  pagebreak(weak: true)
  let (first, ..others) = sheet.questions
  text(15pt, weight: "bold")[#data.title #h(1fr) #sheet.number]
  block(above: 7mm)[#data.name #box(width: 1fr, stroke: (bottom: rule))]
  block(above: 5mm, sheet.intro)
  align(center, sheet.formula)
  if sheet.figure != none { block(height: 1fr, width: 100%, plane(sheet)) } else { v(4mm) }
  block(below: 2.5mm)[1\. #first]
  to-fill(sheet, if sheet.figure == none { 14mm } else { 7mm }) // 7 mm is enough for handwriting
  for (at, question) in others.enumerate(start: 2) {
    block(above: 3.5mm, below: 0pt)[#at\. #question]
    for _ in range(if sheet.figure == none { 2 } else { 1 }) { blank(height: 7.5mm) }
  }
}
