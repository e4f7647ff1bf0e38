// What buttons, links and keys do, as their `data-` attributes say.

import { all, field, on, one } from "./dom.js";
import { notify, page, showInPlace } from "./page.js";
import { ask } from "./socket.js";

/** So that a double click opens one room. */
let isEntering = false;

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

/**
 * Buttons that wait for a reply, so that a second press on a slow link sends nothing.
 * @type {WeakSet<HTMLElement>}
 */
const waiting = new WeakSet();

on("click", "[data-send]", async (button) => {
  if (waiting.has(button)) return;
  waiting.add(button);
  button.ariaBusy = "true";
  await ("follow" in button.dataset ? enter : ask)(JSON.parse(button.dataset.send ?? ""));
  waiting.delete(button);
  button.ariaBusy = null;
});

on("click", "a[data-in-place]", (link, event) => {
  event.preventDefault();
  showInPlace(link.getAttribute("href") ?? "");
});

on("keydown", "body", (body, event) => {
  const target = /** @type {HTMLElement} */ (event.target);
  if (event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey) return;
  const isIdle = target === body || target.ariaDisabled;
  if (event.key === "Enter" && isIdle && !event.repeat) one("[data-default]")?.click();
  const link = all("[data-key]").find(({ dataset }) => dataset.key === event.key);
  if (link && !target.closest("input, dialog, #boards")) {
    event.preventDefault();
    link.click();
  }
});

on("click", "#print", () => print());

on("click", "#copy", async (button) => {
  const link = field("#link");
  link?.select();
  // A site without TLS has no clipboard, and the link is left selected.
  if (!link || !isSecureContext) return;
  await navigator.clipboard.writeText(link.value);
  notify(button.dataset.done ?? "");
});
