// Finding a game: the form for a new one, the lists beside it, and waiting for anyone.

import { enter } from "./actions.js";
import { one, onSubmit } from "./dom.js";
import { page, whenShown } from "./page.js";
import { ask, GREETING, listen } from "./socket.js";

let hasJustConnected = false;

/**
 * @param {Record<string, string>} form
 * @param {number} count
 * @returns {(string | null | undefined)[]}
 */
function seats(form, count) {
  const isAgainstBots = form.opponent === "bot";
  const others = Array(count).fill(isAgainstBots ? `bot:${form.level}` : null);
  if (isAgainstBots && form.watch) return others;
  others.pop();
  if (!isAgainstBots) others[0] = form.rival.trim() || null;
  const seat = form.seat ? Number(form.seat) : Math.floor(Math.random() * count);
  others.splice(form.game === "replicado" ? seat : 0, 0, page.alias);
  return others;
}

/**
 * A number too long for the server to read becomes one that it refuses by naming the range.
 * @type {(number: number) => number}
 */
const whole = (number) => Math.max(-1e9, Math.min(1e9, Math.round(number)));

onSubmit("#new-game", (form) => {
  const other = { seconds: whole(60 * Number(form.minutes)), increment: whole(Number(form.increment)) };
  const turns = form.ending === "turns" ? whole(Number(form.turns)) : null;
  const wish = {
    game: form.game,
    options: form.game === "replicado" ? { rows: form.position ? null : Number(form.rows), turns } : {},
    clock: form.clock === "other" ? other : JSON.parse(one("[name=clock] :checked")?.dataset.clock ?? "null"),
  };
  const count = Number(one("[name=game]:checked")?.dataset.seats);
  const create = {
    type: "create",
    position: form.position,
    seats: seats(form, count),
    unlisted: "unlisted" in form,
    by_link: !("listed" in form),
  };
  enter({ ...wish, ...(form.opponent === "anyone" ? { type: "seek" } : create) });
});

// Nobody is paired with a seeker who is away, so one who is back looks for whoever came meanwhile.
listen(({ id }) => {
  hasJustConnected ||= id === GREETING;
});
whenShown(async () => {
  const seek = hasJustConnected && one("#waiting")?.dataset.seek;
  hasJustConnected = false;
  const found = seek && (await ask(JSON.parse(seek)));
  if (!found || found.room === page.room) return;
  // If this room filled at the last moment, the search has opened another that is not wanted.
  if (found.status === "waiting" && found.host === page.alias) ask({ type: "decline", room: found.room });
  else location.replace(`${page.root}r/${found.room}`);
});
