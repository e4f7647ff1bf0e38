// A teacher takes a class from its list to the podium.

import { once } from "node:events";
import { button, expect, expectAccessible, PHONE, register, submit, test } from "./fixture.js";

/** @typedef {import("./fixture.js").Page} Page */

const PUPILS = 28;
/** The first pupils use these. The others are bare connections, as terminals are. */
const DEVICES = [{ ...PHONE, locale: "es" }, {}];
const NAMES = [
  "Ana Muñoz",
  "Ana Muñoz",
  "Íñigo Paz",
  "José Gil",
  "Lucía Vera",
  "Mateo Sosa",
  "Valentina Ríos",
];
const LIST = Array.from({ length: PUPILS }, (_, row) => `${NAMES[row % NAMES.length]};${9 + (row % 3)}`);

/** @type {(page: Page, name: string) => import("@playwright/test").Locator} */
const link = (page, name) => page.getByRole("link", { name, exact: true });

/**
 * Logs in with a card, and returns what sends that pupil's requests.
 * @type {(address: string, alias: string, password: string) => Promise<(request: object) => void>}
 */
async function terminal(address, alias, password) {
  const socket = new WebSocket(`ws://${address}/ws`);
  await once(socket, "open");
  socket.send(JSON.stringify({ type: "login", alias, password }));
  return (request) => socket.send(JSON.stringify(request));
}

test("a class goes from its list to the podium", async ({ visitor, server }, info) => {
  test.slow();
  /** @type {(page: Page, name: string) => Promise<void>} */
  const look = async (page, name) => {
    await page.screenshot({ path: info.outputPath(`${name}.png`) });
    await expectAccessible(page);
  };
  const teacher = await visitor();
  await teacher.goto(new URL(server.admin("link").url).pathname);
  await register(teacher, "profe");
  await submit(teacher, button(teacher, "Use the host's pages as profe"));

  await teacher.locator("[name=pasted]").fill("Ana Muñoz, 10\nBeto Paz, ten");
  await teacher.locator("#import [name=group]").fill("5B");
  await submit(teacher, button(teacher, "Import"));
  await expect(teacher.locator("#refusal")).toContainText('Row 2: "ten" is not an age');
  await teacher.locator("[name=pasted]").clear();
  // Larger than any other form may be.
  const buffer = Buffer.from(`Lista de 5º B\n${";\n".repeat(10_000)}Nombre;Edad\n${LIST.join("\n")}`);
  await teacher.locator("[name=file]").setInputFiles({ name: "5B.csv", mimeType: "text/csv", buffer });
  await submit(teacher, button(teacher, "Import"));
  await expect(teacher.locator("#news")).toContainText(`Added: ${PUPILS}.`);

  await submit(teacher, link(teacher, "Login cards"));
  await look(teacher, "cards");
  const printed = await teacher.locator("#login-cards dd").allTextContents();
  await teacher.goBack();
  /** @type {Map<string, Page>} */
  const browsers = new Map();
  /** @type {Map<string, (request: object) => void>} */
  const terminals = new Map();
  for (let card = 0; card < PUPILS; card++) {
    const [alias, secret] = printed.slice(2 * card);
    if (card >= DEVICES.length) {
      terminals.set(alias, await terminal(server.address, alias, secret));
      continue;
    }
    const pupil = await visitor(DEVICES[card]);
    await pupil.goto(`/card?alias=${alias}&secret=${secret}`);
    await submit(pupil, pupil.locator("main button"));
    browsers.set(alias, pupil);
  }
  const [phone] = browsers.values();
  await expect(teacher.locator("#roll h2")).toHaveText(`Online: ${PUPILS} of ${PUPILS}`);
  await look(teacher, "host");

  await submit(teacher, link(teacher, "Hold a tournament"));
  await teacher.locator("[name=name]").fill("Copa de otoño");
  await teacher.locator("[name=rounds]").fill("2");
  await teacher.locator("[name=pause]").fill("0");
  await teacher.locator("[name=clock]").selectOption("30+0");
  await look(teacher, "organise");
  await submit(teacher, button(teacher, "Create the tournament"));
  await look(teacher, "gathering");
  await submit(phone, phone.locator("#open-tournaments a"));
  await look(phone, "phone");
  await submit(teacher, button(teacher, "Start"));

  for (const round of [1, 2]) {
    await expect(teacher.locator("#stage")).toHaveText(`Round ${round} of 2`);
    await look(teacher, `round-${round}`);
    const games = await teacher
      .locator("#games a")
      .evaluateAll((links) =>
        links.map((game) =>
          [game.getAttribute("href"), ...[...game.children].map((seat) => seat.textContent)].map(String),
        ),
      );
    expect(games).toHaveLength(PUPILS / 2);
    for (const [path, ...seats] of games) {
      const pages = seats.flatMap((alias) => browsers.get(alias) ?? []);
      for (const page of pages) await page.waitForURL(path);
      if (pages.length === 0) terminals.get(seats[1])?.({ type: "play", room: path.slice(-6), move: "X" });
      await pages[0]?.locator("#resign").click();
      await pages[0]?.locator("#resigning .danger").click();
    }
  }

  await expect(teacher.locator("#podium .place-1").first()).toBeVisible();
  await look(teacher, "podium");
  await expect(phone.locator("#advice")).toContainText("Terminaste en el puesto");
  await look(phone, "phone-podium");
  const [workbook] = await Promise.all([
    teacher.waitForEvent("download"),
    link(teacher, "Download the spreadsheet").click(),
  ]);
  await workbook.saveAs(info.outputPath(workbook.suggestedFilename()));
  expect(workbook.suggestedFilename()).toMatch(/^results-\w{6}\.xlsx$/);

  await submit(teacher, link(teacher, "Results and players"));
  await teacher.locator("#pairing-1 summary").click();
  await look(teacher, "rounds");
  await submit(teacher, teacher.locator("#pairing-1 [value=draw]"));
  await expect(teacher.locator("#pairing-1 .tag")).toHaveText("½–½ by decision");
  await teacher.goto("/host/results?group=5B");
  await expect(teacher.locator("tbody tr")).toHaveCount(PUPILS);
  await look(teacher, "results");
});
