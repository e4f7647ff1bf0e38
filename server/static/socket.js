// Requests with their replies, news that refreshes the page, and reconnecting.

import { one, word } from "./dom.js";
import { openLink } from "./link.js";
import { notify, page, refresh } from "./page.js";

/** @typedef {{ type: string } & Record<string, any>} Message One of those in docs/protocol.md. */

/** The id of a link's first request. One refresh at its reply covers all that was missed. */
export const GREETING = 0;
const NEWS = ["room", "played", "ok", "rooms", "players", "ranking"];
const HEARTBEAT_MILLIS = 15_000;
const PONG_MILLIS = 5_000;
const FIRST_RETRY_MILLIS = 200;
const LONGEST_RETRY_MILLIS = 4_000;

/** @type {import("./link.js").Link | undefined} */
let link;
/** @type {(() => void) | undefined} */
let giveUp;
/** The account and the language that the link was opened with. */
let openedAs = "";
let lastId = GREETING;
let failures = 0;
let retryTimer = 0;
let silenceTimer = 0;
/** @type {Map<number, { request: Message, settle: (reply?: Message) => void }>} */
const unanswered = new Map();
/** @type {((message: Message) => void)[]} */
const listeners = [];

/** @param {(message: Message) => void} listener */
export function listen(listener) {
  listeners.push(listener);
}

/**
 * Sends a request, about this page's room unless it names another. A refusal is shown.
 * @param {Message} message
 * @returns {Promise<Message | undefined>} The reply, unless it is a refusal or the link was lost.
 */
export function ask(message) {
  const request = { room: page.room, ...message, id: ++lastId };
  notify("");
  return new Promise((settle) => {
    unanswered.set(request.id, { request, settle });
    link?.send(JSON.stringify(request));
    expectAnswer();
  });
}

const identity = () => `${page.alias} ${document.documentElement.lang}`;

export function connect() {
  hangUp();
  openedAs = identity();
  // A stranger who follows neither a room nor a list has nothing to hear.
  if (!page.alias && !page.room && !page.topics) return showOffline(false);
  const query = new URLSearchParams({ page: page.room ?? "", lang: document.documentElement.lang });
  giveUp = openLink(page.root ?? "", query, { opened, heard: receive, closed: retry });
  silenceTimer = setTimeout(retry, HEARTBEAT_MILLIS);
}

/** @param {import("./link.js").Link} open */
function opened(open) {
  [link, failures] = [open, 0];
  showOffline(false);
  link.send(JSON.stringify({ type: "ping", id: GREETING }));
  for (const topic of JSON.parse(page.topics ?? "[]"))
    link.send(JSON.stringify({ type: "subscribe", ...topic }));
  for (const { request } of unanswered.values()) link.send(JSON.stringify(request));
}

/** Another tab may have logged in or out, or changed the language, since the link was opened. */
export function followAccount() {
  if (openedAs !== identity()) connect();
}

/**
 * A room's page has its own room pushed to it, from the moment that its link opens.
 * @param {Message} message
 */
const outdatesPage = ({ type, id, room }) =>
  id === GREETING ? !page.room : NEWS.includes(type) && (!room || room !== page.room);

/** @param {Message} message */
function receive(message) {
  clearTimeout(silenceTimer);
  silenceTimer = 0;
  const isRefusal = message.type === "error";
  // A stale move was either played already or overtaken, and the board says which.
  if (isRefusal && message.code !== "stale") notify(message.message);
  unanswered.get(message.id)?.settle(isRefusal ? undefined : message);
  unanswered.delete(message.id);
  for (const listener of listeners) listener(message);
  if (outdatesPage(message)) refresh();
  if (message.type === "signed_out") retry();
}

function hangUp() {
  clearTimeout(retryTimer);
  clearTimeout(silenceTimer);
  silenceTimer = 0;
  giveUp?.();
  const wasOpen = link !== undefined;
  [link, giveUp] = [undefined, undefined];
  // What was never sent waits for the next link. Of the rest, only a move is safe to send again: its
  // ply lets the server play it once.
  for (const [id, { request, settle }] of wasOpen ? unanswered : []) {
    if (request.type === "play" && "ply" in request) continue;
    unanswered.delete(id);
    notify(word("in_doubt"));
    settle();
  }
}

function retry() {
  hangUp();
  showOffline(true);
  // A socket cannot tell why it was closed or refused, but a page can.
  refresh();
  const wait = Math.min(LONGEST_RETRY_MILLIS, FIRST_RETRY_MILLIS * 2 ** failures++);
  retryTimer = setTimeout(connect, wait * (0.5 + Math.random() / 2));
}

/** A link that died in silence never closes, so it is given up when it does not answer. */
function expectAnswer() {
  if (!link) return;
  link.send(JSON.stringify({ type: "ping" }));
  silenceTimer ||= setTimeout(retry, PONG_MILLIS);
}

/** @param {boolean} isOffline */
function showOffline(isOffline) {
  one("#offline")?.toggleAttribute("hidden", !isOffline);
}

function wake() {
  if (document.hidden) return;
  if (giveUp) expectAnswer();
  else connect();
  refresh();
}

setInterval(expectAnswer, HEARTBEAT_MILLIS);
document.addEventListener("visibilitychange", wake);
addEventListener("online", wake);
