// Stepping on the analysis board. The pieces of the line on show move at once, and the words follow.

import { all, field, on, one, word } from "./dom.js";
import { repaint, showChanged, whenFetched, whenShown } from "./page.js";

/** Quick steps share one fetch. */
const SETTLE_MILLIS = 150;

/**
 * The step that was asked for, until a page for it has come.
 * @type {string | undefined}
 */
let wanted;
/**
 * Steps asked for on a branch whose page has not come yet.
 * @type {number[]}
 */
const owed = [];
let timer = 0;

const line = () => all("#line li");

/** @param {string | undefined} step */
const placeInLine = (step) => line().findIndex(({ dataset }) => dataset.step === step);

/** Draws the wanted step, and withdraws what belongs to the one that the page was made for. */
function anticipate() {
  if (wanted === undefined) return;
  field("#state-at")?.setAttribute("value", wanted);
  const place = placeInLine(wanted);
  for (const [index, item] of place < 0 ? [] : line().entries()) {
    if (index > 0 && index <= place) item.dataset.places = item.dataset.way;
    else delete item.dataset.places;
  }
  one("#choices")?.removeAttribute("data-legal");
  one("#choices")?.setAttribute("data-idle", word("loading"));
  one("#analysis")?.setAttribute("aria-busy", "true");
}

/** @param {string} step */
function go(step) {
  wanted = step;
  anticipate();
  repaint();
  clearTimeout(timer);
  timer = setTimeout(showChanged, SETTLE_MILLIS, {});
}

on("click", "[data-go]", ({ dataset }) => go(dataset.go ?? ""));

/** @param {number} moves */
function goBy(moves) {
  const place = placeInLine(wanted ?? one("#analysis")?.dataset.at);
  const target = Math.max(0, Math.min(line().length - 1, place + moves));
  if (place < 0) owed.push(moves);
  else if (target !== place) go(line()[target].dataset.step ?? "");
}

on("click", "[data-by]", ({ dataset }) => goBy(Number(dataset.by)));

// A typed move leads on from the wanted step, to one that only the server knows.
on("submit", "#analysis #move", () => {
  clearTimeout(timer);
  wanted = undefined;
});

on("click", "#chart", (chart, { clientX }) => {
  const { left, width } = chart.getBoundingClientRect();
  go(String(Math.round(((clientX - left) / width) * Number(chart.dataset.moves))));
});

whenFetched(() => {
  if (wanted === one("#analysis")?.dataset.at) wanted = undefined;
  anticipate();
  for (const moves of owed.splice(0)) goBy(moves);
});

whenShown(() => {
  const [list, current] = [one("#outline"), one("#outline [aria-current]")];
  if (list && current) list.scrollTop = current.offsetTop - list.clientHeight / 2;
});
