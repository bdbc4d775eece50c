// What stays still while the newcomer moves: the axes, the rows, and the regions beneath them.
// `look` holds the page's font, its size `em`, and the colours of its theme.

import { board } from "./content.js";
import { drawMark } from "./marks.js";
import { regions } from "./regions.js";
import { numberText } from "./words.js";

const MOST_DOTS = 20000; // more would only cover each other
const GOLDEN_SHARE = 0.618; // of a circle: steps of that size spread most evenly around it
const CELL = 3; // pixels: the side of a region's smallest square
const SLICE = 6; // milliseconds of work on the regions: the rest of a frame is for a drag

export function clipTo(pen, { left, top, width, height }) {
  pen.beginPath();
  pen.rect(left, top, width, height);
  pen.clip();
}

export function upTicks(view, look) {
  return view.ticks(1, 2.2 * look.em);
}

export function drawAxes(pen, view, names, look) {
  const { left, top, width, height } = view.box;
  const [right, bottom, { em }] = [left + width, top + height, look];
  Object.assign(pen, { font: look.font, textBaseline: "middle", textAlign: "center", fillStyle: look.faint });
  const widest = Math.max(...view.ticks(0, 3 * em).map((value) => pen.measureText(numberText(value)).width), 2 * em);
  pen.beginPath();
  for (const value of view.ticks(0, widest + em)) {
    const [x] = view.pixel([value, 0]);
    pen.rect(x, top, 0, height);
    if (x + widest / 2 <= right + em) pen.fillText(numberText(value), x, bottom + 0.7 * em);
  }
  pen.textAlign = "right";
  for (const value of upTicks(view, look)) {
    const [, y] = view.pixel([0, value]);
    pen.rect(left, y, width, 0);
    pen.fillText(numberText(value), left - 0.3 * em, y);
  }
  pen.rect(left, top, width, height);
  Object.assign(pen, { strokeStyle: look.ink, lineWidth: 0.5, globalAlpha: 0.3 });
  pen.stroke();
  Object.assign(pen, { fillStyle: look.ink, textAlign: "center", globalAlpha: 1 });
  pen.fillText(names[0], left + width / 2, bottom + 1.8 * em, width);
  pen.save();
  pen.rotate(-Math.PI / 2);
  pen.fillText(names[1], -(top + height / 2), 0.65 * em, height);
  pen.restore();
}

// A stride that visits every row once, all over the table: no class is drawn over all the others, or left out.
function strideThrough(count) {
  const commonFactor = (a, b) => (b ? commonFactor(b, a % b) : a);
  let stride = Math.ceil(GOLDEN_SHARE * count);
  while (commonFactor(stride, count) > 1) stride++;
  return stride;
}

// Returns where the dots are, and their radius.
export function drawDots(pen, view, rows, look) {
  const [dots, stride] = [[], strideThrough(rows.length)];
  for (let turn = 0; turn < rows.length && dots.length < MOST_DOTS; turn++) {
    const row = rows[(turn * stride) % rows.length];
    const spot = view.pixel(row.values);
    if (view.holds(spot)) dots.push({ spot, label: row.label });
  }
  const spotCount = new Set(dots.map(({ spot: [x, y] }) => x + y * view.box.width)).size;
  const room = Math.sqrt((view.box.width * view.box.height) / (spotCount || 1)); // between dots, were they spread evenly
  const radius = Math.max(1.5, Math.min(0.36 * look.em, room / 7));
  const stamps = [];
  for (const { spot, label } of dots) {
    stamps[label] ??= stampOf(board.classes[label], radius, look);
    const side = stamps[label].width / devicePixelRatio;
    pen.drawImage(stamps[label], spot[0] - side / 2, spot[1] - side / 2, side, side);
  }
  return { spots: dots.map(({ spot }) => spot), radius };
}

// Copying a small picture is several times quicker than tracing a path.
function stampOf(kind, radius, look) {
  const stamp = document.createElement("canvas");
  stamp.width = stamp.height = Math.ceil(3.2 * radius * devicePixelRatio);
  const middle = stamp.width / 2;
  drawMark(stamp.getContext("2d"), kind, [middle, middle], radius * devicePixelRatio, look.edge, radius / 4);
  return stamp;
}

// Paints a slice at each frame, over what was there. Returns a function that stops it.
export function paintRegions(canvas, view, space, k) {
  const { left, top, width, height } = view.box;
  const [columns, lines] = [Math.ceil(width / CELL), Math.ceil(height / CELL)];
  if (canvas.width !== columns || canvas.height !== lines) Object.assign(canvas, { width: columns, height: lines });
  Object.assign(canvas.style, { left: `${left}px`, top: `${top}px`, width: `${width}px`, height: `${height}px` });
  const pen = canvas.getContext("2d");
  const pointAt = (column, line) => view.values([left + (column * width) / columns, top + (line * height) / lines]);
  const blocks = regions(space, k, columns, lines, pointAt);

  function paintSlice() {
    const end = performance.now() + SLICE;
    while (performance.now() < end) {
      const { done, value: block } = blocks.next();
      if (done) return canvas.removeAttribute("aria-busy");
      if (!block) continue;
      pen.fillStyle = board.classes[block.label].colour;
      pen.fillRect(block.column, block.line, block.width, block.height);
    }
    frame = requestAnimationFrame(paintSlice);
  }
  canvas.setAttribute("aria-busy", "true");
  let frame = requestAnimationFrame(paintSlice);
  return () => {
    cancelAnimationFrame(frame);
    canvas.removeAttribute("aria-busy");
  };
}
