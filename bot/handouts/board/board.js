// The controls, and the state that they change. Every change draws the whole page again from that state.

import { readAddress, writeAddress } from "./address.js";
import { answerTo, unpack } from "./answers.js";
import { byId, element, showAnswer, showTable } from "./panel.js";
import { Plane } from "./plane.js";

const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowDown: [0, -1], ArrowUp: [0, 1] };
const LONG_STRIDE = 10; // steps, with Shift

class Page {
  constructor(board) {
    this.board = board;
    this.plane = board.axes.length === 2 ? new Plane(board, byId("ground"), byId("figure")) : null;
    document.body.className = this.plane ? "with-plane" : "with-sliders";
    byId("picture").hidden = byId("regions").hidden = !this.plane;
    byId("waiting").hidden = true;
    document.querySelector("main").hidden = false;
    showTable(board);

    this.sliders = board.axes.map((axis, at) => this.addSlider(axis, at));
    this.radios = board.distances.map((distance, at) => this.addRadio(distance, at));
    byId("k").max = board.mostK;
    byId("k").addEventListener("input", (event) => this.change({ k: event.target.valueAsNumber }));
    byId("regions").addEventListener("click", () => this.change({ regions: !this.state.regions }));
    byId("hide").addEventListener("click", () => this.change({ hidden: !this.state.hidden }));
    // Browsers limit how often an address may change, so it waits for the end of each gesture.
    for (const end of ["change", "click", "pointerup", "keyup"]) addEventListener(end, () => this.keepInAddress());
    addEventListener("hashchange", () => this.followAddress());
    if (this.plane) this.addPlane(byId("figure"));
    this.followAddress();
  }

  addSlider({ name, values }, axis) {
    const input = Object.assign(document.createElement("input"), { type: "range", min: 0, max: values.length - 1 });
    input.addEventListener("input", () => {
      this.change({ places: this.state.places.map((place, at) => (at === axis ? input.valueAsNumber : place)) });
    });
    const value = element("b", "");
    byId("measures").append(element("label", "slider", element("span", "", name), input, value));
    return { input, value };
  }

  addRadio({ name }, distance) {
    const input = Object.assign(document.createElement("input"), { type: "radio", name: "distance" });
    input.addEventListener("change", () => this.change({ distance }));
    byId("distances").append(element("label", "", input, element("span", "", name)));
    return input;
  }

  addPlane(canvas) {
    const follow = (event) => this.change({ places: this.plane.placesAt([event.offsetX, event.offsetY]) });
    canvas.addEventListener("pointerdown", (event) => {
      if (event.button !== 0) return;
      canvas.setPointerCapture(event.pointerId);
      follow(event);
    });
    canvas.addEventListener("pointermove", (event) => canvas.hasPointerCapture(event.pointerId) && follow(event));
    canvas.addEventListener("keydown", (event) => {
      if (!ARROWS[event.key] || event.altKey) return;
      event.preventDefault();
      const places = this.state.places.map((place, axis) => {
        const moved = place + ARROWS[event.key][axis] * (event.shiftKey ? LONG_STRIDE : 1);
        return Math.min(Math.max(moved, 0), this.board.axes[axis].values.length - 1);
      });
      this.change({ places });
    });
    this.plane.fit();
    new ResizeObserver(() => {
      if (canvas.clientWidth === this.plane.width && canvas.clientHeight === this.plane.height) return;
      this.plane.fit();
      this.show();
    }).observe(canvas);
  }

  followAddress() {
    const { state, isExact } = readAddress(this.board, location.hash);
    this.state = state;
    byId("notice").textContent = isExact ? "" : this.board.says.badAddress;
    if (!isExact) writeAddress(this.board, state);
    this.show();
  }

  change(changes) {
    Object.assign(this.state, changes);
    this.isChanged = true;
    byId("notice").textContent = "";
    this.show();
  }

  keepInAddress() {
    if (this.isChanged) writeAddress(this.board, this.state);
    this.isChanged = false;
  }

  show() {
    const { board, state } = this;
    for (const [axis, { input, value }] of this.sliders.entries()) {
      input.value = state.places[axis];
      value.textContent = board.axes[axis].texts[state.places[axis]];
      input.setAttribute("aria-valuetext", value.textContent);
    }
    byId("k").value = byId("k-value").textContent = state.k;
    this.radios[state.distance].checked = true;
    byId("regions").setAttribute("aria-pressed", state.regions);
    byId("regions").disabled = state.hidden;
    byId("hide").textContent = state.hidden ? board.says.reveal : board.says.hide;
    document.body.classList.toggle("guessing", state.hidden);

    const answer = state.hidden ? null : answerTo(board, state);
    showAnswer(board, state, answer);
    this.plane?.draw(state, answer);
  }
}

new Page(await unpack(byId("content").textContent));
