// The shape of each class. symbols.py gives each as a path around (0, 0) that is about 2 wide.

import { board } from "./content.js";

const PATHS = Object.fromEntries(Object.entries(board.outlines).map(([shape, path]) => [shape, new Path2D(path)]));
const SVG = "http://www.w3.org/2000/svg";

// On a canvas, with a line around it. With no colour, it is hollow.
export function drawMark(pen, { shape, colour }, [x, y], radius, edge, edgeWidth) {
  pen.save();
  pen.transform(radius, 0, 0, radius, x, y);
  Object.assign(pen, { strokeStyle: edge, lineWidth: edgeWidth / radius, lineJoin: "round", fillStyle: colour });
  pen.stroke(PATHS[shape]);
  if (colour) pen.fill(PATHS[shape]);
  pen.restore();
}

// In a line of text.
export function markElement({ shape, colour }) {
  const path = document.createElementNS(SVG, "path");
  path.setAttribute("d", board.outlines[shape]);
  path.setAttribute("fill", colour);
  const mark = document.createElementNS(SVG, "svg");
  mark.setAttribute("viewBox", "-1.3 -1.3 2.6 2.6");
  mark.setAttribute("class", "mark");
  mark.setAttribute("aria-hidden", "true");
  mark.append(path);
  return mark;
}
