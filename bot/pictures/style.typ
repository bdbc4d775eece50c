// What every template shares. Its data comes from Python, as JSON.
#let data = json(bytes(sys.inputs.data))

#let px = 0.72pt // a sketch's pixel: a hundredth of an inch
#let ink = rgb("#1B1B1B")
#let soft-ink = rgb("#5C5C5C")

// A sketch, at its own size unless told otherwise.
#let figure(sketch, ..size) = image(
  bytes(sketch.svg), format: "svg", alt: sketch.alt, ..(width: sketch.width * px) + size.named(),
)

// A class's symbol, in a line of text.
#let symbol(svg) = box(image(bytes(svg), format: "svg", height: 1em), baseline: 0.13em)

// One line, made smaller if it is too wide. For numbers and formulas, which can be neither cut nor wrapped.
#let fitted(body) = layout(room => {
  let natural = measure(body).width
  if natural <= room.width { body } else {
    scale(room.width / natural * 100%, reflow: true, box(width: natural, body))
  }
})
