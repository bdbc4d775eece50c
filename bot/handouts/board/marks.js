// The shape of each class, by its name in symbols.py, as a path around (0, 0) that is about 2 wide.

const OUTLINES = {
  circle: "M-1 0a1 1 0 1 0 2 0a1 1 0 1 0-2 0z",
  square: "M-.88-.88H.88V.88H-.88z",
  triangle: "M0-1.2L1.15.85H-1.15z",
  diamond: "M0-1.2L1.2 0 0 1.2-1.2 0z",
  down: "M0 1.2L1.15-.85H-1.15z",
  plus: "M-.4-1.1H.4V-.4H1.1V.4H.4V1.1H-.4V.4H-1.1V-.4H-.4z",
  cross: "M-.5-1L0-.5.5-1 1-.5.5 0 1 .5.5 1 0 .5-.5 1-1 .5-.5 0-1-.5z",
  pentagon: "M0-1.1L1.05-.34.65.9H-.65L-1.05-.34z",
  left: "M-1.2 0L.85-1.15V1.15z",
  right: "M1.2 0L-.85-1.15V1.15z",
  lozenge: "M0-1.25L.75 0 0 1.25-.75 0z",
  hexagon: "M0-1.1L.95-.55V.55L0 1.1-.95.55V-.55z",
  star: "M0-1.2L.32-.44 1.14-.37.52.17.71.97 0 .55-.71.97-.52.17-1.14-.37-.32-.44z",
};
const PATHS = Object.fromEntries(Object.entries(OUTLINES).map(([shape, outline]) => [shape, new Path2D(outline)]));
const SVG = "http://www.w3.org/2000/svg";

// On a canvas. `edge` is the colour of a line around it, if it has one.
export function drawMark(pen, { shape, colour }, [x, y], radius, edge) {
  pen.save();
  pen.transform(radius, 0, 0, radius, x, y);
  if (edge) {
    pen.strokeStyle = edge;
    pen.lineWidth = 0.3;
    pen.lineJoin = "round";
    pen.stroke(PATHS[shape]);
  }
  pen.fillStyle = colour;
  pen.fill(PATHS[shape]);
  pen.restore();
}

// In a line of text.
export function markElement({ shape, colour }) {
  const path = document.createElementNS(SVG, "path");
  path.setAttribute("d", OUTLINES[shape]);
  path.setAttribute("fill", colour);
  const mark = document.createElementNS(SVG, "svg");
  mark.setAttribute("viewBox", "-1.3 -1.3 2.6 2.6");
  mark.setAttribute("class", "mark");
  mark.setAttribute("aria-hidden", "true");
  mark.append(path);
  return mark;
}
