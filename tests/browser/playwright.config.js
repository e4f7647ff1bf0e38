// How the tests run.

import { defineConfig } from "@playwright/test";
import { launchOptions } from "./chromium.js";

export default defineConfig({
  // Long enough for a busy machine. Only a failing test waits this long.
  timeout: 240_000,
  expect: { timeout: 60_000 },
  fullyParallel: true,
  workers: 2,
  reporter: "list",
  use: { locale: "en", actionTimeout: 60_000, launchOptions },
});
