// The system's Chromium: the one on PATH, or the one that CHROMIUM names.

import { execSync } from "node:child_process";

export const launchOptions = {
  executablePath: process.env.CHROMIUM ?? execSync("command -v chromium").toString().trim(),
  args: ["--disable-gpu"],
};
