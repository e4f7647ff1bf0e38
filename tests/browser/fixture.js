// The plumbing that lets a test tell a story.

import { AxeBuilder } from "@axe-core/playwright";
import { test as base, expect } from "@playwright/test";
import { Relay } from "./relay.js";
import { Server } from "./server.js";

export { expect };

/** @typedef {import("@playwright/test").Page} Page */
/** @typedef {import("@playwright/test").BrowserContextOptions} Device */

/**
 * @typedef {object} Fixtures
 * @property {string[]} serving The server's options.
 * @property {import("./relay.js").Network} network What lies between the browsers and the server.
 * @property {Server} server
 * @property {Relay} relay
 * @property {string} site The address through the relay.
 * @property {(device?: Device) => Promise<Page>} visitor A browser of its own, with no account.
 * @property {(alias: string, device?: Device) => Promise<Page>} player One that is in the lobby.
 */

/** @type {Device} */
export const LAPTOP = { viewport: { width: 1280, height: 720 } };
/** @type {Device} */
export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

export const test = base.extend(
  /** @type {import("@playwright/test").Fixtures<Fixtures, {}, {}, import("@playwright/test").PlaywrightWorkerArgs>} */ ({
    serving: [["--limit", "bot_pace_millis=1"], { option: true }],

    server: async ({ serving }, use) => {
      const server = new Server();
      await server.start(serving);
      await use(server);
      await server.remove();
    },

    network: [{}, { option: true }],

    relay: async ({ server, network }, use) => {
      const relay = new Relay(server, network);
      await use(relay);
      relay.stop();
    },

    site: async ({ relay }, use) => use(await relay.start()),

    visitor: async ({ browser, site }, use) => {
      /** @type {string[]} */
      const faults = [];
      await use(async (device) => {
        const context = await browser.newContext({ baseURL: site, ignoreHTTPSErrors: true, ...device });
        context.on("weberror", (fault) => faults.push(String(fault.error())));
        context.on(
          "console",
          (line) => /Content.Security.Policy/.test(line.text()) && faults.push(line.text()),
        );
        return context.newPage();
      });
      await Promise.all(browser.contexts().map((context) => context.close()));
      expect(faults).toEqual([]);
    },

    player: ({ visitor }, use) =>
      use(async (alias, device) => {
        const page = await visitor(device);
        await page.goto("/");
        await register(page, alias);
        await page.waitForURL("/");
        await expect(page.locator("#new-game")).toBeVisible();
        return page;
      }),
  }),
);

/** @type {(page: Page, name: string) => import("@playwright/test").Locator} */
export const button = (page, name) => page.getByRole("button", { name, exact: true });

/** @type {(page: Page) => import("@playwright/test").Locator} */
export const headline = (page) => page.locator("#status h2");

/** @type {(page: Page, alias: string) => Promise<void>} */
export async function register(page, alias) {
  await page.locator("[name=alias]").fill(alias);
  await page.locator("[name=name]").fill("Íñigo Muñoz");
  await page.locator("[name=age]").fill("30");
  await submit(page, page.locator("#register button"));
}

/** @type {(page: Page, password: string) => Promise<void>} */
export async function logIn(page, password) {
  await page.goto("/login");
  await page.getByLabel("Alias").fill("ANA");
  await page.locator("[name=password]").fill(password);
  await submit(page, button(page, "Log in"));
}

/**
 * Clicks something that leads to another page, and waits until that page's scripts have run.
 * @type {(page: Page, control: import("@playwright/test").Locator) => Promise<void>}
 */
export async function submit(page, control) {
  await Promise.all([page.waitForEvent("load"), control.click()]);
}

/**
 * Sets the lobby's form, by its fields' names, and goes to the new room. Returns its address.
 * @type {(page: Page, choices?: Record<string, string>) => Promise<string>}
 */
export async function create(page, choices = {}) {
  for (const [name, value] of Object.entries(choices)) {
    const field = page.locator(`#new-game [name=${name}]`);
    const kind = await field.first().evaluate((element) => /** @type {HTMLInputElement} */ (element).type);
    if (kind === "radio") await field.and(page.locator(`[value="${value}"]`)).check();
    else if (kind === "checkbox") await field.check();
    else if (kind === "select-one") await field.selectOption(value);
    else await field.fill(value);
  }
  await submit(page, page.locator("#new-game button"));
  return page.url();
}

/**
 * Ana in seat 0 and Beto in seat 1 of a game that has started.
 * @type {(player: Fixtures["player"], choices?: Record<string, string>, device?: Device) => Promise<[Page, Page]>}
 */
export async function game(player, choices, device) {
  const [ana, beto] = await Promise.all([player("ana", device), player("beto", device)]);
  await beto.goto(await create(ana, choices));
  await beto.locator("#join").click();
  await expect(ana.locator(".own-turn")).toBeVisible();
  await expect(headline(beto)).toContainText("ana");
  return [ana, beto];
}

/**
 * Taps squares such as `1A3`, each once it is lit.
 * @type {(page: Page, ...squares: string[]) => Promise<void>}
 */
export async function tap(page, ...squares) {
  for (const square of squares) await page.locator(`#s${square}.lit`).click();
}

/**
 * Clicks the middle of an element, as a person can even where it is marked as disabled.
 * @type {(page: Page, selector: string) => Promise<void>}
 */
export const poke = (page, selector) => page.locator(selector).click({ force: true });

/** @type {(page: Page) => import("@playwright/test").Locator} */
export const moves = (page) => page.locator("#moments [data-places]");

/** @type {(page: Page, move: string) => Promise<void>} */
export async function type(page, move) {
  await page.locator("#move input").fill(move);
  await page.keyboard.press("Enter");
}

/** @type {(page: Page) => Promise<void>} */
export async function resign(page) {
  await page.locator("#resign").click();
  await page.locator("#resigning .danger").click();
}

/**
 * Runs axe, and checks that no message is missing and nothing sticks out at the side.
 * @type {(page: Page) => Promise<void>}
 */
export async function expectAccessible(page) {
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
  const faults = violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
  expect(faults, page.url()).toEqual([]);
  expect(await page.content()).not.toMatch(/\bweb_/);
  const width = await page.evaluate(() => document.documentElement.scrollWidth);
  expect(width, page.url()).toBeLessThanOrEqual(page.viewportSize()?.width ?? 0);
}
