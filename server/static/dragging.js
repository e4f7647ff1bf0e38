// Dragging a piece of Replicado, with a mouse or a finger.

import { lift } from "./boards.js";
import { on, one } from "./dom.js";
import { pieceOn } from "./pieces.js";

/** A finger moves a little in any tap. */
const SLACK_PIXELS = 8;

/**
 * @typedef {object} Grip
 * @property {PointerEvent} press
 * @property {string} square
 * @property {HTMLElement} piece
 * @property {(landing?: string) => void} [drop] Set once the piece has moved.
 */

/** @type {Grip | undefined} */
let grip;
let hasDragged = false;

on("pointerdown", ".squares button", (button, press) => {
  const square = button.id.slice(1);
  const piece = pieceOn(square);
  if (press.isPrimary && press.button === 0) grip = piece && { press, square, piece };
});

document.addEventListener("pointermove", ({ pointerId, clientX, clientY }) => {
  if (grip?.press.pointerId !== pointerId) return;
  const [x, y] = [clientX - grip.press.clientX, clientY - grip.press.clientY];
  if (!grip.drop && Math.hypot(x, y) > SLACK_PIXELS) grip.drop = lift(grip.square);
  if (!grip.drop) return;
  const sign = one(".turned") ? -1 : 1;
  grip.piece.dataset.lifted = "";
  grip.piece.style.setProperty("--drag-x", `${sign * x}px`);
  grip.piece.style.setProperty("--drag-y", `${sign * y}px`);
});

/** @param {PointerEvent} event */
function release({ type, pointerId, clientX, clientY }) {
  if (grip?.press.pointerId !== pointerId) return;
  const { piece, drop } = grip;
  grip = undefined;
  if (!drop) return;
  delete piece.dataset.lifted;
  piece.removeAttribute("style");
  hasDragged = true;
  setTimeout(() => {
    hasDragged = false;
  });
  const under = type === "pointerup" ? document.elementFromPoint(clientX, clientY) : null;
  drop(under?.closest(".squares button")?.id.slice(1));
}

document.addEventListener("pointerup", release);
document.addEventListener("pointercancel", release);
// A piece that is put back on its own square has not been tapped.
document.addEventListener("click", (event) => hasDragged && event.preventDefault(), { capture: true });
