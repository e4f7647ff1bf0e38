// How the tests run.

import { defineConfig } from "@playwright/test";
import { launchOptions } from "./chromium.js";

/** @type {typeof defineConfig<{ network: import("./relay.js").Network }>} */
const define = defineConfig;

export default define({
  // Long enough for a busy machine. Only a failing test waits this long.
  timeout: 240_000,
  expect: { timeout: 60_000 },
  fullyParallel: true,
  workers: 2,
  reporter: "list",
  use: { locale: "en", actionTimeout: 60_000, launchOptions },
  // The main stories are told again over each kind of bad network, and in the other browsers.
  projects: [
    { name: "chromium", testIgnore: "engines.spec.js" },
    { name: "slow-tls", grep: /@main/, use: { network: { tls: true, delay: 100 } } },
    { name: "no-websocket", grep: /@main/, use: { network: { sockets: "refused" } } },
    { name: "other-engines", testMatch: "engines.spec.js" },
  ],
});
