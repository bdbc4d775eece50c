// The kit's statement, on one page. Its steps are those of the starter itself.
#import "book.typ": *
#show: book.with(data.texts.at("statement.kind"))

#let files = (program: raw(data.facts.program), guided: raw(data.facts.guided))
#let prose(text) = if text != "" { par(text.split("\n\n").first().replace("\n", " ")) } // its first paragraph

#one-page({
  banner(say("statement.kind"))
  prose(data.introduction)
  boxed(say("statement.start.title"), say("statement.start.text", ..files))
  for (number, step) in data.steps.enumerate(start: 1) {
    section(number, step.title.split(". ").last())
    prose(step.text)
    framed(python(step.code))
  }
  v(0.4em)
  boxed(say("statement.end.title"), say("statement.end.text", ..files))
})
