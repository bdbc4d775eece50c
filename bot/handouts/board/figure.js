// What moves with the newcomer: its star, the outline through the k-th neighbour, the neighbours and their ranks.

import { board } from "./content.js";
import { clipTo } from "./ground.js";
import { lengthOf } from "./knn.js";
import { drawMark } from "./marks.js";

const CORNERS = 240; // a multiple of 8, so that the diamond and the square keep theirs
const DIRECTIONS = [0, 1, -1, 2, -2, 3, -3, 4].map((eighths) => (eighths * Math.PI) / 4); // outwards first
const LABEL_REACH = 2; // ems above or below a dot: past them, no other dot is in the way of its rank
export const STAR = 0.85; // its radius, in ems

// `dots` is what drawDots gave. `verdict` is null while it is hidden.
export function drawFigure(pen, view, dots, { space, point, verdict, picked }, look) {
  const star = view.pixel(point);
  pen.save();
  clipTo(pen, view.box);
  if (verdict) drawOutline(pen, view, space, point, verdict.neighbours.at(-1).distance, look);
  pen.restore();
  drawMark(pen, { shape: "star" }, star, STAR * look.em, look.ink, look.em / 10); // hollow, and beneath the neighbours
  if (!verdict) return;

  const seats = verdict.neighbours.map(({ row }, at) => ({ row, rank: at + 1, spot: view.pixel(row.values) }));
  const seen = seats.filter(({ spot }) => view.holds(spot));
  for (const { row, spot } of [...seen].reverse()) {
    drawMark(pen, board.classes[row.label], spot, dots.radius, look.ink, dots.radius / 2);
  }
  if (picked) drawGaps(pen, view, star, view.pixel(picked.values), space.p, look);
  drawRanks(pen, view, dots, seen, star, look);
}

// The points at this distance from the newcomer: a circle, a diamond, a square, or something between.
function drawOutline(pen, view, { p, spans }, point, radius, look) {
  pen.beginPath();
  for (let corner = 0; corner < CORNERS; corner++) {
    const angle = (2 * Math.PI * corner) / CORNERS;
    const way = [Math.cos(angle), Math.sin(angle)];
    const length = lengthOf(way.map(Math.abs), p);
    pen.lineTo(...view.pixel(point.map((value, axis) => value + (way[axis] / length) * radius * (spans?.[axis] ?? 1))));
  }
  pen.closePath();
  Object.assign(pen, { strokeStyle: look.ink, lineWidth: look.em / 14, fillStyle: look.gold });
  pen.stroke();
  pen.globalAlpha = 0.12;
  pen.fill();
}

// The way to the neighbour whose distance is worked out.
function drawGaps(pen, view, from, to, p, look) {
  pen.save();
  clipTo(pen, view.box);
  pen.beginPath();
  for (const spot of p === 2 ? [from, to] : [from, [to[0], from[1]], to]) pen.lineTo(...spot);
  Object.assign(pen, { strokeStyle: look.ink, lineWidth: look.em / 8 });
  pen.setLineDash([look.em / 4, look.em / 6]);
  pen.stroke();
  pen.restore();
}

// Ranks on one spot, where a dash only stands for ranks that are all there: 1–3, 7.
function ranksText(ranks) {
  const firsts = ranks.filter((rank) => !ranks.includes(rank - 1));
  const lasts = ranks.filter((rank) => !ranks.includes(rank + 1));
  return firsts.map((first, at) => (first === lasts[at] ? first : `${first}–${lasts[at]}`)).join(", ");
}

function gapTo({ x, y, width, height }, spot) {
  return Math.hypot(Math.max(Math.abs(spot[0] - x) - width / 2, 0), Math.max(Math.abs(spot[1] - y) - height / 2, 0));
}

function doOverlap(a, b, apart) {
  return (
    Math.abs(a.x - b.x) < (a.width + b.width) / 2 + apart && Math.abs(a.y - b.y) < (a.height + b.height + apart) / 2
  );
}

// A number is drawn only where it covers nothing, and stands nearer to its own dot than to any other.
function drawRanks(pen, view, dots, seats, star, { em, ink, paper, font }) {
  Object.assign(pen, { font: `bold ${font}`, textAlign: "center", textBaseline: "middle", lineJoin: "round" });
  Object.assign(pen, { fillStyle: ink, strokeStyle: paper, lineWidth: em / 5 });
  const isOn = (a, b) => a[0] === b[0] && a[1] === b[1];
  const [clear, placed] = [1.25 * dots.radius + 1, []];
  const heights = seats.map(({ spot }) => spot[1]);
  const [top, bottom] = [Math.min(...heights) - LABEL_REACH * em, Math.max(...heights) + LABEL_REACH * em];
  const level = dots.spots.filter((other) => other[1] > top && other[1] < bottom); // one look at a large table
  for (const { rank, spot } of seats) {
    const ranks = seats.filter((seat) => isOn(seat.spot, spot)).map((seat) => seat.rank);
    if (rank !== ranks[0]) continue;
    const text = ranksText(ranks);
    const [width, height] = [pen.measureText(text).width, 0.8 * em];
    const outwards = Math.atan2(spot[1] - star[1], spot[0] - star[0]);
    const choices = DIRECTIONS.map((turn) => {
      const angle = (Math.round((outwards * 4) / Math.PI) * Math.PI) / 4 + turn;
      const [across, down] = [Math.cos(angle), Math.sin(angle)];
      const x = spot[0] + across * clear + (Math.round(across) * width) / 2;
      return { x, y: spot[1] + down * clear + (Math.round(down) * height) / 2, width, height };
    });
    const isNear = (other) =>
      Math.abs(other[0] - spot[0]) < width + 2 * em && Math.abs(other[1] - spot[1]) < LABEL_REACH * em;
    const others = level.filter((other) => isNear(other) && !isOn(other, spot));
    const box = choices.find(
      (choice) =>
        view.holds([choice.x - width / 2, choice.y], 0) &&
        view.holds([choice.x + width / 2, choice.y], height / 2) &&
        gapTo(choice, star) > STAR * em &&
        others.every((other) => gapTo(choice, other) > clear + em / 8) &&
        !placed.some((other) => doOverlap(choice, other, em / 2)),
    );
    if (!box) continue;
    placed.push(box);
    pen.strokeText(text, box.x, box.y);
    pen.fillText(text, box.x, box.y);
  }
}
