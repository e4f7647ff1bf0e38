// Takes a player to each of their tournament games, and to the tournament's page when they have none.

import { page, refresh } from "./page.js";
import { listen } from "./socket.js";

/** Long enough to see how the game ended. */
const LINGER_MILLIS = 3_000;

let backTimer = 0;

/**
 * Each room calls once in a tab, so that the player can leave it again.
 * @param {import("./socket.js").Message} room
 */
function goToGame({ room, status, seats }) {
  const [called, isOwn] = [`called-${page.alias}-${room}`, seats.some(isThePlayer)];
  if (status !== "playing" || !isOwn || sessionStorage.getItem(called)) return;
  sessionStorage.setItem(called, "yes");
  clearTimeout(backTimer);
  if (room !== page.room) location.assign(`${page.root}r/${room}`);
}

/** @param {{ alias: string }} seat */
const isThePlayer = ({ alias }) => alias === page.alias;

/** @param {import("./socket.js").Message} state */
function goBackIfIdle({ tournament, pairings }) {
  /** @type {{ seats: string[], room: string?, result: object? }[]} */
  const own = pairings.filter((/** @type {{ seats: unknown[] }} */ { seats }) => seats.includes(page.alias));
  if (own.some(({ room }) => room === page.room) && own.every(({ result }) => result)) {
    clearTimeout(backTimer);
    backTimer = setTimeout(() => location.assign(`${page.root}t/${tournament}`), LINGER_MILLIS);
  }
}

listen((message) => {
  if (message.type === "room" && message.tournament) goToGame(message);
  else if (message.type === "tournament" && page.room) goBackIfIdle(message);
  else if (message.type === "tournament" || message.type === "tournaments") refresh();
});
