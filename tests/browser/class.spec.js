// A teacher takes a class from its list to the podium.

import { button, expect, expectAccessible, PHONE, register, submit, test } from "./fixture.js";

/** @typedef {import("./fixture.js").Page} Page */

const PUPILS = Number(process.env.PUPILS ?? 5);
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

test("a class goes from its list to the podium", async ({ visitor, server }, info) => {
  test.setTimeout(PUPILS * 60_000);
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
  /** @type {Page[]} */
  const pupils = [];
  for (let card = 0; card < PUPILS; card++) {
    const pupil = await visitor(card === 0 ? { ...PHONE, locale: "es" } : {});
    await pupil.goto(`/card?alias=${printed[2 * card]}&secret=${printed[2 * card + 1]}`);
    await submit(pupil, pupil.locator("main button"));
    pupils.push(pupil);
  }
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
  await submit(pupils[0], pupils[0].locator("#open-tournaments a"));
  await look(pupils[0], "phone");
  await submit(teacher, button(teacher, "Start"));

  for (const round of [1, 2]) {
    await expect(teacher.locator("#progress")).toHaveText(`Round ${round} of 2`);
    await look(teacher, `round-${round}`);
    const rooms = await teacher
      .locator("#games a")
      .evaluateAll((games) => games.map((it) => it.getAttribute("href")));
    for (const room of rooms) {
      const seated = () => pupils.filter((pupil) => pupil.url().endsWith(String(room)));
      await expect.poll(() => seated().length).toBe(2);
      const [loser] = seated();
      await loser.locator("#resign").click();
      await loser.locator("#resigning .danger").click();
    }
  }

  await expect(teacher.locator("#podium .place-1").first()).toBeVisible();
  await look(teacher, "podium");
  await expect(pupils[0].locator("#advice")).toContainText("Terminaste en el puesto");
  await look(pupils[0], "phone-podium");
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
