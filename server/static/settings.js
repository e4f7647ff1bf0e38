// The switches beside a table, which this browser remembers: turning the boards round, and sound.

import { on, one } from "./dom.js";
import { whenShown } from "./page.js";

/** Each seat has its own side up, so that changing colours does not leave a player upside down. */
const turnedKey = () => `turned-${one("main")?.dataset.seat}`;

/** @type {(key: string) => boolean} */
const isSet = (key) => localStorage.getItem(key) !== null;

export const isSilent = () => isSet("silent");

function paint() {
  const isTurned = one("#turn") !== null && isSet(turnedKey());
  one("main")?.classList.toggle("turned", isTurned);
  one("#turn")?.setAttribute("aria-pressed", String(isTurned));
  one("#sound")?.setAttribute("aria-pressed", String(!isSilent()));
}

/** @param {string} key */
function toggle(key) {
  if (isSet(key)) localStorage.removeItem(key);
  else localStorage.setItem(key, "");
  paint();
}

on("click", "#turn", () => toggle(turnedKey()));
on("click", "#sound", () => toggle("silent"));
whenShown(paint);
