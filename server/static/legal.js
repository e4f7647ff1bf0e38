// Reads the server's list of the legal moves of Replicado.

import { one } from "./dom.js";

/**
 * Its squares are a board, a row and a column: `1A3`.
 * @typedef {object} Move
 * @property {string} notation
 * @property {string[]} taps The piece, its landing and the replica.
 * @property {string[]} places The start and landing of the preparation, then of the replica, then of a
 *   pushed piece, which has no landing if it leaves the board.
 */

let listed = "";
/** @type {Move[]} */
let moves = [];

/**
 * Any of its preparations goes with any of its replicas: `SE 2/1A1 1C3,1A2 1C4/2A1 2C3,2A3 2C5 2B4`.
 * @type {(slide: string) => Move[]}
 */
function readSlide(slide) {
  const [way, ...halves] = slide.split("/");
  const [preparations, replicas] = halves.map((half) => half.split(",").map((places) => places.split(" ")));
  return preparations.flatMap(([from, to]) =>
    replicas.map((replica) => ({
      notation: `${from[0]} ${from.slice(1)} ${way} ${replica[0].slice(1)}`,
      taps: [from, to, replica[0]],
      places: [from, to, ...replica],
    })),
  );
}

/** The same array for as long as the position is the same. */
export function legalMoves() {
  const list = one("#choices")?.dataset.legal ?? "";
  if (list !== listed) [listed, moves] = [list, list.split(";").filter(Boolean).flatMap(readSlide)];
  return moves;
}

/** @type {(taps: string[]) => Move[]} */
export const movesAfter = (taps) =>
  legalMoves().filter((move) => taps.every((tap, at) => move.taps[at] === tap));

/** @param {string} typed */
export function moveWritten(typed) {
  /** @type {(text: string) => string} */
  const bare = (text) => text.replace(/[\s,]/g, "").toUpperCase();
  return typed ? legalMoves().find((move) => bare(move.notation) === bare(typed)) : undefined;
}
