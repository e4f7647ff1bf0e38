// Setting pieces up. The position's text is the only state: a tap edits it, and the boards follow it.

import { all, copyOf, field, on, one } from "./dom.js";
import { repaint, whenFetched } from "./page.js";

/** @type {Record<string, string>} */
const AFTER_A_TAP = { ".": "R", R: "A", A: "." };

const text = () => field("#setup [name=position]");

/** What has been typed, if it fits the boards on show, or else the last that did. */
let draft = one("#setup")?.dataset.draft ?? "";

/** Each square's name, with its place in the text. */
function squares() {
  const places = [...draft.slice(0, -1).matchAll(/[RA.]/g)].map(({ index }) => index);
  return new Map(all(".squares button").map(({ id }, order) => [id.slice(1), places[order]]));
}

function draw() {
  if (!draft) return;
  const layers = all(".pieces");
  for (const layer of layers) layer.replaceChildren();
  for (const [square, place] of squares()) {
    if (draft[place] === ".") continue;
    const piece = copyOf(`#piece-${draft[place]}`);
    one("i", piece)?.setAttribute("data-start", square);
    layers[Number(square[0]) - 1].append(piece);
  }
  for (const button of all("[data-turn]"))
    button.ariaPressed = String(draft.endsWith(button.dataset.turn ?? ""));
}

/** @type {(place: number, letter: string) => void} */
function write(place, letter) {
  draft = draft.slice(0, place) + letter + draft.slice(place + 1);
  Object.assign(text() ?? {}, { value: draft });
  const query = new URLSearchParams(location.search);
  query.set("position", draft);
  history.replaceState(null, "", `${one("#setup form")?.getAttribute("action")}/setup?${query}`);
  draw();
  repaint();
}

on("click", "#setup .squares button", ({ id }) => {
  const place = squares().get(id.slice(1)) ?? 0;
  write(place, AFTER_A_TAP[draft[place]]);
});

on("click", "[data-turn]", ({ dataset }) => write(draft.length - 1, dataset.turn ?? ""));

on("input", "#setup [name=position]", () => {
  /** @type {(position: string) => string} */
  const shape = (position) => position.replace(/[RA.]/g, ".");
  const typed = text()?.value.trim().toUpperCase() ?? "";
  if (shape(typed) !== shape(draft)) return;
  draft = typed;
  draw();
  repaint();
});

whenFetched(draw);
