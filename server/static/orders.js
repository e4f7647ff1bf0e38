// What a player sends to a table of any game: moves that are buttons, and resigning.

import { all, on, one, word } from "./dom.js";
import { goTo, isLatest, latestPly, whenStepped } from "./replay.js";
import { ask } from "./socket.js";

/** Longer than a double click, whose second half would otherwise play the next move. */
const REST_MILLIS = 500;

let isSending = false;
let isResting = false;

/** @param {string} move */
export const play = (move) =>
  ask({ type: "play", move, ply: latestPly(), takebacks: Number(one("#notes")?.dataset.takebacks) });

export const askToResign = () => /** @type {HTMLDialogElement | null} */ (one("#resigning"))?.showModal();

/**
 * Says what to do next, or why a tap did nothing.
 * @type {(text: string, isObjection?: boolean) => void}
 */
export function prompt(text, isObjection = false) {
  const line = one("#prompt");
  if (line && line.textContent !== text) line.textContent = text;
  line?.classList.toggle("objection", isObjection);
}

function paint() {
  const buttons = all("[data-move]");
  for (const button of buttons) {
    button.ariaDisabled = "objection" in button.dataset || isSending || isResting ? "true" : null;
  }
  if (buttons.length > 0) prompt(isSending ? word("sending") : (one("#choices")?.dataset.prompt ?? ""));
}

on("click", "[data-move]", async ({ dataset }, event) => {
  if (isSending || isResting) return;
  if (dataset.objection) return prompt(dataset.objection, true);
  if (!isLatest()) return goTo();
  const isByPointer = event.detail > 0;
  [isSending, isResting] = [true, isByPointer];
  paint();
  setTimeout(() => {
    if (!isByPointer) return;
    isResting = false;
    paint();
  }, REST_MILLIS);
  await play(dataset.move ?? "");
  isSending = false;
  paint();
});

on("click", "#resign", askToResign);
whenStepped(paint);
