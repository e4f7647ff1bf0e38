// Fetches the page again when it is out of date, and tells the scripts that draw on it.

import { all, one, patch } from "./dom.js";

const FETCH_MILLIS = 10_000;
const RETRY_MILLIS = 2_000;
const NOTICE_MILLIS = 6_000;

/** What the server wrote on `body`: `root`, and where they apply `alias`, `room`, `ply` and `topics`. */
export const page = document.body.dataset;

/** @type {(() => void)[]} */
const painters = [];
/** @type {((askedAt: number) => void)[]} */
const menders = [];
/** @type {Promise<void> | undefined} */
let fetching;
let isStale = false;
/** A page with `data-posts` keeps what the player does on it, so their own steps are posted. */
let method = "GET";
let retryTimer = 0;
let noticeTimer = 0;

/**
 * Runs `paint` now and after each refresh or push, which undo whatever scripts have changed.
 * @param {() => void} paint
 */
export function whenShown(paint) {
  painters.push(paint);
  paint();
}

export function repaint() {
  for (const paint of painters) paint();
}

/**
 * Runs `mend` on each page fetched, before it is painted, with the time at which it was asked for.
 * @param {(askedAt: number) => void} mend
 */
export function whenFetched(mend) {
  menders.push(mend);
}

export const isRefreshing = () => fetching !== undefined;

/** Calls made while a fetch is under way share one more, so the last word is always the newest. */
export function refresh() {
  isStale = true;
  fetching ??= fetchWhileStale();
  return fetching;
}

async function fetchWhileStale() {
  clearTimeout(retryTimer);
  while (isStale) {
    isStale = false;
    await fetchAndShow().catch(() => {
      retryTimer = setTimeout(refresh, RETRY_MILLIS);
    });
  }
  fetching = undefined;
}

async function fetchAndShow() {
  const askedAt = performance.now();
  const response = await fetch(location.href, { method, signal: AbortSignal.timeout(FETCH_MILLIS) });
  const text = await response.text();
  const fresh = new DOMParser().parseFromString(text, "text/html");
  const isTooSoon = response.status === 429;
  if (isTooSoon) notify(one("main p", fresh)?.textContent ?? JSON.parse(text).message);
  // A proxy's error page, or the server's for a passing fault, must not replace the table.
  if (!fresh.body.dataset.root || isTooSoon || response.status >= 500) throw new Error(response.statusText);
  if (!isStale) method = "GET";
  document.title = fresh.title;
  document.documentElement.lang = fresh.documentElement.lang;
  patch(document.body, fresh.body);
  for (const mend of menders) mend(askedAt);
  repaint();
}

/**
 * Shows another state of this page, such as the move tried in a lesson.
 * @param {string} address
 */
export async function showInPlace(address) {
  history.replaceState(null, "", address);
  if ("posts" in page) method = "POST";
  await refresh();
}

/**
 * Shows this page with some of its state changed. The rest is in its form for a move: in hidden
 * fields, after any earlier moves that `data-in-place` holds.
 * @param {Record<string, string>} changes
 */
export function showChanged(changes) {
  const state = all("[form=move]").map((input) => [input.getAttribute("name"), input.getAttribute("value")]);
  const query = new URLSearchParams({ ...Object.fromEntries(state), ...changes });
  return showInPlace(`?${one("#move")?.dataset.inPlace ?? ""}${query}`);
}

/**
 * Shows `text` for a while; an empty one clears the last.
 * @param {string} text
 * @param {string} [kind] A class for it.
 */
export function notify(text, kind = "") {
  const notice = one("#notice");
  if (notice) Object.assign(notice, { textContent: text, hidden: !text, className: kind });
  clearTimeout(noticeTimer);
  if (text) noticeTimer = setTimeout(notify, NOTICE_MILLIS, "");
}
