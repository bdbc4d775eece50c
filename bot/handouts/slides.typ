// Slides of 1280 × 720 pixels. slides.py says what each holds.
#import "../pictures/style.typ": *

#set document(title: data.slides.first().title, date: none)
#set page(width: 1280 * px, height: 720 * px, margin: (x: 24 * px, top: 22 * px, bottom: 10 * px))
#set text(font: "DejaVu Sans", size: 24 * px, fill: ink, lang: data.language)
#set block(spacing: 0pt)

#let soft(body) = text(fill: soft-ink, body)
#let named(entry) = [#symbol(entry.svg) #entry.name]
#let pale(entry, strength) = rgb(entry.colour).lighten(100% - strength)
#let lines(..arguments) = grid(rows: 33 * px, column-gutter: 8 * px, align: horizon, ..arguments)

// A table as points

#let neighbours(list) = lines(
  columns: (auto, 1fr, auto),
  grid.cell(colspan: 3, align: right + horizon, soft(list.heading)),
  ..list.rows.enumerate().map(((at, row)) => (
    ..if at > 0 and row.rank > list.rows.at(at - 1).rank + 1 { (grid.cell(colspan: 3, pad(left: 10 * px)[⋮]),) },
    box(
      fill: rgb(row.colour).darken(22%), radius: 14 * px, inset: (x: 6 * px, y: 4.5 * px),
      text(fill: white, weight: "bold", str(row.rank)),
    ),
    named(row),
    align(right, row.distance),
  )).flatten(),
)

#let votes(list) = lines(
  columns: (210 * px, 1fr),
  grid.cell(colspan: 2, soft(list.heading)),
  ..list.rows.enumerate().map(((at, row)) => {
    let weight = if at == 0 { "bold" } else { "regular" }
    let bar = box(width: 105 * px * row.count / list.rows.first().count, height: 22 * px, fill: rgb(row.colour))
    (text(weight: weight, named(row)), stack(dir: ltr, spacing: 8 * px, bar, text(weight: weight, str(row.count))))
  }).flatten(),
  soft(list.more),
)

#let plane(slide) = {
  grid(columns: (1fr, 370 * px), figure(slide.figure), {
    if "map" in slide { figure(slide.map); v(6 * px) }
    lines(
      columns: (1fr,) * slide.legend.columns, column-gutter: 0pt,
      ..slide.legend.entries.map(named), ..if slide.legend.more != "" { (soft(slide.legend.more),) },
    )
    if "neighbours" in slide { neighbours(slide.neighbours) }
    if "votes" in slide { v(8 * px); votes(slide.votes) }
  })
  place(bottom, dy: -4 * px, fitted(soft(slide.note)))
}

// The Hat

#let pupils(house, slide) = table(
  columns: (1fr, ..(27 * px,) * slide.letters.len()),
  rows: (30 * px, calc.min(44, 500 / slide.longest) * px),
  align: (x, _) => horizon + if x == 0 { left } else { center },
  inset: (x, _) => if x == 0 { (left: 6 * px, rest: 0pt) } else { 1 * px },
  stroke: none,
  fill: (_, y) => if calc.odd(y) { pale(house, 10%) },
  soft(house.count), ..slide.letters.map(soft),
  ..house.pupils.map(((name, ..scores)) => (name, ..scores.map(fitted))).flatten(),
)

#let means(house) = {
  pad(6 * px, soft(house.count))
  for mean in house.means {
    pad(x: 6 * px, top: 44 * px, bottom: 16 * px, text(26 * px)[#mean.name #h(1fr) *#mean.text*])
    block(width: 100%, fill: luma(94%), block(width: mean.share * 100%, height: 30 * px, fill: rgb(house.colour)))
  }
}

#let houses(slide) = {
  v(14 * px)
  grid(columns: (1fr,) * slide.houses.len(), column-gutter: 14 * px, ..slide.houses.map(house => {
    let heading = text(26 * px, fill: rgb(house.ink), weight: "bold", named(house))
    block(width: 100%, height: 42 * px, inset: (x: 10 * px), fill: rgb(house.colour), align(horizon, heading))
    set text(18 * px)
    if "pupils" in house { pupils(house, slide) } else { means(house) }
  }))
}

#let newcomer(scores) = block(width: 100%, height: 100%, inset: (x: 12 * px), fill: ink, {
  set text(30 * px, fill: white, weight: "bold")
  grid(columns: (auto, ..(1fr,) * scores.len()), rows: 100%, align: center + horizon, "★", ..scores.map(fitted))
})

#let ranking(slide) = {
  figure(slide.figure)
  place(bottom + center, dy: -10 * px, text(26 * px, slide.legend.map(named).join(h(50 * px))))
}

#let ballots(slide) = {
  let width = calc.min(84, 730 / slide.houses.first().ranks.len()) * px
  let ballot(house, rank) = block(
    width: width, height: 72 * px, inset: (x: 2 * px),
    block(width: 100%, height: 100%, inset: 4 * px, fill: rgb(house.colour), align(center + horizon,
      fitted(text(38 * px, fill: rgb(house.ink), weight: "bold", str(rank))),
    )),
  )
  v(26 * px)
  for (at, house) in slide.houses.enumerate() {
    set text(36 * px, fill: if house.ranks == () { soft-ink } else { ink }, weight: if at == 0 { "bold" } else { "regular" })
    block(fill: if at == 0 { pale(house, 16%) } else { luma(96%) }, inset: (x: 16 * px), below: 10 * px, grid(
      columns: (310 * px, 1fr, 150 * px), rows: 102 * px, align: horizon,
      fitted(named(house)),
      if slide.are_numbered { stack(dir: ltr, ..house.ranks.map(rank => ballot(house, rank))) } else {
        block(width: width * house.ranks.len(), height: 72 * px, fill: rgb(house.colour))
      },
      align(right, fitted(house.votes)),
    ))
  }
  for note in slide.notes { block(above: 22 * px, fitted(text(26 * px, note))) }
}

#let bodies = (plane: plane, houses: houses, ranking: ranking, ballots: ballots)

#for slide in data.slides {
  pagebreak(weak: true)
  block(height: 44 * px, fitted(text(40 * px, weight: "bold", slide.title)))
  block(width: 100%, height: 44 * px, if "newcomer" in slide { newcomer(slide.newcomer) } else {
    align(horizon, fitted(text(26 * px, soft(slide.at("subtitle", default: "")))))
  })
  block(width: 100%, height: 1fr, bodies.at(slide.kind)(slide))
}
