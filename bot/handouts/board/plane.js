// The picture of a table with two measures, on two canvases: the ground, which seldom changes, and the figure over it.

import { placeOf, pointAt, winnerOf } from "./answers.js";
import { drawMark } from "./marks.js";
import { numberText, View } from "./view.js";

const INK = "#2b2118";
const FAINT_INK = "#6f6253";
const RULING = "#ece5d8";
const PAPER = "#ffffff";
const OUT_OF_REACH = "#f6f2ea"; // around the grid, where the newcomer cannot go
const REGION_OPACITY = 0.2;
const ROOM_A_NEIGHBOUR = 0.85; // em of radius, times the root of their count: with less, the numbers need the magnifier
const FAN = 1.2; // radii between the classes of one pile, so that none hides another
const MAGNIFIER_SHARE = 0.5; // of the picture's shorter side
// Where a number may stand around its row: eight directions, near and then farther.
const SPOTS = [1, 1.9].flatMap((far) =>
  [-1, -3, 1, 3, -2, 0, 2, 4].map((eighth) => [
    far * Math.cos((eighth * Math.PI) / 4),
    far * Math.sin((eighth * Math.PI) / 4),
  ]),
);

// Neighbours in one place make a pile, with their ranks and their classes.
function pilesOf(neighbours, pixels) {
  const piles = new Map();
  for (const [seat, pixel] of pixels.entries()) {
    const pile = piles.get(`${pixel}`) ?? { pixel, ranks: [], kinds: new Set() };
    pile.ranks.push(seat + 1);
    pile.kinds.add(neighbours[seat].kind);
    piles.set(`${pixel}`, pile);
  }
  return [...piles.values()];
}

export class Plane {
  constructor(board, ground, figure) {
    this.board = board;
    this.ground = ground.getContext("2d");
    this.figure = figure.getContext("2d");
    this.dots = document.createElement("canvas").getContext("2d"); // kept, since thousands of rows are slow to draw
    this.ends = board.axes.map(({ values }) => [values[0], values.at(-1)]);
  }

  // To be called first, and whenever the picture's size changes.
  fit() {
    const { canvas } = this.figure;
    [this.width, this.height] = [canvas.clientWidth, canvas.clientHeight];
    this.em = Number.parseFloat(getComputedStyle(canvas).fontSize);
    for (const pen of [this.ground, this.figure, this.dots]) {
      pen.canvas.width = Math.max(1, this.width * devicePixelRatio);
      pen.canvas.height = Math.max(1, this.height * devicePixelRatio);
      pen.scale(devicePixelRatio, devicePixelRatio);
      pen.font = `600 ${0.85 * this.em}px system-ui, sans-serif`;
      pen.textBaseline = "middle";
      pen.textAlign = "center";
    }
    const widestTick = Math.max(...this.board.axes.map((axis) => this.widestText(axis)));
    const left = 2.1 * this.em + widestTick;
    const box = {
      left,
      top: 1,
      width: Math.max(1, this.width - left - 1),
      height: Math.max(1, this.height - 2.7 * this.em),
    };
    const centre = this.ends.map(([low, high]) => (low + high) / 2);
    const spans = this.ends.map(([low, high]) => high - low);
    this.view = new View(box, centre, spans);
    this.groundKey = null;
    this.drawDots();
  }

  widestText({ texts }) {
    return Math.max(...texts.map((text) => this.ground.measureText(text).width));
  }

  placesAt(pixel) {
    return this.view.values(pixel).map((value, axis) => placeOf(this.board.axes[axis], value));
  }

  // `answer` is null while it is hidden.
  draw(state, answer) {
    const hasRegions = state.regions && answer !== null;
    const groundKey = hasRegions ? `${state.k} ${state.distance}` : "";
    if (groundKey !== this.groundKey) {
      this.groundKey = groundKey;
      this.ground.clearRect(0, 0, this.width, this.height);
      this.drawAxes();
      if (hasRegions) this.drawRegions(state);
      this.ground.drawImage(this.dots.canvas, 0, 0, this.width, this.height);
    }
    this.figure.clearRect(0, 0, this.width, this.height);
    const point = pointAt(this.board, state.places);
    if (answer) this.drawAnswer(point, answer, this.board.distances[state.distance].outline);
    else this.drawNewcomer(this.view.pixel(point), PAPER);
  }

  // The ground

