// The test: two pages for each pupil, which are the two sides of a sheet. exam.py gives its data.
#import "book.typ": *
#import "../worksheets/exercise.typ": to-fill
#show: book.with(data.texts.at("exam.kind"))
#set par(justify: false, leading: 0.55em, spacing: 0.75em)

#let tell(key, ..facts) = say("exam." + key, ..facts)
#let worth(mark) = tell(if mark == 1 { "mark" } else { "marks" }, mark: mark)
#let question(number, body, mark) = block(above: 3.5mm, below: 1mm, grid(
  columns: (auto, 1fr, auto), column-gutter: 0.5em, strong(numbering("a)", number)), body, text(0.85em, soft-ink)[(#worth(mark))],
))
#let dotted(height) = block(width: 100%, height: height, above: 0pt, below: 0pt, stroke: (bottom: (thickness: 0.5pt, dash: "dotted")))

// A gap is as wide as handwriting needs.
#let listing(lines) = framed({
  show raw.line: line => [#text(soft-ink, (if line.number < 10 { " " } + str(line.number)))  #line.body]
  set text(10pt)
  python(lines.join("\n").replace("...", "_" * 26))
})

#let marks = data.marks
#for (number, paper) in data.papers.enumerate(start: 1) {
  let (first, ..others) = paper.sheet.questions
  let (code-marks, idea-marks) = (data.gaps * marks.gap + paper.to_correct.len() * marks.bug, paper.questions.len() * marks.idea)
  let total = marks.point.sum() + code-marks + idea-marks
  pagebreak(weak: true)
  banner(tell("kind"), aside: tell("paper", number: number))
  grid(columns: (auto, 1fr, auto), column-gutter: 1em, align: bottom, tell("name"), dotted(9mm), box(stroke: rule, inset: 3mm)[#h(12mm) *\/ #total*])
  par(emph(tell("rules")))

  section(1, tell("point"), aside: worth(marks.point.sum()))
  par(paper.sheet.intro)
  align(center, sans(0.85em, paper.sheet.formula))
  question(1, first, marks.point.first())
  block(above: 2.5mm, to-fill(paper.sheet, 11mm))
  for (at, text) in others.enumerate(start: 1) {
    question(at + 1, text, marks.point.at(at))
    dotted(8mm)
    if at == 1 { dotted(8mm) } // for the neighbours' names
  }

  pagebreak()
  section(2, tell("code.title"), aside: [#tell("paper", number: number) · #worth(code-marks)])
  par(tell("code.text"))
  question(1, tell("code.complete"), data.gaps * marks.gap)
  block(above: 2mm, { set par(leading: 0.8em); listing(paper.to_complete) })
  question(2, tell("code.correct"), paper.to_correct.len() * marks.bug)
  block(above: 2mm, below: 0pt, grid(columns: (1fr, 1fr), column-gutter: 3mm, ..paper.to_correct.map(listing)))
  grid(columns: (auto, auto, 1fr), column-gutter: 0.5em, align: bottom, ..("distance", "vote").map(name => (raw(name), tell("code.line"), dotted(8mm))).flatten())

  section(3, tell("ideas"), aside: worth(idea-marks))
  for (at, key) in paper.questions.enumerate(start: 1) {
    question(at, tell(key + ".ask", ..paper.numbers), marks.idea)
    dotted(8mm)
    dotted(8mm)
  }
}
