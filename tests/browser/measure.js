// Prints the figures of docs/performance.md that need a real browser. The server's CPU is in the yardstick.

import { chromium } from "@playwright/test";
import { launchOptions } from "./chromium.js";
import { create, register, tap } from "./fixture.js";
import { Relay } from "./relay.js";
import { Server } from "./server.js";

/** @typedef {import("./fixture.js").Page} Page */

const RUNS = 15;
/** Each way, on the slow link. */
const DELAY_MILLIS = 200;

/** @type {(name: string, values: number[]) => void} */
function report(name, values) {
  const sorted = values.toSorted((a, b) => a - b);
  const [median, most] = [sorted[Math.floor(sorted.length / 2)], Math.max(...sorted)];
  console.log(`${name}: median ${median.toFixed(2)}, most ${most.toFixed(2)}`);
}

/** Notes when the socket first hears, when each ply is shown, and when a tap's pending move has been drawn. */
function keepTimes() {
  /** @type {(name: string, time: number) => void} */
  const note = (name, time) => {
    sessionStorage[name] ??= time;
  };
  globalThis.WebSocket = class extends WebSocket {
    /** @param {string | URL} address */
    constructor(address) {
      super(address);
      this.addEventListener("message", () => performance.mark("playable"), { once: true });
    }
  };
  const notePly = () => note(`shown ${document.body.dataset.ply}`, Date.now());
  new MutationObserver(notePly).observe(document, { subtree: true, attributeFilter: ["data-ply"] });
  addEventListener("click", ({ timeStamp }) => {
    const name = `pending ${document.body.dataset.ply}`;
    if (!document.querySelector(".pending")) return;
    // A task queued from a frame runs once that frame is drawn.
    requestAnimationFrame(() => setTimeout(() => note(name, performance.now() - timeStamp)));
  });
}

/** @type {(page: Page, name: string) => Promise<number>} */
const noted = async (page, name) =>
  Number(await (await page.waitForFunction((key) => sessionStorage[key], name)).jsonValue());

const [server, browser] = [new Server(), await chromium.launch(launchOptions)];

/** @type {(alias: string, baseURL: string) => Promise<Page>} */
async function player(alias, baseURL) {
  const page = await browser.newPage({ baseURL });
  await page.addInitScript(keepTimes);
  await page.goto("/");
  await register(page, alias);
  return page;
}

async function loading() {
  const page = await player("ana", server.url);
  await create(page, { opponent: "bot" });
  const devtools = await page.context().newCDPSession(page);
  for (const cache of ["empty", "full"]) {
    const runs = [];
    while (runs.length < RUNS) {
      if (cache === "empty") await devtools.send("Network.clearBrowserCache");
      await page.reload();
      await page.waitForFunction(() => performance.getEntriesByName("playable").length > 0);
      const run = await page.evaluate(() => {
        const loads = performance.getEntries().filter((entry) => entry instanceof PerformanceResourceTiming);
        const bytes = loads.reduce((sum, load) => sum + load.transferSize, 0);
        return { millis: performance.getEntriesByName("playable")[0].startTime, bytes };
      });
      runs.push(run);
    }
    report(
      `${cache} cache: playable after, ms`,
      runs.map((run) => run.millis),
    );
    report(
      `${cache} cache: transferred, KB`,
      runs.map((run) => run.bytes / 1000),
    );
  }
  await page.close();
}

/**
 * Red has no delay, so a move shows there as it is committed. Blue is on the slow link.
 * @type {(name: string, sockets?: "refused") => Promise<void>}
 */
async function moving(name, sockets) {
  const relay = new Relay(server, { delay: DELAY_MILLIS, sockets });
  const [red, blue] = [
    await player(`red-${name}`, server.url),
    await player(`blue-${name}`, await relay.start()),
  ];
  await blue.goto(new URL(await create(red)).pathname);
  await blue.locator("#join").click();
  const [trips, pending] = [/** @type {number[]} */ ([]), /** @type {number[]} */ ([])];
  for (let turn = 0; turn < RUNS; turn++) {
    /** @type {(from: string, to: string) => string[]} */
    const toAndFro = (from, to) =>
      turn % 2 ? [`1${to}`, `1${from}`, `2${to}`] : [`1${from}`, `1${to}`, `2${from}`];
    // Blue's page must be idle, as it is while a person thinks.
    await red.waitForTimeout(3 * DELAY_MILLIS);
    await tap(red, ...toAndFro("A1", "B1"));
    const shown = `shown ${2 * turn + 1}`;
    await red.waitForTimeout(3 * DELAY_MILLIS);
    trips.push(((await noted(blue, shown)) - (await noted(red, shown))) / DELAY_MILLIS);
    await tap(blue, ...toAndFro("E1", "D1"));
    pending.push(await noted(blue, `pending ${2 * turn + 1}`));
  }
  report(`${name}: from the commit to the other screen, one-way trips of ${DELAY_MILLIS} ms`, trips);
  report(`${name}: from the tap to the own move drawn, ms`, pending);
  await Promise.all([red.close(), blue.close()]);
  relay.stop();
}

try {
  await server.start();
  await loading();
  await moving("websocket");
  await moving("polling", "refused");
} finally {
  await browser.close();
  await server.remove();
}