  drawDots() {
    const { dotsAcross, dotsUp, dotCodes, dotPlaces } = this.board.arrays;
    const radius = this.em * Math.min(0.5, Math.max(0.11, 1.3 / dotCodes.length ** 0.25)); // smaller as they crowd
    const edge = radius > 0.2 * this.em ? PAPER : null;
    dotCodes.forEach((code, dot) => {
      const shares = [dotsAcross[dot] / dotPlaces[0], dotsUp[dot] / dotPlaces[0]];
      const values = this.ends.map(([low, high], axis) => low + shares[axis] * (high - low));
      drawMark(this.dots, this.board.classes[code], this.view.pixel(values), radius, edge);
    });
    this.dotRadius = radius;
  }

  drawAxes() {
    const { board, ground: pen, view, em } = this;
    const { left, top, width, height } = view.box;
    const widestTick = this.widestText(board.axes[0]);
    const apart = Math.max(2.5 * em, widestTick + em);
    const [from, to] = [0, 1].map((end) => view.pixel(this.ends.map((ends) => ends[end])));
    pen.fillStyle = OUT_OF_REACH;
    pen.fillRect(left, top, width, height);
    pen.clearRect(...from, to[0] - from[0], to[1] - from[1]);
    const rule = (...line) => {
      pen.fillStyle = RULING;
      pen.fillRect(...line);
      pen.fillStyle = FAINT_INK;
    };
    for (const value of view.ticks(0, apart)) {
      const [x] = view.pixel([value, 0]);
      rule(x - 0.5, top, 1, height);
      if (x + widestTick / 2 < this.width) pen.fillText(numberText(board, value), x, top + height + 0.8 * em);
    }
    pen.textAlign = "right";
    for (const value of view.ticks(1, apart)) {
      const [, y] = view.pixel([0, value]);
      rule(left, y - 0.5, width, 1);
      if (y > em / 2) pen.fillText(numberText(board, value), left - 0.4 * em, y, left - 1.6 * em);
    }
    pen.textAlign = "center";
    pen.strokeStyle = FAINT_INK;
    pen.strokeRect(left, top, width, height);
    pen.fillStyle = INK;
    pen.fillText(board.axes[0].name, left + width / 2, top + height + 2 * em, width);
    pen.save();
    pen.rotate(-Math.PI / 2);
    pen.fillText(board.axes[1].name, -top - height / 2, 0.6 * em, height);
    pen.restore();
  }

  // A cell around each point of the grid, in its winner's colour. Cells end on whole pixels, or seams would show.
  drawRegions({ k, distance }) {
    const { board, ground: pen, view } = this;
    const [xs, ys] = board.axes.map(({ values }, axis) => {
      const edges = [...values.map((value, at) => (value + (values[at - 1] ?? value)) / 2), values.at(-1)];
      return edges.map((edge) => Math.round(view.pixel([edge, edge])[axis] * devicePixelRatio) / devicePixelRatio);
    });
    pen.save();
    pen.globalAlpha = REGION_OPACITY;
    for (let across = 0; across < xs.length - 1; across++) {
      const winners = board.axes[1].values.map((_, up) => winnerOf(board, { places: [across, up], k, distance }));
      let from = 0;
      winners.forEach((winner, up) => {
        if (winner === winners[up + 1]) return;
        pen.fillStyle = winner.colour;
        pen.fillRect(xs[across], ys[from], xs[across + 1] - xs[across], ys[up + 1] - ys[from]);
        from = up + 1;
      });
    }
    pen.restore();
  }

  // The figure

  drawAnswer(point, answer, outline) {
    const reach = answer.neighbours.at(-1).length;
    const places = new Set(answer.neighbours.map((row) => `${row.values}`));
    const needed = ROOM_A_NEIGHBOUR * this.em * Math.sqrt(places.size);
    const isCramped = reach > 0 && reach * this.view.scale < needed;
    this.drawNeighbours(this.view, point, answer, outline, reach, !isCramped);
    this.drawNewcomer(this.view.pixel(point), answer.winner.colour);
    if (!isCramped) return;
    const magnifier = this.drawMagnifier(point, reach);
    this.drawNeighbours(magnifier, point, answer, outline, reach, true);
    this.drawNewcomer(magnifier.pixel(point), answer.winner.colour);
  }

