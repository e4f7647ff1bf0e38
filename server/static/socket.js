// The WebSocket: requests with their replies, news that refreshes the page, and reconnecting.

import { one } from "./dom.js";
import { notify, page, refresh } from "./page.js";

/** @typedef {{ type: string } & Record<string, any>} Message One of those in docs/protocol.md. */

/** The id of a socket's first request. One refresh at its reply covers all that was missed. */
export const GREETING = 0;
const NEWS = ["room", "played", "ok", "rooms", "players", "ranking"];
const HEARTBEAT_MILLIS = 15_000;
const PONG_MILLIS = 5_000;
const FIRST_RETRY_MILLIS = 200;
const LONGEST_RETRY_MILLIS = 4_000;

/** @type {WebSocket | undefined} */
let socket;
/** Whom the cookie named when the socket was opened. */
let alias = page.alias;
let isGreeted = false;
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
    if (socket?.readyState === WebSocket.OPEN) socket.send(JSON.stringify(request));
    expectAnswer();
  });
}

export function connect() {
  hangUp();
  alias = page.alias;
  // A stranger who follows neither a room nor a list has nothing to hear.
  if (!alias && !page.room && !page.topics) return showOffline(false);
  const address = new URL(`${page.root}ws?lang=${document.documentElement.lang}`, location.href);
  const opening = new WebSocket(address.href.replace(/^http/, "ws"));
  opening.onopen = () => {
    failures = 0;
    showOffline(false);
    for (const topic of JSON.parse(page.topics ?? "[]")) {
      opening.send(JSON.stringify({ type: "subscribe", ...topic }));
    }
    opening.send(JSON.stringify({ type: page.room ? "watch" : "ping", room: page.room, id: GREETING }));
    for (const { request } of unanswered.values()) opening.send(JSON.stringify(request));
  };
  opening.onmessage = ({ data }) => receive(JSON.parse(data));
  opening.onclose = retry;
  socket = opening;
  silenceTimer = setTimeout(retry, HEARTBEAT_MILLIS);
}

/** Another tab may have logged in or out since the socket was opened. */
export function followAccount() {
  if (alias !== page.alias) connect();
}

/** @param {Message} message */
function receive(message) {
  clearTimeout(silenceTimer);
  silenceTimer = 0;
  const isRefusal = message.type === "error";
  // A stale move was either played already or overtaken, and the refreshed board says which.
  if (isRefusal && message.code !== "stale") notify(message.message);
  unanswered.get(message.id)?.settle(isRefusal ? undefined : message);
  unanswered.delete(message.id);
  for (const listener of listeners) listener(message);
  if (message.id === GREETING || (isGreeted && NEWS.includes(message.type))) refresh();
  isGreeted ||= message.id === GREETING;
  if (message.type === "signed_out") retry();
}

function hangUp() {
  clearTimeout(retryTimer);
  clearTimeout(silenceTimer);
  silenceTimer = 0;
  if (socket) Object.assign(socket, { onopen: null, onmessage: null, onclose: null }).close();
  socket = undefined;
  isGreeted = false;
}

function retry() {
  hangUp();
  showOffline(true);
  // Only a move is safe to send again: its ply lets the server play it once.
  for (const [id, { request, settle }] of unanswered) {
    if (request.type === "play" && "ply" in request) continue;
    unanswered.delete(id);
    settle();
  }
  // A socket cannot tell why it was closed or refused, but a page can.
  refresh();
  const wait = Math.min(LONGEST_RETRY_MILLIS, FIRST_RETRY_MILLIS * 2 ** failures++);
  retryTimer = setTimeout(connect, wait * (0.5 + Math.random() / 2));
}

/** A link that died in silence never closes, so it is given up when it does not answer. */
function expectAnswer() {
  if (socket?.readyState !== WebSocket.OPEN) return;
  socket.send(JSON.stringify({ type: "ping" }));
  silenceTimer ||= setTimeout(retry, PONG_MILLIS);
}

/** @param {boolean} isOffline */
function showOffline(isOffline) {
  one("#offline")?.toggleAttribute("hidden", !isOffline);
}

function wake() {
  if (document.hidden) return;
  if (socket) expectAnswer();
  else connect();
  refresh();
}

setInterval(expectAnswer, HEARTBEAT_MILLIS);
document.addEventListener("visibilitychange", wake);
addEventListener("online", wake);
