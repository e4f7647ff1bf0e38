// Prints what a game page weighs, and how soon it is playable, with an empty cache and with a full one.

import { chromium } from "@playwright/test";
import { launchOptions } from "./chromium.js";
import { create, register } from "./fixture.js";
import { Server } from "./server.js";

const RUNS = 15;

/** The socket is opened once the pieces are lit, so its first message means that a move can be played. */
function markWhenPlayable() {
  globalThis.WebSocket = class extends WebSocket {
    /** @param {string | URL} address */
    constructor(address) {
      super(address);
      this.addEventListener("message", () => performance.mark("playable"), { once: true });
    }
  };
}

/** @param {import("./fixture.js").Page} page */
async function measure(page) {
  await page.reload({ waitUntil: "networkidle" });
  // The page fetches itself once more when it has connected.
  await page.waitForFunction(() => performance.getEntriesByName(location.href).length > 1);
  return page.evaluate(() => {
    const loads = performance.getEntries().filter((entry) => entry instanceof PerformanceResourceTiming);
    return {
      "first byte, ms": loads[0].responseStart,
      "playable, ms": performance.getEntriesByName("playable")[0].startTime,
      "transferred, KB": loads.reduce((sum, load) => sum + load.transferSize, 0) / 1000,
      "uncompressed, KB": loads.reduce((sum, load) => sum + load.decodedBodySize, 0) / 1000,
      "each refresh, KB": loads[0].transferSize / 1000,
    };
  });
}

const [server, browser] = [new Server(), await chromium.launch(launchOptions)];
try {
  await server.start();
  const page = await browser.newPage({ baseURL: server.url });
  await page.addInitScript(markWhenPlayable);
  await page.goto("/");
  await register(page, "ana");
  await create(page, { opponent: "bot" });
  const devtools = await page.context().newCDPSession(page);
  for (const cache of ["empty", "full"]) {
    /** @type {Record<string, number>[]} */
    const runs = [];
    while (runs.length < RUNS) {
      if (cache === "empty") await devtools.send("Network.clearBrowserCache");
      runs.push(await measure(page));
    }
    for (const name of Object.keys(runs[0])) {
      const median = runs.map((run) => run[name]).sort((a, b) => a - b)[Math.floor(RUNS / 2)];
      console.log(`${cache} cache: ${name}: ${median.toFixed(1)}`);
    }
  }
} finally {
  await browser.close();
  await server.remove();
}
