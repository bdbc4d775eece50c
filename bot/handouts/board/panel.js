// The answer in words. Text goes into the page as text, never as markup.

import { lengthTexts, workedOut } from "./arithmetic.js";
import { board, TABLE } from "./content.js";
import { markElement } from "./marks.js";
import { speech } from "./speech.js";
import { numberText, say } from "./words.js";

const TIED_LISTED = 5; // the others are counted
const CLASSES_IN_LEGEND = 12; // as many as have a shape of their own
const LONG_NAME = 18; // letters: a longer name is written smaller, or cut short, to leave the list its room

export function byId(id) {
  return document.getElementById(id);
}

export function element(tag, className = "", ...children) {
  const made = Object.assign(document.createElement(tag), { className });
  made.append(...children);
  return made;
}

export function showLegend() {
  const listed = board.classes.slice(0, CLASSES_IN_LEGEND);
  byId("legend").append(...listed.map((kind) => element("li", "", markElement(kind), kind.inLegend)));
  const count = board.classes.length - listed.length;
  if (count) byId("legend").append(element("li", "", say("board.says.more_classes", { count })));
}

// `verdict` is null while it is hidden: the page then holds nothing of it.
export function showAnswer({ shown, k }, scene) {
  const { verdict, point } = scene;
  const { votes = [], neighbours = [], margin } = verdict ?? {};
  const ranked = votes.map(([label]) => board.classes[label]);
  const hesitation = board.hesitations[k - 1][margin];

  const [output, name] = [document.querySelector("output"), ranked[0]?.name ?? ""];
  if (output.textContent !== name) output.textContent = name; // a screen reader says each change aloud
  output.classList.toggle("long", name.length > LONG_NAME);
  byId("verdict").style.setProperty("--winner", ranked[0]?.colour ?? "");
  byId("winner-mark").replaceChildren(verdict ? markElement(ranked[0]) : "?");
  byId("guess").hidden = Boolean(verdict);
  byId("votes").replaceChildren(...votes.map(([label, count]) => tallyLine(board.classes[label], count, k)));
  byId("line").textContent = verdict ? speech(shown, point, ranked, hesitation, neighbours[0].row) : "";
  byId("hesitation").textContent = verdict ? say(`verdict.hesitation.${hesitation}`, { margin, k }) : "";
  byId("ties").textContent = verdict ? tiesText(verdict) : "";
  showNeighbours(k, scene);
}

function tallyLine(kind, count, k) {
  const line = element("li", "", markElement(kind), element("span", "kind", kind.name), element("b", "count", count));
  line.style.setProperty("--share", `${(100 * count) / k}%`);
  line.style.setProperty("--colour", kind.colour);
  return line;
}

function tiesText({ tiedOut, contenders }) {
  const called = ({ name, inList, inSentence }) =>
    name.length > LONG_NAME ? inList : (inSentence.phrase ?? inSentence);
  const names = contenders.map((label) => called(board.classes[label]));
  const labels = [...names.sort().slice(0, TIED_LISTED), ...(names.length > TIED_LISTED ? ["…"] : [])].join(", ");
  const others = names.length ? say("why.contenders", { labels }) : "";
  if (!tiedOut.length) return others;
  return `${say("board.says.tied", { count: tiedOut.length })} ${others || say("board.says.no_contender")}`;
}

function showNeighbours(k, { space, point, verdict, picked }) {
  const listed = verdict ? [...verdict.neighbours, ...verdict.tiedOut.slice(0, TIED_LISTED)] : [];
  const lengths = lengthTexts(listed.map(({ distance }) => distance));
  const lines = listed.map(({ row }, at) => {
    const line = rowLine(row, at < k ? at + 1 : "=", lengths[at], row === picked);
    if (row !== picked) return [line];
    const cell = Object.assign(element("td", "", workedOut(space, point, row.values, lengths[at])), { colSpan: 4 });
    return [line, element("tr", "worked", cell)];
  });
  byId("neighbours").replaceChildren(...lines.slice(0, k).flat());
  byId("tied").replaceChildren(...lines.slice(k).flat());
  if (!picked) byId("lists").scrollTop = byId("lists").scrollHeight; // the k-th and its ties stay in view
}

function rowLine({ name, number, label, values }, rank, length, isPicked) {
  const key = number > TABLE.length ? "board.says.added" : `row.${name ? "named" : "unnamed"}`;
  const called = element("span", "name", say(key, { name, row: number }));
  const place = element("span", "values", `(${values.map(numberText).join(say("argument_separator"))})`);
  const title = `${called.textContent} ${place.textContent}`;
  const button = Object.assign(element("button", "", called, " ", place), { type: "button", title });
  button.setAttribute("aria-expanded", isPicked);
  const kind = board.classes[label];
  const cells = [
    element("td", "rank", rank),
    element("td", "", button),
    element("td", "kind", markElement(kind), kind.inList),
  ];
  const line = element("tr", "", ...cells, element("td", "length", length));
  line.dataset.row = number;
  return line;
}
