// Choosing a Replicado move in three taps, by narrowing the server's list of legal ones.

import { play } from "./actions.js";
import { all, field, on, one, onSubmit } from "./dom.js";
import { page, whenShown } from "./page.js";
import { ask } from "./socket.js";

/**
 * Its squares are a board, a row and a column: `1A3`.
 * @typedef {object} Move
 * @property {string} notation
 * @property {string[]} taps The piece, its landing and the replica.
 * @property {string} replicaTo
 * @property {string} [pushed]
 * @property {string} [pushedTo] Absent when the pushed piece leaves the board.
 */

const TAPS = 3;
const COLUMNS = 5;
/** @type {Record<string, number>} */
const ARROW_KEYS = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -COLUMNS, ArrowDown: COLUMNS };

/** @type {Move[]} */
let legal = [];
/** The list as the server wrote it. When it changes, so has the position. */
let listed = "";
/** @type {string[]} */
let taps = [];
let isSending = false;

/** @type {(text: string) => Move} */
function readMove(text) {
  const [notation, from, to, replica, replicaTo, pushed, pushedTo] = text.split(",");
  return { notation, taps: [from, to, replica], replicaTo, pushed, pushedTo };
}

/** @type {(start: string[]) => Move[]} */
const movesAfter = (start) => legal.filter((move) => start.every((tap, at) => move.taps[at] === tap));

/** @type {(square: string) => HTMLElement | null} */
const button = (square) => one(`#s${square}`);

/** @type {(square: string) => [number, number]} */
const centre = (square) => [Number(square[2]) - 0.5, square.charCodeAt(1) - "A".charCodeAt(0) + 0.5];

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

/** @param {Move} move */
function previewReplica({ taps: [, , replica], replicaTo, pushed, pushedTo }) {
  drawArrow(replica, replicaTo, "own");
  if (!pushed) return;
  const words = one("#boards")?.dataset ?? {};
  button(replica)?.setAttribute("aria-description", (pushedTo ? words.pushes : words.removes) ?? "");
  button(pushed)?.classList.add("threatened");
  if (pushedTo) button(pushedTo)?.classList.add("pushed-to");
  else draw(pushed, "removal", `M${centre(pushed).join(" ")}m-.2-.2l.4.4m0-.4l-.4.4`);
}

function paint() {
  const moves = movesAfter(taps);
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
    square.ariaDisabled = choices.has(name) ? null : "true";
    square.removeAttribute("aria-description");
  }
  one("#boards")?.setAttribute("data-taps", String(taps.length));
  for (const arrows of all(".board svg")) arrows.replaceChildren();
  if (taps.length >= 2) {
    drawArrow(taps[0], taps[1], "own");
    moves.forEach(previewReplica);
  }
  // A whole move that is typed or hinted waits for its replica to be tapped, or for Enter.
  const step = isSending ? TAPS : Math.min(taps.length, TAPS - 1);
  for (const [at, prompt] of all("#prompts span").entries()) prompt.hidden = at !== step;
}

/** @param {string[]} chosen */
function choose(chosen) {
  if (isSending) return;
  taps = chosen;
  paint();
}

/** @param {string} notation */
function type(notation) {
  Object.assign(field("#move input") ?? {}, { value: notation });
}

/** @param {string} typed */
function preview(typed) {
  /** @type {(text: string) => string} */
  const bare = (text) => text.replace(/[\s,]/g, "").toUpperCase();
  choose(legal.find((move) => bare(move.notation) === bare(typed))?.taps ?? []);
}

on("click", ".squares button", (square, event) => {
  if (isSending) return;
  const name = square.id.slice(1);
  const start = taps.slice(0, TAPS - 1);
  const isReplica = (/** @type {Move} */ move) => [move.taps[2], move.replicaTo].includes(name);
  const move = start.length === TAPS - 1 && movesAfter(start).find(isReplica);
  if (move) {
    choose(move.taps);
    type(move.notation);
    /** @type {HTMLFormElement} */ (one("#move")).requestSubmit();
    return;
  }
  // The tap goes on from here, or changes the landing, or the piece; any other starts again.
  const readings = [[taps[0], name], [name]].filter(() => !taps.includes(name));
  choose(readings.find((reading) => movesAfter(reading).length > 0) ?? []);
  const isByKeyboard = event.detail === 0;
  if (isByKeyboard && taps.length > 0) one(".squares .lit")?.focus();
});

on("keydown", ".squares button", (square, event) => {
  if (!(event.key in ARROW_KEYS)) return;
  event.preventDefault();
  const squares = all(".squares button");
  squares[squares.indexOf(square) + ARROW_KEYS[event.key]]?.focus();
});

on("keydown", "body", (_, { key }) => key === "Escape" && choose([]));
on("input", "#move input", () => preview(field("#move input")?.value ?? ""));

onSubmit("#move:not([data-in-place])", async ({ move }) => {
  if (isSending) return;
  isSending = true;
  paint();
  const reply = await play(move);
  isSending = false;
  if (reply && field("#move input")?.value === move) type("");
  // A move that was played stays previewed until the page shows it.
  if (reply?.type !== "played") choose([]);
});

on("click", "#hint:not([aria-disabled])", async () => {
  const hint = await ask({ type: "hint" });
  if (!hint || hint.ply !== Number(page.ply)) return;
  type(hint.move);
  preview(hint.move);
});

whenShown(() => {
  const list = one("#boards")?.dataset.legal ?? "";
  if (list !== listed) [listed, legal, taps] = [list, list ? list.split(";").map(readMove) : [], []];
  paint();
});
