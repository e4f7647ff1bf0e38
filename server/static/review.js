// The review of a finished game: its chart, and the moves that turned it.

import { all, copyOf, on, one } from "./dom.js";
import { goTo, latestPly, shownPly, whenStepped } from "./replay.js";
import { ask, listen } from "./socket.js";

/** @typedef {{ ply: number, seat: number, played: string, better: string, before: number, after: number }} TurningPoint */

/** The chart is drawn on a square of this side, which suits percentages. */
const SIDE = 100;

/** @type {(ply: number) => number} */
const across = (ply) => (SIDE * ply) / latestPly();

/** @type {(selector: string, isShown: boolean) => void} */
const show = (selector, isShown) => one(`#review ${selector}`)?.toggleAttribute("hidden", !isShown);

/** @param {TurningPoint} point */
function describe(point) {
  const item = copyOf("#turning-point");
  /** @type {Record<string, string | number>} */
  const slots = { ...point, number: all("#moments .number")[point.ply].innerHTML };
  for (const slot of all("[data-slot]", item)) slot.append(String(slots[slot.dataset.slot ?? ""]));
  one("li", item)?.classList.add(`seat-${point.seat}`);
  one("a", item)?.setAttribute("href", `?ply=${point.ply}`);
  return item;
}

function placeCursor() {
  one("#chart .cursor")?.setAttribute("d", `M${across(shownPly())} 0v${SIDE}`);
}

on("click", "#ask-review", async () => {
  show("button", false);
  show("progress", true);
  const review = await ask({ type: "review" });
  show("progress", false);
  show(review ? "#findings" : "button", true);
  if (!review) return;
  /** @type {number[]} */
  const chances = review.chances;
  const line = chances.map((chance, ply) => `${across(ply)},${SIDE - chance}`);
  one("#chart polygon")?.setAttribute("points", `0,${SIDE} ${line.join(" ")} ${SIDE},${SIDE}`);
  one("#findings ul")?.replaceChildren(...review.turning_points.map(describe));
  show("#flawless", review.turning_points.length === 0);
});

on("click", "#chart", (chart, { clientX }) => {
  const { left, width } = chart.getBoundingClientRect();
  goTo(Math.round(((clientX - left) / width) * latestPly()));
});

listen(({ type, done, total }) => {
  if (type === "reviewing") one("#review progress")?.setAttribute("value", String(done / total));
});
whenStepped(placeCursor);
