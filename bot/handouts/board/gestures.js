// Fingers, the mouse and the keyboard, on the plane and on the sliders. A swipe that scrolls changes nothing.

import { byId } from "./panel.js";
import { state, tableWithAdded, tableWithMoved, withShown } from "./state.js";
import { say, tidy } from "./words.js";

const REACH = 24; // pixels: what a fingertip covers around its centre
const SLIP = 8; // pixels that a finger may move before it is clear which way it goes
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowDown: [0, -1], ArrowUp: [0, 1] };
const LONG_STRIDE = 10; // steps, with Shift

// A browser moves a slider as soon as it is touched. That only counts once the finger goes sideways, or is lifted.
export function onSlide(input, slideTo) {
  let touch = null;
  input.addEventListener("pointerdown", ({ pointerType, clientX, clientY }) => {
    touch = pointerType === "mouse" ? null : { clientX, clientY, value: input.value };
  });
  input.addEventListener("input", () => {
    if (!touch) return slideTo(input.valueAsNumber);
    touch.wanted = input.valueAsNumber;
    input.value = touch.value;
  });
  const accept = () => {
    const wanted = touch?.wanted;
    touch = null;
    if (wanted !== undefined) slideTo(wanted);
  };
  input.addEventListener("pointermove", ({ clientX, clientY }) => {
    if (touch && Math.abs(clientX - touch.clientX) > Math.max(SLIP, Math.abs(clientY - touch.clientY))) accept();
  });
  input.addEventListener("pointerup", accept);
  input.addEventListener("keydown", () => {
    touch = null;
  });
}

// `scene()` gives what is drawn now.
export function onPlane(plane, scene, change) {
  const canvas = byId("figure");
  const spotOf = ({ clientX, clientY }) => {
    const { left, top } = canvas.getBoundingClientRect();
    return [clientX - left, clientY - top];
  };
  const pixelsTo = (values, [x, y]) => Math.hypot(...plane.view.pixel(values).map((at, axis) => at - [x, y][axis]));

  function rowAt(spot) {
    const closest = scene().space.rows.reduce((a, b) => (pixelsTo(b.values, spot) < pixelsTo(a.values, spot) ? b : a));
    return pixelsTo(closest.values, spot) <= REACH ? closest : null;
  }

  function isOnSomethingToDrag(spot) {
    if (state.tool === "newcomer") return pixelsTo(scene().point, spot) <= 1.5 * REACH;
    return state.tool === "move" && Boolean(rowAt(spot));
  }

  function dragTo(spot) {
    const values = plane.view.snapped(spot);
    change(
      state.dragged
        ? { table: tableWithMoved(state.dragged.number, values) }
        : { point: withShown(state.point, values) },
    );
  }

  function tap(spot, values) {
    if (state.tool === "newcomer") change({ point: withShown(state.point, values) });
    if (state.tool === "add") change({ table: tableWithAdded(Number(byId("added-class").value), values) });
    const removed = state.tool === "remove" && rowAt(spot);
    if (removed && state.table.length === 1) change({ notice: say("board.says.last_row") });
    else if (removed) change({ table: state.table.filter((row) => row.number !== removed.number) });
  }

  // A finger on something to drag holds the page still. Anywhere else, it scrolls or taps.
  canvas.addEventListener("touchstart", (event) => state.isDragging && event.preventDefault(), { passive: false });
  canvas.addEventListener("pointerdown", (event) => {
    const spot = spotOf(event);
    const isPlacing = event.pointerType === "mouse" && state.tool === "newcomer" && plane.view.holds(spot);
    if (event.button !== 0 || !event.isPrimary || !(isPlacing || isOnSomethingToDrag(spot))) return;
    canvas.setPointerCapture(event.pointerId);
    change({ isDragging: true, dragged: state.tool === "move" ? rowAt(spot) : null });
    if (isPlacing) dragTo(spot);
  });
  canvas.addEventListener("pointermove", (event) => state.isDragging && event.isPrimary && dragTo(spotOf(event)));
  canvas.addEventListener("pointerup", (event) => {
    const spot = spotOf(event);
    if (!state.isDragging && event.button === 0 && plane.view.holds(spot)) tap(spot, plane.view.snapped(spot));
  });
  canvas.addEventListener("lostpointercapture", () => state.isDragging && change({ isDragging: false, dragged: null }));
  canvas.addEventListener("keydown", (event) => {
    const { point } = scene();
    if (event.key === "Enter") tap(plane.view.pixel(point), point);
    if (!ARROWS[event.key] || event.altKey) return;
    event.preventDefault();
    const stride = event.shiftKey ? LONG_STRIDE : 1;
    const moved = point.map((value, axis) => {
      const [step, way] = [plane.view.step(axis), ARROWS[event.key][axis]];
      return way ? tidy((Math.round(value / step) + way * stride) * step) : value;
    });
    change({ point: withShown(state.point, moved) });
  });
}
