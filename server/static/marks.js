// What is drawn over Replicado's boards while a move is chosen: lit squares, arrows and pushes.

import { all, one, word } from "./dom.js";
import { placeOf } from "./pieces.js";

/** @typedef {import("./legal.js").Move} Move */

/** @type {(square: string) => HTMLElement | null} */
const button = (square) => one(`#s${square}`);

/** @type {(square: string) => [number, number]} */
const centre = (square) => [placeOf(square).column + 0.5, placeOf(square).row + 0.5];

/** @type {(square: string, kind: string, shape: string) => void} */
function draw(square, kind, shape) {
  const path = document.createElementNS("http://www.w3.org/2000/svg", "path");
  path.setAttribute("class", kind);
  path.setAttribute("d", shape);
  one(`#arrows${square[0]}`)?.append(path);
}

/** @type {(from: string, to: string, kind: string) => void} */
function drawArrow(from, to, kind) {
  const [[x, y], [endX, endY]] = [centre(from), centre(to)];
  const angle = Math.atan2(endY - y, endX - x);
  /** @type {(length: number, turn: number) => string} */
  const toward = (length, turn) => `${length * Math.cos(angle + turn)} ${length * Math.sin(angle + turn)}`;
  const [tail, tip] = [`M${x} ${y}m${toward(0.42, 0)}`, `${endX} ${endY}`];
  draw(from, kind, `${tail}L${tip}m${toward(-0.26, 0.65)}L${tip}l${toward(-0.26, -0.65)}`);
}

/** @type {(move: Move, kind: string) => void} */
function previewReplica({ places: [, , replica, replicaTo, pushed, pushedTo] }, kind) {
  drawArrow(replica, replicaTo, kind);
  if (!pushed) return;
  button(replica)?.setAttribute("aria-description", word(pushedTo ? "pushes" : "removes"));
  button(pushed)?.classList.add("threatened");
  if (pushedTo) button(pushedTo)?.classList.add("pushed-to");
  else draw(pushed, "removal", `M${centre(pushed).join(" ")}m-.2-.2l.4.4m0-.4l-.4.4`);
}

/** @type {(move: Move, kind: string) => void} */
function drawMove(move, kind) {
  drawArrow(move.taps[0], move.taps[1], kind);
  previewReplica(move, kind);
}

/**
 * @param {string[]} taps Those made so far.
 * @param {Move[]} moves The legal ones that start with them.
 * @param {Move} [suggested] One that is hinted or typed. It is only shown: no tap is made for it.
 */
export function mark(taps, moves, suggested) {
  const choices = new Set(moves.map((move) => move.taps[taps.length]));
  const squares = all(".squares button");
  // One square is a stop for Tab, and the arrows reach the rest.
  const stop = squares.find((square) => choices.has(square.id.slice(1))) ?? squares[0];
  for (const square of squares) {
    const name = square.id.slice(1);
    square.classList.remove("threatened", "pushed-to");
    square.classList.toggle("chosen", taps.includes(name));
    square.classList.toggle("lit", choices.has(name));
    square.tabIndex = square === stop || (taps.length > 0 && choices.has(name)) ? 0 : -1;
    square.ariaDisabled = choices.has(name) || !one("#choices") ? null : "true";
    square.removeAttribute("aria-description");
  }
  one("#boards")?.setAttribute("data-taps", String(taps.length));
  for (const arrows of all(".board svg")) arrows.replaceChildren();
  for (const { dataset } of taps.length === 0 ? all("[data-arrow]") : []) {
    const move = moves.find(({ notation }) => notation === dataset.notation);
    if (move) drawMove(move, `pointed ${dataset.arrow}`);
  }
  if (taps.length === 2) {
    drawArrow(taps[0], taps[1], "own");
    for (const move of moves) previewReplica(move, "own");
  }
  if (suggested && moves.includes(suggested)) drawMove(suggested, "suggested");
}
