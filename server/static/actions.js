// What buttons, links and keys do, as their `data-` attributes say.

import { all, field, on, one, onSubmit } from "./dom.js";
import { notify, page, showInPlace, whenShown } from "./page.js";
import { ask } from "./socket.js";

/** So that a double click opens one room. */
let isEntering = false;

/** @param {string} move */
export const play = (move) => ask({ type: "play", move, ply: Number(page.ply) });

/**
 * Goes to the room that a request opens or joins.
 * @param {import("./socket.js").Message} request
 */
export async function enter(request) {
  if (isEntering) return;
  isEntering = true;
  const reply = await ask(request);
  if (reply) location.assign(`${page.root}r/${reply.room}`);
  else isEntering = false;
}

// The back button may bring this page back as it was left.
addEventListener("pageshow", () => {
  isEntering = false;
});

on("click", "[data-send]:not([aria-disabled])", ({ dataset }) => {
  ("follow" in dataset ? enter : ask)(JSON.parse(dataset.send ?? ""));
});

on("click", "[data-move]:not([aria-disabled])", (button) => play(button.dataset.move ?? ""));

on("click", "a[data-in-place], .notation a", (link, event) => {
  event.preventDefault();
  showInPlace(link.getAttribute("href") ?? "");
});

onSubmit("form[data-in-place]", (values) => showInPlace(`?${new URLSearchParams(values)}`));

on("keydown", "body", (body, event) => {
  const target = /** @type {HTMLElement} */ (event.target);
  if (event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey) return;
  if (event.key === "Enter" && (target === body || target.ariaDisabled)) one("[data-default]")?.click();
  const link = all("[data-key]").find(({ dataset }) => dataset.key === event.key);
  if (link && !target.closest("input, #boards")) {
    event.preventDefault();
    link.click();
  }
});

on("click", "#copy", async (button) => {
  const link = field("#link");
  link?.select();
  // A site without TLS has no clipboard, and the link is left selected.
  if (!link || !isSecureContext) return;
  await navigator.clipboard.writeText(link.value);
  notify(button.dataset.done ?? "");
});

whenShown(() => {
  const [list, move] = [one("#moves .scroll"), one(".notation [aria-current]")];
  if (!list || !move) return;
  const [view, place] = [list.getBoundingClientRect(), move.getBoundingClientRect()];
  list.scrollTop += Math.min(0, place.top - view.top) + Math.max(0, place.bottom - view.bottom);
});
