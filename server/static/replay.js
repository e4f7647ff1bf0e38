// Stepping through a game. Each item of the list of moves holds its own drawing, so nothing is fetched.

import { all, on, one, patch } from "./dom.js";
import { page, whenShown } from "./page.js";

/** Safari refuses a page that changes its address too often. */
const ADDRESS_MILLIS = 400;

/** @type {(() => void)[]} */
const painters = [];
/** The earlier ply on show. With none, the table follows the game. */
let earlier = plyIn(location.search);
let addressTimer = 0;

/** @param {string} query */
function plyIn(query) {
  const ply = new URLSearchParams(query).get("ply") ?? "";
  return /^\d+$/.test(ply) ? Number(ply) : undefined;
}

export const latestPly = () => Number(page.ply ?? 0);
export const shownPly = () => earlier ?? latestPly();
export const isLatest = () => earlier === undefined;

/**
 * Runs `paint` whenever the page or the position on show changes.
 * @param {() => void} paint
 */
export function whenStepped(paint) {
  painters.push(paint);
  paint();
}

/** @param {HTMLElement} moment */
function scrollTo(moment) {
  const list = one("#moves .scroll");
  if (!list) return;
  const [view, place] = [list.getBoundingClientRect(), moment.getBoundingClientRect()];
  list.scrollTop += Math.min(0, place.top - view.top) + Math.max(0, place.bottom - view.bottom);
}

function show() {
  if (shownPly() >= latestPly()) earlier = undefined;
  const moment = all("#moments > li")[shownPly()];
  if (moment) {
    const { content } = /** @type {HTMLTemplateElement} */ (one("template", moment));
    for (const part of content.children) patch(one(`#${part.id}`), document.importNode(part, true));
    one("#moments [aria-current]")?.removeAttribute("aria-current");
    moment.setAttribute("aria-current", "true");
    one("#room")?.classList.toggle("earlier", !isLatest());
    one("#place")?.replaceChildren(`${shownPly()} / ${latestPly()}`);
    one("#retry")?.setAttribute("data-send", JSON.stringify({ type: "retry", ply: shownPly() }));
  }
  for (const paint of painters) paint();
  if (moment) scrollTo(moment);
}

/** @param {number} [ply] The latest, if none is given. */
export function goTo(ply) {
  earlier = ply && Math.max(0, ply);
  show();
  clearTimeout(addressTimer);
  addressTimer = setTimeout(() => {
    history.replaceState(null, "", isLatest() ? location.pathname : `?ply=${earlier}`);
  }, ADDRESS_MILLIS);
}

on("click", "#room a[href^='?']", (link, event) => {
  event.preventDefault();
  const { step } = link.dataset;
  goTo(step ? shownPly() + Number(step) : plyIn(link.getAttribute("href") ?? ""));
});

whenShown(show);
