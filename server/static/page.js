// Keeps the page current by fetching it again. The server has rendered every word and position.

import { one, patch } from "./dom.js";

const FETCH_MILLIS = 10_000;
const RETRY_MILLIS = 2_000;
const NOTICE_MILLIS = 6_000;

/** What the server wrote on `body`: `root`, and where they apply `alias`, `room`, `ply` and `topics`. */
export const page = document.body.dataset;

/** @type {(() => void)[]} */
const painters = [];
let isFetching = false;
let isStale = false;
let retryTimer = 0;
let noticeTimer = 0;

/**
 * Runs `paint` now and after each refresh, which undoes whatever scripts have changed.
 * @param {() => void} paint
 */
export function whenShown(paint) {
  painters.push(paint);
  paint();
}

/** Calls made while a fetch is under way share one more, so the last word is always the newest. */
export async function refresh() {
  isStale = true;
  if (isFetching) return;
  isFetching = true;
  clearTimeout(retryTimer);
  while (isStale) {
    isStale = false;
    await fetchAndShow().catch(() => {
      retryTimer = setTimeout(refresh, RETRY_MILLIS);
    });
  }
  isFetching = false;
}

async function fetchAndShow() {
  const response = await fetch(location.href, { signal: AbortSignal.timeout(FETCH_MILLIS) });
  const text = await response.text();
  const fresh = new DOMParser().parseFromString(text, "text/html");
  const isTooSoon = response.status === 429;
  if (isTooSoon) notify(one("main p", fresh)?.textContent ?? JSON.parse(text).message);
  // A proxy's error page, or the server's for a passing fault, must not replace the table.
  if (!fresh.body.dataset.root || isTooSoon || response.status >= 500) throw new Error(response.statusText);
  document.title = fresh.title;
  patch(document.body, fresh.body);
  for (const paint of painters) paint();
}

/**
 * Shows another state of this page, such as an earlier move.
 * @param {string} address
 */
export function showInPlace(address) {
  history.replaceState(null, "", address);
  refresh();
}

/**
 * Shows `text` for a while; an empty one clears the last.
 * @param {string} text
 */
export function notify(text) {
  const notice = one("#notice");
  if (notice) Object.assign(notice, { textContent: text, hidden: !text });
  clearTimeout(noticeTimer);
  if (text) noticeTimer = setTimeout(notify, NOTICE_MILLIS, "");
}
