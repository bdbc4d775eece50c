// The sliders, fields, menus and buttons. Each asks for a change, and is then shown as the state has it.

import { hasAllMeasures } from "./address.js";
import { board, EVERY_MEASURE, TABLE } from "./content.js";
import { onSlide } from "./gestures.js";
import { byId, element } from "./panel.js";
import { MOST_ZOOM } from "./plane.js";
import { mostK, state } from "./state.js";
import { numberIn, numberText, say, tidy } from "./words.js";

const WIDEST_FIELD = 10; // digits
const pairs = [...byId("pair").children].map(({ children: [menu, field] }) => ({ menu, field }));
const sliders = [];

export function connectControls(change) {
  const setValue = (place, value) => change({ point: state.point.map((old, at) => (at === place ? value : old)) });

  function connectField(field, placeNow) {
    field.addEventListener(
      "input",
      () => Number.isNaN(numberIn(field.value)) || setValue(placeNow(), numberIn(field.value)),
    );
    field.addEventListener("change", () => {
      if (!Number.isNaN(numberIn(field.value))) return;
      field.value = numberText(state.point[placeNow()]);
      change({
        notice: say("board.says.bad_number", { measure: board.measures[placeNow()].name, value: field.value }),
      });
    });
  }

  for (const [place, { name, low, high, step }] of board.measures.slice(0, board.mostSliders).entries()) {
    const [min, max] = [Math.floor, Math.ceil]
      .map((round, end) => round(tidy([low, high][end] / step)) * step)
      .map(tidy);
    const range = Object.assign(element("input"), { type: "range", min, max, step });
    const field = Object.assign(element("input"), { type: "text", size: 4 });
    onSlide(range, (value) => setValue(place, value));
    connectField(field, () => place);
    byId("sliders").append(element("label", "", element("span", "", name), range), field);
    sliders.push({ range, field });
  }
  for (const [axis, { menu, field }] of pairs.entries()) {
    menu.append(...board.measures.map(({ name }, place) => new Option(name, place)));
    menu.addEventListener("change", () => change({ shown: pairWith(axis, Number(menu.value)), zoom: 1 }));
    connectField(field, () => state.shown[axis]);
  }
  byId("distance").append(...board.distances.map(({ name, key }) => new Option(name, key)));
  byId("distance").addEventListener("change", ({ target }) => change({ distance: target.value }));
  byId("added-class").append(...board.classes.map(({ name }, label) => new Option(name, label)));
  byId("tools").addEventListener("change", ({ target }) => change({ tool: target.value }));
  onSlide(byId("k"), (k) => change({ k }));

  const buttons = {
    scale: () => ({ isScaled: !state.isScaled }),
    regions: () => ({ hasRegions: !state.hasRegions }),
    hide: () => ({ isHidden: !state.isHidden }),
    two: () => ({ shown: state.shown.length === 2 ? EVERY_MEASURE : board.bestPair }),
    restore: () => ({ table: TABLE, restorals: state.restorals + 1 }),
    "zoom-in": () => ({ zoom: state.zoom * 2 }),
    "zoom-out": () => ({ zoom: state.zoom / 2 }),
  };
  for (const [id, changes] of Object.entries(buttons)) byId(id).addEventListener("click", () => change(changes()));
}

// Choosing the other axis's measure swaps the two.
function pairWith(axis, place) {
  const other = state.shown[1 - axis] === place ? state.shown[axis] : state.shown[1 - axis];
  return axis === 0 ? [place, other] : [other, place];
}

function showField(field, place) {
  const { name, low } = board.measures[place];
  const isBeingTyped = field === document.activeElement && numberIn(field.value) === state.point[place];
  if (!isBeingTyped) field.value = numberText(state.point[place]);
  field.style.minWidth = `${Math.min(field.value.length, WIDEST_FIELD) + 2}ch`;
  field.setAttribute("aria-label", name);
  field.inputMode = low < 0 ? "text" : "decimal"; // a phone's keypad has no minus
}

export function showControls() {
  const hasPlane = state.shown.length === 2;
  document.body.classList.toggle("with-plane", hasPlane);
  for (const id of ["picture", "pair", "tools", "regions"]) byId(id).hidden = !hasPlane;
  byId("sliders").hidden = hasPlane;
  byId("two").hidden = !hasAllMeasures;
  byId("added-class").hidden = !hasPlane || state.tool !== "add";

  for (const [at, place] of state.shown.entries()) {
    const { menu, range, field } = (hasPlane ? pairs : sliders)[at];
    (menu ?? range).value = hasPlane ? place : state.point[place];
    showField(field, place);
  }
  Object.assign(byId("k"), { max: mostK(), value: state.k });
  byId("k-value").textContent = state.k;
  byId("distance").value = state.distance;
  byId("scale").setAttribute("aria-pressed", state.isScaled);
  byId("regions").setAttribute("aria-pressed", state.hasRegions);
  byId("two").setAttribute("aria-pressed", hasPlane);
  byId("hide").textContent = say(state.isHidden ? "board.says.reveal" : "board.says.hide");
  byId("regions").disabled = state.isHidden;
  byId("restore").disabled = state.table === TABLE;
  byId("zoom-in").disabled = state.zoom >= MOST_ZOOM;
  byId("zoom-out").disabled = state.zoom <= 1;
}
