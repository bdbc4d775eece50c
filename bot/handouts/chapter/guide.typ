// The teacher's first document. guide.py gives its data.
#import "book.typ": *
#show: book.with(data.texts.at("guide.kind"))
#set page(footer: footer(say("guide.kind")))
#set text(10.5pt)
#set enum(numbering: "a)")
#show raw.where(block: false): box // a file's name is never cut

#let code = (:..data.files.pairs().map(((part, name)) => (part, raw(name))).to-dict(), guided: raw(data.facts.guided), ask: raw(if data.is_hat { "/sorting_hat" } else { "/classify" }))
#let tell(key, ..facts) = say("guide." + key, ..code, ..facts)

// In the catalogue, a table has a line for each row, and a bar between its cells.
#let rows-of(key) = data.texts.at("guide." + key).trim().split("\n").map(line => line.split(" | "))
#let cell(sentence) = fill-in(sentence, data.facts + code)
#let left-ruled(..arguments) = text(0.92em, ruled(align: horizon + left, ..arguments))

#let lesson(number) = {
  let key = "lesson_" + str(number)
  let (minute, cells) = (0, ())
  for (length, activity, ..ways) in rows-of(key + ".plan") {
    cells += ([#minute–#(minute + int(length))], cell(activity), ..ways.map(way => table.cell(colspan: 3 - ways.len(), align: center + horizon, cell(way))))
    minute += int(length)
  }
  block(breakable: false, above: 1.6em, {
    section(number, tell(key + ".title"), aside: [#minute min])
    par(tell(key + ".aim"))
    left-ruled(columns: (auto, 3fr, 2fr, 2fr), ..rows-of("plan_headings").first().enumerate().map(((at, name)) => align(if at < 2 { left } else { center }, name)), ..cells)
  })
}

#banner(tell("kind"))
#tell("introduction")
#if data.facts.sheet_k != data.facts.k { tell("other_k") }

#section(none, tell("files.title"))
#left-ruled(
  columns: (auto, 1fr, auto, auto), ..rows-of("files.headings").first().map(cell),
  ..rows-of("files.rows").dedup(key: row => data.paths.at(row.first())).map(((part, ..cells)) => (raw(data.paths.at(part)), ..cells.map(cell))).flatten(),
)
#tell("files.text")

#lesson(1)
#lesson(2)
#lesson(3)
#boxed(tell("discord.title"), tell("discord.text"))

#section(none, tell("marking.title"))
#tell("marking.text")
#framed(raw("sorting-hat check " + data.paths.kit + " " + data.texts.at("guide.marking.files")))
#tell("marking.result")

#section(none, tell("slips.title"))
#tell("slips.by_hand")

#tell("slips.programs")
#list(..data.slips)

#pagebreak(weak: true)
#section(none, tell("answers.example.title"))
#tell("answers.example.text")
#if data.facts.others != "" { tell("answers.example.others") }

#block(breakable: false, above: 1.6em, {
  section(none, tell("answers.program.title"))
  par(tell("answers.program.text"))
  framed(python(data.program))
})

#pagebreak(weak: true)
#section(none, tell("answers.further"))
#let answer(number, key) = { section(number, say("further." + key + ".title")); tell("answers." + key) }
#answer(1, "newcomers")
#left-ruled(columns: (auto, auto, 1fr, auto, auto), [], ..rows-of("answers.headings").first().map(cell), ..data.verdicts.flatten())
#if data.facts.disputed != "" { tell("answers.disputed") }
#tell("answers.ties")

#answer(2, "hesitation")
#answer(3, "choice")
#text(0.92em, ruled(columns: (auto,) + (1fr,) * data.ks.len(), $k$, ..data.ks, say("further.choice.score"), ..data.scores))
#answer(4, "scaling")
#answer(5, "bias")
