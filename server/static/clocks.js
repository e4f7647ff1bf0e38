// Counts down from the times that the server last gave, whatever this device's date says.

import { all } from "./dom.js";
import { refresh, whenShown } from "./page.js";

const TICK_MILLIS = 100;
const HURRY_MILLIS = 10_000;

let shownAt = 0;

/** @param {number} millis */
function format(millis) {
  const seconds = Math.ceil(millis / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

function tick() {
  for (const clock of all("[data-left]")) {
    const isTicking = "ticking" in clock.dataset;
    const left = Math.max(0, Number(clock.dataset.left) - (isTicking ? performance.now() - shownAt : 0));
    if (clock.textContent === format(left)) continue;
    // What happens at zero is for the server to say.
    if (left === 0 && clock.textContent) refresh();
    clock.textContent = format(left);
    clock.classList.toggle("hurry", left < HURRY_MILLIS);
  }
}

whenShown(() => {
  shownAt = performance.now();
  tick();
});
setInterval(tick, TICK_MILLIS);