  // An empty frame, on the side where the newcomer is not.
  drawMagnifier(point, reach) {
    const { figure: pen, view, em } = this;
    const { left, top, width, height } = view.box;
    const side = Math.min(Math.max(MAGNIFIER_SHARE * Math.min(width, height), 10 * em), 0.47 * width);
    const isOnLeft = view.pixel(point)[0] > view.middle[0];
    const box = { left: isOnLeft ? left : left + width - side, top, width: side, height: side };
    pen.fillStyle = PAPER;
    pen.fillRect(box.left, top, side, side);
    pen.strokeStyle = INK;
    pen.lineWidth = 1;
    pen.strokeRect(box.left, top, side, side);
    pen.fillStyle = FAINT_INK;
    const label = this.board.says.magnified;
    pen.fillText(label, box.left + pen.measureText(label).width / 2 + 0.4 * em, top + side - 0.6 * em);
    const span = (2 * reach * side) / Math.max(side - 3 * em, 1); // leaves room for the numbers
    return new View(box, point, [span, span]);
  }

  drawNeighbours(view, point, answer, outline, reach, inFull) {
    const { figure: pen, em } = this;
    const { left, top, width, height } = view.box;
    const centre = view.pixel(point);
    pen.save();
    pen.beginPath();
    pen.rect(left, top, width, height);
    pen.clip();
    this.drawOutline(centre, reach * view.scale, outline);
    if (inFull) {
      const radius = Math.max(this.dotRadius, 0.33 * em);
      const pixels = answer.neighbours.map((row) => view.pixel(row.values));
      pen.lineWidth = 0.06 * em;
      pen.strokeStyle = FAINT_INK;
      pen.beginPath();
      for (const pixel of pixels) {
        pen.moveTo(...centre);
        pen.lineTo(...pixel);
      }
      pen.stroke();
      pen.setLineDash([0.2 * em, 0.15 * em]);
      pen.strokeStyle = INK;
      for (const row of answer.tiedOut) {
        pen.beginPath();
        pen.arc(...view.pixel(row.values), 1.8 * radius, 0, 2 * Math.PI);
        pen.stroke();
        drawMark(pen, row.kind, view.pixel(row.values), radius);
      }
      pen.setLineDash([]);
      const piles = pilesOf(answer.neighbours, pixels);
      for (const { pixel, kinds } of piles) {
        for (const [at, kind] of [...kinds].entries()) {
          const aside = (at - (kinds.size - 1) / 2) * FAN * radius;
          drawMark(pen, kind, [pixel[0] + aside, pixel[1]], radius, INK);
        }
      }
      this.drawNumbers(piles, centre, radius);
    }
    pen.restore();
  }

  drawOutline([x, y], radius, outline) {
    const pen = this.figure;
    pen.beginPath();
    for (const [across, up] of outline) pen.lineTo(x + radius * across, y + radius * up);
    pen.closePath();
    pen.fillStyle = `${INK}0d`;
    pen.fill();
    pen.strokeStyle = INK;
    pen.lineWidth = 0.1 * this.em;
    pen.stroke();
  }

  // Each pile's label takes the first spot where it covers nothing.
  drawNumbers(piles, centre, radius) {
    const { figure: pen, em } = this;
    const taken = [
      [...centre, 0.7 * em, 0.7 * em],
      ...piles.map(({ pixel }) => [...pixel, 0.7 * radius, 0.7 * radius]),
    ];
    const isFree = ([x, y, halfWidth, halfHeight]) =>
      taken.every((box) => Math.abs(x - box[0]) >= halfWidth + box[2] || Math.abs(y - box[1]) >= halfHeight + box[3]);
    pen.lineWidth = 0.25 * em;
    pen.lineJoin = "round";
    pen.strokeStyle = PAPER;
    pen.fillStyle = INK;
    for (const { pixel, ranks } of piles) {
      const text = ranks.length > 3 ? `${ranks[0]}…${ranks.at(-1)}` : ranks.join("·");
      const [x, y] = pixel;
      const half = [pen.measureText(text).width / 2 + 1, 0.4 * em];
      const boxes = SPOTS.map(([dx, dy]) => [
        x + dx * (radius + half[0] + 1),
        y + dy * (radius + half[1] + 2),
        ...half,
      ]);
      const box = boxes.find(isFree) ?? boxes[0];
      taken.push(box);
      pen.strokeText(text, box[0], box[1]);
      pen.fillText(text, box[0], box[1]);
    }
  }

  drawNewcomer(pixel, colour) {
    drawMark(this.figure, { shape: "star", colour }, pixel, 0.7 * this.em, INK);
  }
}
