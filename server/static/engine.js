// What the analysis board asks of the engine: the best moves of the position on show, and a game's review.

import { copyOf, on, one, word } from "./dom.js";
import { refresh, repaint, showChanged, whenFetched } from "./page.js";
import { ask, listen } from "./socket.js";

/** @typedef {{ move: string, chances: number }} Candidate */

/** @type {Map<string, Candidate[]>} */
const known = new Map();
/** The last request, so that one that was refused is not made again at once. */
let asked = "";
let isThinking = false;

/** @type {(candidate: Candidate, rank: number) => DocumentFragment} */
function describe({ move, chances }, rank) {
  const row = copyOf("#candidate");
  Object.assign(one("button", row)?.dataset ?? {}, { arrow: `best-${rank + 1}`, notation: move });
  one("span", row)?.append(move);
  one("b", row)?.append(`${chances}%`);
  return row;
}

/** Asks about one position at a time, so that stepping quickly queues no searches. */
async function consult() {
  const list = one("#best");
  if (!list) return;
  const { position, plies } = list.dataset;
  const request = { type: "analyse", position, plies_left: plies && Number(plies) };
  const key = JSON.stringify(request);
  const isNew = !known.has(key) && key !== asked;
  list.replaceChildren(...(known.get(key)?.map(describe) ?? (isNew || isThinking ? [word("thinking")] : [])));
  if (!isNew || isThinking) return;
  [asked, isThinking] = [key, true];
  const reply = await ask(request);
  isThinking = false;
  if (reply) known.set(key, reply.best);
  consult();
  repaint();
}

async function review() {
  const box = one("#reviewing");
  if (!box) return;
  /** @type {(isWorking: boolean) => void} */
  const show = (isWorking) => {
    one("label", box)?.toggleAttribute("hidden", !isWorking);
    one("button", box)?.toggleAttribute("hidden", isWorking);
  };
  show(true);
  if (await ask({ type: "review", room: box.dataset.room })) refresh();
  else show(false);
}

on("click", "#analysis:not([aria-busy]) #best button", ({ dataset }) =>
  showChanged({ move: dataset.notation ?? "" }),
);
on("click", "#switch-engine", (button) => {
  asked = "";
  showChanged({ engine: button.getAttribute("value") ?? "" });
});
on("click", "#reviewing button", review);

listen(({ type, done, total }) => {
  if (type === "reviewing") one("#reviewing progress")?.setAttribute("value", String(done / total));
});
whenFetched(consult);
consult();
review();
