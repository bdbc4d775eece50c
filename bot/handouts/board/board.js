// The page: every change goes through `change`, which shows everything again from the state.

import { readAddress, writeAddress } from "./address.js";
import { connectControls, showControls } from "./controls.js";
import { onPlane } from "./gestures.js";
import { byId, showAnswer, showLegend } from "./panel.js";
import { Plane } from "./plane.js";
import { currentScene, mostK, state } from "./state.js";
import { say } from "./words.js";

const TEXT_SHARE = 0.0255; // of the screen's height: what the back row can read
const TEXT_ON_A_PHONE = 16; // pixels
const TEXT_ON_A_DESK = 18; // pixels: that share of the smallest projector, 720 high
const DESK_WIDTH = 900; // pixels: no phone is wider, even sideways
const ROOMY = [46, 31]; // the width and the height, in ems, that show everything at once
const ADDRESS_DELAY = 200; // milliseconds: browsers limit how often an address may change

const plane = new Plane();
const firstPixelRatio = devicePixelRatio;
let shownScene;
let addressTimer;

function show() {
  state.k = Math.min(state.k, mostK());
  shownScene = currentScene();
  showControls();
  const hasPlane = state.shown.length === 2;
  if (hasPlane) plane.draw(state, shownScene);
  showAnswer(state, shownScene);

  const isAtRest = !hasPlane || state.tool === "newcomer";
  const remark = (hasPlane && plane.view.isStretched && "stretched") || (state.isScaled && "scaled");
  const hint = (isAtRest && remark) || `tool.${hasPlane ? state.tool : "sliders"}`;
  byId("notice").textContent = state.notice;
  byId("hint").textContent = state.notice ? "" : say(`board.says.${hint}`);
}

function change(changes) {
  Object.assign(state, { notice: "" }, changes);
  show();
  clearTimeout(addressTimer);
  if (!state.isDragging) addressTimer = setTimeout(() => writeAddress(state), ADDRESS_DELAY);
}

function followAddress() {
  clearTimeout(addressTimer);
  const { question, isExact } = readAddress(location.hash);
  Object.assign(state, question, { zoom: 1, picked: null, notice: isExact ? "" : say("board.says.bad_address") });
  if (!isExact) writeAddress(state);
  plane.forget();
  show();
}

// Sizes in vh would undo the browser's zoom, which shows as a change in the pixel ratio.
function fitText() {
  const zoom = Math.max(1, devicePixelRatio / firstPixelRatio);
  const size = innerWidth < DESK_WIDTH ? TEXT_ON_A_PHONE : TEXT_ON_A_DESK;
  const isWide = innerWidth * zoom >= DESK_WIDTH;
  const em = Math.max(size, isWide && innerWidth > innerHeight ? TEXT_SHARE * (innerHeight * zoom) : 0);
  document.documentElement.style.fontSize = `${em}px`;
  document.body.classList.toggle("roomy", innerWidth >= ROOMY[0] * em && innerHeight >= ROOMY[1] * em);
}

function redraw() {
  fitText();
  plane.forget();
  show();
}

byId("no-script").remove();
document.querySelector("main").hidden = false;
fitText();
showLegend();
connectControls(change);
onPlane(plane, () => shownScene, change);
byId("lists").addEventListener("click", ({ target }) => {
  const number = Number(target.closest("[data-row]")?.dataset.row);
  change({ picked: number === state.picked ? null : number });
  document.querySelector(".worked")?.scrollIntoView({ block: "nearest" });
  document.querySelector(`[data-row="${number}"] button`)?.focus({ preventScroll: true });
});
followAddress();
addEventListener("hashchange", followAddress);
addEventListener("resize", redraw);
new ResizeObserver(redraw).observe(byId("plane"));
for (const theme of ["prefers-color-scheme: dark", "forced-colors: active"]) {
  matchMedia(`(${theme})`).addEventListener("change", redraw);
}
