// The course, on two pages. course.py gives its data.
#import "book.typ": *
#show: book.with(data.texts.at("course.kind"))
#set page(footer: footer(say("course.kind")))

#let tell(key, ..facts) = say("course." + key, ..facts)
#let headings = ([], ..data.measures, data.facts.label)
#let cells(row) = (align(left, row.name), ..row.values, align(left)[#symbol(row.svg) #row.class])

#let formulas = (
  manhattan: $d(A, B) = abs(a_1 - b_1) + abs(a_2 - b_2) + dots + abs(a_m - b_m)$,
  euclidean: $d(A, B) = sqrt((a_1 - b_1)^2 + (a_2 - b_2)^2 + dots + (a_m - b_m)^2)$,
  chebyshev: $d(A, B) = max(abs(a_1 - b_1), dots, abs(a_m - b_m))$,
  minkowski: $d(A, B) = (abs(a_1 - b_1)^p + dots + abs(a_m - b_m)^p)^(1 slash p)$,
)

// The two ways from A to B, on squared paper.
#let two-ways = {
  let u = 1.75em
  let (a, corner, b) = ((u, 4 * u), (5 * u, 4 * u), (5 * u, u))
  let at((x, y), body) = place(dx: x - 3em, dy: y - 1em, box(width: 6em, height: 2em, align(center + horizon, body)))
  box(width: 6 * u, height: 5 * u, {
    place(grid(columns: (u,) * 6, rows: (u,) * 5, stroke: 0.3pt + luma(80%)))
    place(line(start: a, end: b, stroke: 1.4pt + accent))
    place(curve(curve.move(a), curve.line(corner), curve.line(b), stroke: (thickness: 1.4pt, dash: "dashed")))
    for point in (a, b) { at(point, circle(radius: 0.22em, fill: black)) }
    at((0.55 * u, 4 * u), $A$)
    at((5 * u, 0.5 * u), $B$)
    at((3 * u, 4.5 * u), text(0.85em, tell("ways.manhattan")))
    at((2.7 * u, 2.15 * u), rotate(-36.9deg, text(0.85em, accent, tell("ways.euclidean"))))
  })
}

#one-page({
  banner(tell("kind"))
  section(1, tell("learning.title"))
  par(tell(if data.is_hat { "learning.hat" } else { "learning.other" }))
  boxed(tell("learning.definitions"), tell("learning.defined"))
  par[#tell("learning.table") #if data.is_narrowed { tell("learning.narrowed") }]
  grid(
    columns: (1fr, auto), column-gutter: 1em, align: center + horizon,
    text(0.85em, ruled(columns: headings.len(), ..headings, ..data.first_rows.map(cells).flatten())),
    figure(data.cloud, width: 15em),
  )

  section(2, tell("distance.title"))
  grid(columns: (1fr, auto), column-gutter: 1.5em, align: horizon, {
    par(tell("distance.text"))
    for order in ("manhattan", "euclidean", data.order).dedup() {
      block(below: 0.6em, tell("distance." + order))
      pad(left: 1.5em, math.equation(block: true, formulas.at(order)))
    }
  }, two-ways)
  par(tell("distance.chosen"))

  section(3, tell("algorithm.title"))
  grid(
    columns: (2fr, 3fr), column-gutter: 1.2em,
    boxed(tell("algorithm.method"), tell("algorithm.steps")),
    framed(text(0.92em, {
      set par(justify: false, spacing: 0.5em)
      for line in data.texts.at("course.algorithm.code").trim().split("\n") {
        let depth = line.len() - line.trim(at: start).len()
        par(h(depth * 0.7em) + fill-in(line.trim(), (:)))
      }
    })),
  )
})
#pagebreak()
#one-page({
  section(4, tell("example.title"))
  par(tell("example.text"))
  text(0.85em, ruled(
    columns: (auto,) * (headings.len() + 1) + (1fr,),
    fill: (_, y) => if y == 0 { tint } else if y > 1 and y <= data.k + 1 { luma(94%) },
    tell("example.rank"), ..headings.map(text.with(0.85em)), align(right, tell("example.distance")),
    [], align(left)[*★*], ..data.newcomer.map(strong), align(left)[?], [],
    ..data.ranked.enumerate(start: 1).map(((rank, row)) => (
      if rank <= data.k { strong(str(rank)) } else { str(rank) }, ..cells(row), align(right, fitted(row.formula)),
    )).flatten(),
  ))
  grid(columns: (1fr, 21em), column-gutter: 1.3em, {
    par[#tell("example.vote") #if data.has_tie { tell("example.tie") } #tell("example." + data.figure.kind)]
    section(5, tell("ties.title"))
    tell("ties.text")
  }, {
    figure(data.figure, width: 21em)
    set par(justify: false)
    text(0.8em, (..data.figure.legend.map(entry => box[#symbol(entry.svg) #entry.name]), ..data.figure.notes).join(h(1em)))
  })

  section(6, tell("choice.title"))
  par(tell("choice.text"))
  align(center, text(0.9em, ruled(
    columns: data.by_k.len() + 1,
    $k$, ..data.by_k.map(((k, _)) => str(k)), tell("choice.answer"), ..data.by_k.map(((_, answer)) => answer),
  )))
  par(tell("choice.how"))
  v(0.5em)
  grid(columns: (1fr, 1fr), column-gutter: 1.3em, {
    set par(justify: false)
    section(7, tell("scaling.title"))
    tell("scaling.text", scaled: box(data.facts.scaled))
  }, {
    set par(justify: false)
    section(8, tell("cost.title"))
    tell("cost.text")
  })
  boxed(tell("summary.title"), tell("summary.text"))
})
