// Puts Replicado's pieces where a list of moves leaves them. The server has said where each move takes them.

import { all } from "./dom.js";

/** @type {Map<string, HTMLElement>} */
let standing = new Map();

/** @type {(square: string) => HTMLElement | undefined} */
export const pieceOn = (square) => standing.get(square);

/** @type {(square: string) => { row: number, column: number }} */
export const placeOf = (square) => ({
  row: square.charCodeAt(1) - "A".charCodeAt(0),
  column: Number(square[2]) - 1,
});

/** @type {(piece: HTMLElement, square: string, state: string) => void} */
function put(piece, square, state) {
  const { row, column } = placeOf(square);
  piece.className = `${piece.classList[0]} r${row} c${column} ${state}`.trim();
}

/**
 * @param {string[][]} played The places of each move, as in `legal.js`.
 * @param {string[]} [pending] Those of a move that the server has yet to confirm.
 */
export function placePieces(played, pending) {
  const moves = pending ? [...played, pending] : played;
  standing = new Map(all(".pieces i").map((piece) => [piece.dataset.start ?? "", piece]));
  /** @type {(from: string, to: string) => void} */
  const slide = (from, to) => {
    const piece = standing.get(from);
    if (piece && standing.delete(from)) standing.set(to, piece);
  };
  for (const [from, to, replica, replicaTo, pushed, pushedTo] of moves) {
    // The pushed piece goes first, since the replica may land where it stood.
    const removed = !pushedTo && standing.get(pushed);
    if (removed && standing.delete(pushed)) put(removed, replicaTo, "removed");
    slide(pushed, pushedTo);
    slide(replica, replicaTo);
    slide(from, to);
  }
  for (const [square, piece] of standing) put(piece, square, pending?.includes(square) ? "pending" : "");

  const trail = moves.at(-1)?.slice(0, 4) ?? [];
  for (const button of all(".squares button")) {
    const square = button.id.slice(1);
    const name = [`${square[0]} ${square.slice(1)}`, pieceOn(square)?.dataset.name];
    button.setAttribute("aria-label", name.filter(Boolean).join(", "));
    button.classList.toggle("trail", trail.includes(square));
  }
}
