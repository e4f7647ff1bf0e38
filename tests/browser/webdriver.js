// The system's Firefox and WebKit, through their WebDriver servers. Playwright drives only builds of its own.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { expect } from "@playwright/test";

/** @type {Record<string, { command: string[], capabilities: object }>} */
export const ENGINES = {
  Firefox: {
    command: [process.env.GECKODRIVER ?? "geckodriver"],
    capabilities: { "moz:firefoxOptions": { args: ["-headless"], prefs: { "intl.accept_languages": "en" } } },
  },
  WebKit: { command: ["xvfb-run", "-a", "-s", "-screen 0 1280x900x24", "WebKitWebDriver"], capabilities: {} },
};

async function freePort() {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (probe.address());
  await once(probe.close(), "close");
  return port;
}

export class Driven {
  address = "";
  /** @type {import("node:child_process").ChildProcess | undefined} */
  driver;

  /** @param {(typeof ENGINES)[string]} engine */
  async start({ command: [program, ...words], capabilities }) {
    const port = await freePort();
    // In a group of its own, so that the display and the browser end with it.
    this.driver = spawn(program, [...words, `--port=${port}`], { detached: true, stdio: "ignore" });
    await once(this.driver, "spawn");
    this.address = `http://127.0.0.1:${port}`;
    await expect(() => fetch(`${this.address}/status`)).toPass();
    const alwaysMatch = { acceptInsecureCerts: true, ...capabilities };
    const { sessionId } = await this.post("/session", { capabilities: { alwaysMatch } });
    this.address += `/session/${sessionId}`;
    await this.post("/window/rect", { width: 1280, height: 860 });
  }

  /** @type {(path: string, body?: object) => Promise<any>} */
  async post(path, body = {}) {
    const headers = { "Content-Type": "application/json" };
    const response = await fetch(this.address + path, {
      method: "POST",
      headers,
      body: JSON.stringify(body),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  }

  /**
   * Waits for an element that matches `selector` and has `text` in it.
   * @type {(selector: string, text?: string) => Promise<Record<string, string>>}
   */
  async sees(selector, text = "") {
    const script =
      "return [...document.querySelectorAll(arguments[0])].find((it) => it.textContent.includes(arguments[1]))";
    const find = () => this.post("/execute/sync", { script, args: [selector, text] });
    await expect.poll(() => find().catch(() => null), { message: `${selector} ${text}` }).toBeTruthy();
    return find();
  }

  /** @param {string[]} selectors */
  async clicks(...selectors) {
    for (const selector of selectors)
      await this.post(`/element/${Object.values(await this.sees(selector))}/click`);
  }

  /** @type {(selector: string, text: string) => Promise<void>} */
  async types(selector, text) {
    await this.post(`/element/${Object.values(await this.sees(selector))}/value`, { text });
  }

  /** @type {(from: string, to: string) => Promise<void>} */
  async drags(from, to) {
    const move = async (/** @type {string} */ selector) => ({
      type: "pointerMove",
      origin: await this.sees(selector),
      x: 0,
      y: 0,
      duration: 100,
    });
    const [down, up] = ["pointerDown", "pointerUp"].map((type) => ({ type, button: 0 }));
    const actions = [await move(from), down, await move(to), up];
    await this.post("/actions", { actions: [{ type: "pointer", id: "mouse", actions }] });
  }

  async stop() {
    if (!this.driver?.pid) return;
    await fetch(this.address, { method: "DELETE" }).finally(() => process.kill(-Number(this.driver?.pid)));
  }
}
