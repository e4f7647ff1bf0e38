// Opens a link to the server: a WebSocket or, where none gets through, requests that wait for news.

/**
 * @typedef {object} Link
 * @property {(text: string) => void} send
 * @property {() => void} close Nothing more is heard of it.
 */

/**
 * @typedef {object} Events
 * @property {(link: Link) => void} opened
 * @property {(message: import("./socket.js").Message) => void} heard
 * @property {() => void} closed
 */

/** Some proxies neither pass a WebSocket nor refuse it. */
const HEAD_START_MILLIS = 1_500;

/** @type {(address: URL, events: Events) => Link} */
function openSocket(address, { opened, heard, closed }) {
  const socket = new WebSocket(address.href.replace(/^http/, "ws"));
  /** @type {Link} */
  const link = {
    send: (text) => socket.send(text),
    close: () => Object.assign(socket, { onopen: null, onmessage: null, onclose: null }).close(),
  };
  socket.onopen = () => opened(link);
  socket.onmessage = ({ data }) => heard(JSON.parse(data));
  socket.onclose = closed;
  return link;
}

/** @type {(address: URL, events: Events) => Link} */
function openPoll(address, { opened, heard, closed }) {
  const closing = new AbortController();
  const fail = () => closing.signal.aborted || closed();
  const headers = new Headers();
  /** @param {string} [body] */
  async function post(body) {
    const response = await fetch(address, { method: "POST", headers, body, signal: closing.signal });
    if (!response.ok) throw new Error(response.statusText);
    return response.json();
  }

  // One at a time, so that requests arrive in the order they were made.
  let sent = Promise.resolve();
  /** @type {Link} */
  const link = {
    send(text) {
      sent = sent.then(() => post(text)).catch(fail);
    },
    close: () => closing.abort(),
  };
  async function listen() {
    headers.set("Replicado-Link", await post());
    opened(link);
    for (;;) {
      for (const message of await post()) if (!closing.signal.aborted) heard(message);
    }
  }
  listen().catch(fail);
  return link;
}

/**
 * Tries both ways, and keeps the one that opens first. Returns what gives them up.
 * @type {(root: string, query: URLSearchParams, events: Events) => () => void}
 */
export function openLink(root, query, { opened, heard, closed }) {
  /** @type {Set<Link>} */
  const links = new Set();
  let isPollUntried = true;

  /** @type {(open: typeof openSocket, path: string) => void} */
  function attempt(open, path) {
    const link = open(new URL(`${root}${path}?${query}`, location.href), {
      heard,
      opened() {
        giveUp(link);
        opened(link);
      },
      closed() {
        link.close();
        links.delete(link);
        tryPolling();
        if (links.size === 0) closed();
      },
    });
    links.add(link);
  }

  function tryPolling() {
    if (isPollUntried) attempt(openPoll, "poll");
    isPollUntried = false;
  }

  /** @param {Link} [kept] */
  function giveUp(kept) {
    isPollUntried = false;
    for (const link of links) {
      if (link !== kept && links.delete(link)) link.close();
    }
  }

  attempt(openSocket, "ws");
  setTimeout(tryPolling, HEAD_START_MILLIS);
  return () => giveUp();
}
