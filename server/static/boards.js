// Choosing a Replicado move in three taps, or by typing it, from the server's list of legal ones.

import { all, field, on, one, onSubmit, word } from "./dom.js";
import { legalMoves, movesAfter, moveWritten } from "./legal.js";
import { mark } from "./marks.js";
import { askToResign, play, prompt } from "./orders.js";
import { showChanged } from "./page.js";
import { pieceOn, placePieces } from "./pieces.js";
import { isLatest, latestPly, shownPly, whenStepped } from "./replay.js";
import { ask } from "./socket.js";

const COLUMNS = 5;
/** @type {Record<string, number>} */
const ARROW_KEYS = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -COLUMNS, ArrowDown: COLUMNS };
const PROMPTS = ["pick_piece", "pick_landing", "pick_replica"];

/** The list that `taps` and `pending` belong to. When it changes, so has the position. */
let legal = legalMoves();
/** @type {string[]} */
let taps = [];
/**
 * A move that was sent, and is drawn as if it were played.
 * @type {import("./legal.js").Move | undefined}
 */
let pending;

const canMove = () => legal.length > 0 && isLatest() && !pending;
const typed = () => field("#move input")?.value ?? "";

/** @param {string} value */
const type = (value) => Object.assign(field("#move input") ?? {}, { value });

function paint() {
  if (!one("#boards")) return;
  if (legal !== legalMoves()) [legal, taps, pending] = [legalMoves(), [], undefined];
  if (!canMove()) taps = [];
  const played = all("[data-places]").map(({ dataset }) => dataset.places?.split(" ") ?? []);
  if (isLatest()) placePieces(played, pending?.places);
  else placePieces(played.slice(0, shownPly()));

  const suggested = moveWritten(typed() || (one("[open][data-suggests]")?.dataset.suggests ?? ""));
  mark(taps, canMove() ? movesAfter(taps) : [], suggested);
  const next = suggested && taps.length === 0 ? "follow_arrows" : PROMPTS[taps.length];
  prompt(pending ? word("sending") : canMove() ? word(next) : "");
}

/** @param {string[]} chosen */
function choose(chosen) {
  taps = chosen;
  paint();
}

/** @param {string} text */
async function send(text) {
  const move = canMove() ? moveWritten(text) : undefined;
  pending = move;
  type("");
  paint();
  const isTaken = one("#move[data-in-place]") ? await showChanged({ move: text }) : await play(text);
  if (pending === move) pending = undefined;
  // What could not be played is given back to be corrected.
  if (!isTaken && !move && !typed()) type(text);
  paint();
}

/**
 * The name of the message that says why tapping `square` leads nowhere.
 * @param {string} square
 */
function objection(square) {
  const isOwn = pieceOn(square)?.classList.contains(one("#choices")?.dataset.colour ?? "");
  if (taps.length === 2 && square[0] !== taps[0][0]) return isOwn ? "cannot_replicate" : "tap_the_replica";
  if (isOwn) return "piece_is_stuck";
  return taps.length > 0 ? "cannot_land" : "not_your_piece";
}

/** @param {string} square */
export function tap(square) {
  if (pending) return prompt(word("sending"), true);
  if (!isLatest()) return prompt(word("earlier"), true);
  if (!canMove()) return prompt(one("#choices")?.dataset.idle ?? "", true);
  if (square === taps[0]) return choose([]);

  if (taps.length === 2 && square[0] !== taps[0][0]) {
    const [move] = movesAfter([...taps, square]);
    return move ? send(move.notation) : prompt(word(objection(square)), true);
  }
  // The tap gives the landing, or another landing, or another piece.
  const reading = [[taps[0], square], [square]].find((reading) => movesAfter(reading).length > 0);
  return reading ? choose(reading) : prompt(word(objection(square)), true);
}

/**
 * Starts to drag the piece on `square`. Returns what drops it, unless it cannot be moved.
 * @type {(square: string) => ((landing?: string) => void) | undefined}
 */
export function lift(square) {
  const isReplica = taps.length === 2 && square[0] !== taps[0][0];
  const [move] = canMove() ? movesAfter(isReplica ? [...taps, square] : [square]) : [];
  if (!move) return undefined;
  if (!isReplica) choose([square]);
  const before = taps;
  return (landing) => {
    if (taps !== before || !landing || landing === square) return;
    if (isReplica && landing === move.places[3]) send(move.notation);
    else if (!isReplica && movesAfter([square, landing]).length > 0) choose([square, landing]);
    else prompt(word(isReplica ? "replica_follows" : "cannot_land"), true);
  };
}

on("click", ".squares button", (square, event) => {
  if (event.defaultPrevented) return;
  const before = taps;
  tap(square.id.slice(1));
  const isByKeyboard = event.detail === 0;
  // On a square the arrow keys go from square to square, and a player with a mouse wants them for the moves.
  if (!isByKeyboard) square.blur();
  else if (taps !== before && taps.length > 0) one(".squares .lit")?.focus();
});

on("keydown", ".squares button", (square, event) => {
  if (!(event.key in ARROW_KEYS)) return;
  event.preventDefault();
  const squares = all(".board").flatMap((board) => {
    const own = all(".squares button", board);
    return one(".turned") ? own.reverse() : own;
  });
  squares[squares.indexOf(square) + ARROW_KEYS[event.key]]?.focus();
});

on("keydown", "body", (_, { key }) => key === "Escape" && choose([]));
on("input", "#move input", () => choose([]));
document.addEventListener("toggle", paint, { capture: true });

onSubmit("#move", ({ move }, form) => {
  if (move.trim().toUpperCase() === form.dataset.resigns) {
    type("");
    askToResign();
  } else if (pending) prompt(word("sending"), true);
  else send(move);
});

on("click", "#hint", async () => {
  const hint = await ask({ type: "hint" });
  if (!hint || hint.ply !== latestPly()) return;
  type(hint.move);
  choose([]);
});

whenStepped(paint);
