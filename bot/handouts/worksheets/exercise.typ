// The parts of an exercise on paper: its figure, its table to fill in, and its key. pages.py gives their data.
#import "../paper.typ": *

// A long name gets smaller, and wraps. Its letters are counted, since measuring it would double the time and memory.
#let narrow(name, most: 40mm) = if name.clusters().len() * 1.9mm <= most { name } else {
  box(width: most, { set par(leading: 0.3em); text(7.5pt, name) })
}

// It takes the height that it is given, and never more than its own.
#let plane(sheet) = layout(room => {
  let width = calc.min(room.height / sheet.figure.height, px) * sheet.figure.width
  let free = room.width - width - 7mm
  let legend = (sheet.figure.star, ..sheet.classes).map(entry => with-symbol(entry.svg, narrow(entry.name, most: free)))
  let beside = legend + sheet.figure.notes.map(narrow.with(most: free))
  align(center + horizon, grid(
    columns: 2, column-gutter: 2mm, align: left + horizon,
    figure(sheet.figure, width: width), text(9pt, stack(spacing: 2.5mm, ..beside)),
  ))
})

// The newcomer, then each row: its name, its class, its values, and room for the pupil's working.
#let to-fill(sheet, row-height) = {
  set text(9.4pt)
  let heading(body) = pad(y: 0.7mm, text(8pt, body))
  table(
    columns: (auto, auto, ..(auto,) * sheet.measures.len(), 1fr, 19mm),
    align: (x, y) => horizon + if x < 2 and y > 0 { left } else { center },
    inset: (x: 1.5mm, y: 1mm),
    table.header(
      [], heading(sheet.headings.class),
      ..sheet.measures.map(name => box(width: if sheet.measures.len() > 2 { 12mm } else { 18mm }, heading(name))),
      heading(sheet.headings.working), heading(sheet.headings.distance),
    ),
    narrow(sheet.newcomer.name), align(center)[?], ..sheet.newcomer.values.map(strong),
    table.cell(colspan: 2, fill: shade, v(5mm)),
    ..sheet.rows.map(row => {
      let class = sheet.classes.at(row.class)
      (narrow(row.name), with-symbol(class.svg, narrow(class.name)), ..row.values, v(row-height - 2mm), [])
    }).flatten(),
  )
}

// The distances stand in a column, as on the sheet. Those of the neighbours are shaded.
#let answers(sheet, numbered: "1.") = {
  set text(8.5pt)
  set par(leading: 0.45em)
  let whole(body) = table.cell(colspan: 2, body)
  block(breakable: false, table(
    columns: (1fr, auto), inset: (x: 1.2mm, y: 0.9mm), stroke: (_, y) => if y <= sheet.rows.len() { 0.3pt + luma(50%) },
    whole[*#sheet.title* #h(1fr) #box(sheet.newcomer)],
    ..sheet.rows.map(row => (row.name, row.result).map(body => {
      if row.is_neighbour { table.cell(fill: shade, strong(body)) } else { body }
    })).flatten(),
    whole[#numbering(numbered, 2) #sheet.neighbours],
    whole[#numbering(numbered, 3) #sheet.votes → *#sheet.class*],
    ..if sheet.nearest != none { (whole[#numbering(numbered, 4) #sheet.nearest],) },
  ))
}
