// The sheet that goes further, on one page. further.py gives its data.
#import "book.typ": *
#show: book.with(data.texts.at("further.kind"))

#let tell(key, ..facts) = say("further." + key, scored: raw(data.facts.scored), kept: raw(data.facts.kept), ..facts)
#set enum(numbering: "a)")

#one-page({
  banner(tell("kind"))
  par[#tell("introduction") #if data.is_narrowed { tell("narrowed") }]

  section(1, tell("newcomers.title"))
  align(center, text(0.9em, ruled(
    columns: (auto,) * (data.measures.len() + 1) + (8em, 1fr),
    [], ..data.measures, data.facts.label, tell("newcomers.votes"),
    ..data.newcomers.map(cells => (..cells, v(1.1em), [])).flatten(),
  )))
  enum(tell("newcomers.classify"), if data.facts.disputed == "" { tell("newcomers.compare") } else { tell("newcomers.disputed") })

  section(2, tell("hesitation.title"))
  tell("hesitation.text")

  section(3, tell("choice.title"))
  tell("choice.text")
  align(center, text(0.9em, ruled(columns: (auto,) + (4em,) * data.ks.len(), $k$, ..data.ks, tell("choice.score"), ..data.ks.map(_ => v(1.1em)))))

  section(4, tell("scaling.title"))
  tell("scaling.text")

  section(5, tell("bias.title"))
  par(tell("bias.text"))
  let headings = ([], tell("bias.experience"), tell("bias.sex"), tell("bias.salary"))
  align(center, text(0.9em, ruled(columns: data.staff.len() + 1, ..headings.zip(..data.staff).flatten())))
  tell("bias.questions")
})
