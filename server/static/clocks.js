// Counts down from the times that the server last gave, whatever this device's date says.

import { all } from "./dom.js";
import { whenShown } from "./page.js";

const TICK_MILLIS = 100;
const HURRY_MILLIS = 10_000;

let shownAt = 0;

/** @param {number} millis */
function format(millis) {
  const seconds = Math.ceil(millis / 1000);
  const parts = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60, seconds % 60];
  if (parts[0] >= 24) return `${Math.floor(parts[0] / 24)}d ${parts[0] % 24}h`;
  const [first, ...rest] = parts[0] > 0 ? parts : parts.slice(1);
  return [first, ...rest.map((part) => String(part).padStart(2, "0"))].join(":");
}

function tick() {
  for (const clock of all("[data-left][data-ticking]")) {
    const left = Math.max(0, Number(clock.dataset.left) - (performance.now() - shownAt));
    if (clock.textContent !== format(left)) clock.textContent = format(left);
    clock.classList.toggle("hurry", left < HURRY_MILLIS);
    // A countdown in a button is the wait until it can be pressed.
    const button = left === 0 && clock.closest("button");
    if (!button) continue;
    button.ariaDisabled = null;
    clock.remove();
  }
}

whenShown(() => {
  shownAt = performance.now();
  tick();
});
setInterval(tick, TICK_MILLIS);
