// The answer in words. Text goes into the page as text, never as markup.

import { markElement } from "./marks.js";
import { numberText } from "./view.js";

export function byId(id) {
  return document.getElementById(id);
}

export function element(tag, className, ...children) {
  const made = document.createElement(tag);
  made.className = className;
  made.append(...children);
  return made;
}

export function showTable(board) {
  document.title = `${board.title} · ${board.table}`;
  byId("title").textContent = board.title;
  byId("table").textContent = board.table;
  byId("notes").textContent = board.notes.join(" ");
  const kinds = board.classes.slice(0, board.legend.count);
  byId("legend").append(...kinds.map((kind) => element("li", "", markElement(kind), kind.name)));
  if (board.legend.more) byId("legend").append(element("li", "", board.legend.more));
}

// `answer` is null while it is hidden: the page then holds nothing of it.
export function showAnswer(board, state, answer) {
  const { winner, tallies = [], neighbours = [], tiedOut = [], tiedCount } = answer ?? {};
  const output = document.querySelector("output");
  const name = winner?.name ?? "";
  if (output.textContent !== name) output.textContent = name; // a screen reader says each change aloud
  byId("verdict").style.setProperty("--winner", winner?.colour ?? "");
  byId("winner-mark").replaceChildren(winner ? markElement(winner) : "?");
  byId("guess").hidden = Boolean(answer);
  byId("line").textContent = answer?.line ?? "";
  byId("hesitation").textContent = answer?.hesitation ?? "";
  byId("votes").replaceChildren(...tallies.map((tally) => tallyLine(tally, state.k)));

  const { fullName } = board.distances[state.distance];
  byId("heading").replaceChildren(board.headings[state.k - 1], element("small", "", fullName));
  byId("neighbours").replaceChildren(...neighbours.map((row, seat) => rowLine(board, row, seat + 1)));
  byId("tied").replaceChildren(...tiedOut.map((row) => rowLine(board, row, "=")));
  if (tiedCount > tiedOut.length) byId("tied").append(element("li", "more", "…"));
  byId("ties").textContent = answer?.ties ?? "";
}

function tallyLine({ kind, count }, k) {
  const bar = element("span", "bar");
  bar.style.setProperty("--share", `${(100 * count) / k}%`);
  bar.style.setProperty("--colour", kind.colour);
  return element("li", "", markElement(kind), element("span", "kind", kind.name), bar, element("b", "count", count));
}

function rowLine(board, row, rank) {
  const values = `(${row.values.map((value) => numberText(board, value)).join(board.separator)})`;
  return element(
    "li",
    "",
    element("b", "rank", rank),
    markElement(row.kind),
    element("span", "row", element("span", "name", row.name), " ", element("span", "values", values)),
    element("span", "kind", row.kind.name),
    element("b", "length", row.isRounded ? "≈ " : "", numberText(board, row.length)),
  );
}
