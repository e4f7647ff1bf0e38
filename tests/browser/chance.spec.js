// Sacaito and Dados in a room, and the dice page.

import { button, create, expect, expectAccessible, headline, PHONE, submit, test } from "./fixture.js";

/**
 * Presses whichever of the table's buttons is offered, until the game ends.
 * @param {import("./fixture.js").Page} page
 */
async function playOut(page) {
  const [offered, ended] = ["#table [data-move]:not([aria-disabled])", "#afterwards"];
  for (;;) {
    await page.waitForFunction((wanted) => document.querySelector(wanted), `${offered}, ${ended}`);
    if (await page.locator(ended).count()) return;
    const ply = await page.locator("body").getAttribute("data-ply");
    const move = await page.locator(offered).first().getAttribute("id");
    if (move === "robar") await button(page, "Steal").click();
    else await page.keyboard.press("Enter");
    await page.waitForFunction((seen) => document.body.dataset.ply !== seen, ply);
  }
}

test("Sacaito is played to its end against three bots", async ({ player }) => {
  const ana = await player("ana", PHONE);
  await create(ana, { game: "sacaito" });
  await button(ana, "Fill with bots").click();
  await expect(ana.locator("#moments")).toContainText("Opening draw: ana");
  await expect(headline(ana)).toHaveText("Your turn");
  await expectAccessible(ana);
  await playOut(ana);

  await expect(headline(ana)).toContainText("most points");
  await expect(ana.locator("#moments")).toContainText("Standings after hand 12");
  const points = await ana.locator(".pile p b").allTextContents();
  expect(points.reduce((sum, own) => sum + Number(own), 0)).toBe(360);
});

test("four bots play a game out for a watcher", async ({ player }) => {
  const ana = await player("ana");
  await create(ana, { game: "sacaito", opponent: "bot", watch: "on" });
  await expect(headline(ana)).toContainText("most points");
});

test("a challenge to Dados is accepted in the lobby, played and counted @main", async ({ player }) => {
  const [ana, beto] = await Promise.all([player("ana"), player("beto")]);
  await submit(ana, ana.getByRole("link", { name: "Challenge" }));
  await create(ana, { game: "dados" });
  await expect(beto).toHaveTitle(/^● ana challenges you/);
  await expect(beto.locator("#own-rooms")).toContainText("ana challenges you");
  await expectAccessible(beto);
  await submit(beto, button(beto, "Accept"));
  await Promise.all([playOut(ana), playOut(beto)]);

  await expect(headline(ana)).toContainText("three rolls won");
  await expectAccessible(ana);
  const [winner] = (await headline(beto).innerText()).split(" ");
  await ana.goto("/ranking?game=dados");
  await expect(ana.locator("tbody tr").first().locator("th, td")).toHaveText(["1", winner, "1", "1"]);
});

test("the dice page is clicked through with scripts off", async ({ visitor }) => {
  const page = await visitor({ javaScriptEnabled: false, locale: "es" });
  /** @type {(row: number) => Promise<string[]>} */
  const counts = async (row) => (await page.locator("tr").nth(row).locator("td").allTextContents()).sort();
  await page.goto("/dados");
  await expect(page.locator("main")).toContainText("ganar 3 tiradas");
  await expect(page.getByRole("img", { name: "Sin tirar" })).toHaveCount(2);
  while (!(await counts(1)).includes("3")) await submit(page, button(page, "Nueva tirada"));
  await expect(page.getByRole("status")).toContainText("gana la partida");

  const won = await page.locator("table").innerHTML();
  await submit(page, button(page, "Nueva tirada"));
  await page.reload();
  expect(await page.locator("table").innerHTML()).toBe(won);
  await submit(page, button(page, "Nueva partida"));
  expect([await counts(1), await counts(2)]).toEqual([
    ["0", "0"],
    ["0", "1"],
  ]);
  await submit(page, button(page, "Borrar todo"));
  expect(await counts(2)).toEqual(["0", "0"]);
});
