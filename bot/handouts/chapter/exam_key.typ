// The key to the test: how to mark, then every answer of each paper.
#import "book.typ": *
#import "../worksheets/exercise.typ": answers
#show: book.with(data.texts.at("exam.key.kind"))
#set page(footer: footer(say("exam.key.footer")))

#let marks = data.marks
#banner(say("exam.key.kind"))
#boxed(say("exam.key.title"), say("exam.key.marking", distances: marks.point.first(), gap: marks.gap, bug: marks.bug, idea: marks.idea))

#let mended((number, line)) = (say("exam.key.line", number: number), raw(line.trim()) + if line.starts-with("    return") [ #say("exam.key.unindent")])

#set par(justify: false)
#for paper in data.papers {
  block(breakable: false, above: 3mm, stroke: (top: 0.8pt + accent), inset: (top: 2mm), grid(
    columns: (68mm, 1fr), column-gutter: 5mm,
    answers(paper.sheet, numbered: "a)"),
    text(9.5pt, grid(
      columns: (auto, auto, 1fr), column-gutter: 0.6em, row-gutter: 0.6em,
      grid.cell(rowspan: paper.to_complete.len())[*2 a)*], ..paper.to_complete.map(mended).flatten(),
      grid.cell(rowspan: paper.to_correct.len())[*2 b)*], ..paper.to_correct.map(mended).flatten(),
      ..paper.questions.enumerate(start: 1).map(((at, key)) => (
        strong[3 #numbering("a)", at)], grid.cell(colspan: 2, say("exam." + key + ".answer", ..paper.numbers)),
      )).flatten(),
    )),
  ))
}
