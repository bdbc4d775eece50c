// The plane's three canvases: what they look at, and which of them needs drawing again.

import { board } from "./content.js";
import { drawFigure } from "./figure.js";
import { drawAxes, drawDots, paintRegions, upTicks } from "./ground.js";
import { drawMark } from "./marks.js";
import { byId } from "./panel.js";
import { View } from "./view.js";
import { numberText } from "./words.js";

export const MOST_ZOOM = 2 ** 12; // enough to part the closest of 100,000 rows

export class Plane {
  last = new Map(); // for each step of the drawing, what it was last done with

  hasChanged(step, ...inputs) {
    const before = this.last.get(step);
    this.last.set(step, inputs);
    return !before || inputs.some((input, at) => input !== before[at]);
  }

  // After a change of size or of theme.
  forget() {
    this.last.clear();
  }

  // The view holds still during a gesture, or the plane would slide from under the finger.
  draw(state, scene) {
    const { shown, isScaled, zoom, isDragging, dragged } = state;
    const isLost = !this.view?.holds(this.view.pixel(scene.point), zoom > 1 ? this.look.em : 0);
    if (!isDragging && (this.hasChanged("view", shown, isScaled, zoom, state.restorals) || isLost))
      this.aim(state, scene);
    const { view, look } = this;
    const rows = scene.space.rows;

    if (this.hasChanged("ground", view, dragged ? dragged.number : rows)) {
      const pen = this.cleared("ground");
      drawAxes(
        pen,
        view,
        shown.map((place) => board.measures[place].name),
        look,
      );
      this.dots = drawDots(
        pen,
        view,
        rows.filter((row) => row.number !== dragged?.number),
        look,
      );
    }
    const pen = this.cleared("figure");
    const held = dragged && rows.find((row) => row.number === dragged.number);
    if (held) drawMark(pen, board.classes[held.label], view.pixel(held.values), look.em / 2, look.ink, 2);
    const spots = held ? [...this.dots.spots, view.pixel(held.values)] : this.dots.spots;
    drawFigure(pen, view, { ...this.dots, spots }, scene, look);

    const hasRegions = state.hasRegions && !state.isHidden;
    if (this.hasChanged("areas", view, hasRegions)) byId("areas").width = 0; // which wipes it
    if (this.hasChanged("regions", view, hasRegions, scene.space, state.k)) {
      this.stopRegions?.();
      this.stopRegions = hasRegions ? paintRegions(byId("areas"), view, scene.space, state.k) : null;
    }
  }

  aim({ zoom }, { space, point }) {
    const style = getComputedStyle(byId("plane"));
    const isForced = matchMedia("(forced-colors: active)").matches;
    const colour = (name) => (isForced ? style.color : style.getPropertyValue(`--${name}`));
    const em = Number.parseFloat(style.fontSize);
    this.look = { em, font: `${em}px ${style.fontFamily}`, ink: style.color, paper: style.backgroundColor };
    for (const name of ["faint", "edge", "gold"]) this.look[name] = colour(name);

    const points = [point, ...space.rows.map((row) => row.values)];
    const units = [0, 1].map((axis) => space.spans?.[axis] || 1);
    const { clientWidth, clientHeight } = byId("plane");
    this.size = [clientWidth, clientHeight]; // asking at each frame would lay the page out twice
    const viewFrom = (left) => {
      const box = { left, top: 0.6 * em, width: clientWidth - left - em, height: clientHeight - 3.1 * em };
      const whole = View.around(box, points, units);
      return zoom > 1 ? whole.zoomed(point, zoom) : whole;
    };
    const pen = Object.assign(byId("ground").getContext("2d"), { font: this.look.font });
    const widths = upTicks(viewFrom(3 * em), this.look).map((value) => pen.measureText(numberText(value)).width);
    this.view = viewFrom(Math.min(Math.max(em, ...widths) + 1.9 * em, clientWidth / 2));
  }

  cleared(id) {
    const canvas = byId(id);
    const [width, height] = this.size.map((side) => Math.round(side * devicePixelRatio));
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    const pen = canvas.getContext("2d");
    pen.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
    pen.clearRect(0, 0, ...this.size);
    return pen;
  }
}
