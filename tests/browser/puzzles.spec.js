// Puzzles on a phone, a player's own mistake, the sheet, and the progress on a profile.

import { execFileSync } from "node:child_process";
import { create, expect, expectAccessible, game, PHONE, resign, submit, tap, test, type } from "./fixture.js";
import { PROGRAM } from "./server.js";

/** @type {{ puzzle: string, win_in?: number, solution: string[] }[]} */
const puzzles = JSON.parse(execFileSync(PROGRAM, ["puzzles", "--json"]).toString()).puzzles;
const two = puzzles.filter((puzzle) => puzzle.win_in === 2)[0];

/**
 * Plays `move` in three taps.
 * @type {(page: import("./fixture.js").Page, move: string) => Promise<void>}
 */
async function play(page, move) {
  const [board, piece, direction, count, replica] = move.split(" ");
  /** @type {(forward: string, back: string) => number} */
  const way = (forward, back) => Number(count) * (+direction.includes(forward) - +direction.includes(back));
  const landing =
    String.fromCharCode(piece.charCodeAt(0) + way("S", "N")) + (Number(piece[1]) + way("E", "O"));
  await tap(page, board + piece, board + landing, `${3 - Number(board)}${replica}`);
}

test("a visitor solves a win in two by tapping, with all of it on a phone's screen", async ({ visitor }) => {
  const page = await visitor({ ...PHONE, locale: "es" });
  await page.goto(`/puzzles/${two.puzzle}`);
  await expectAccessible(page);
  await play(page, two.solution[0]);
  await expect(page.locator("#verdict")).toContainText(`responde ${two.solution[1]}`);
  await page.reload();
  await play(page, two.solution[2]);
  await expect(page.locator("#verdict")).toContainText("¡Resuelto!");
  for (const part of ["#task", "#boards", "#verdict", "#onward"]) {
    await expect(page.locator(part)).toBeInViewport({ ratio: 0.99 });
  }
  await submit(page, page.locator("#onward"));
  await expect(page.locator("#help")).toBeVisible();
});

test("a hint costs the first try, but a link to one does not", async ({ player }) => {
  const ana = await player("ana", PHONE);
  await ana.goto(`/puzzles/${two.puzzle}?hint=2`);
  await ana.goto(`/puzzles/${two.puzzle}`);
  await expect(ana.locator("#solver")).toContainText("0 of 0");
  await type(ana, "1 A1 N 1 A1");
  await expect(ana.locator("#verdict .bad")).toBeVisible();
  await expect(ana.locator("#solver")).toContainText("0 of 0");

  await ana.locator("#help").click();
  await expect(ana.locator("#consequence")).toContainText("goes down");
  await expect(ana.locator(".squares .target")).toHaveCount(1);
  await ana.locator("#help").click();
  await expect(ana.locator("#verdict")).toContainText(two.solution[0]);
  await play(ana, two.solution[0]);
  await play(ana, two.solution[2]);
  await expect(ana.locator("#verdict")).toContainText("Solved!");
  await expect(ana.locator("#solver")).toContainText("0 of 1");

  await ana.goto("/puzzles/1");
  await play(ana, puzzles[0].solution[0]);
  await expect(ana.locator("#consequence")).toContainText("goes up");
  await ana.goto("/u/ana");
  await expect(ana.locator(".graph polyline")).toHaveAttribute("points", /^0\.0,95\.0 100\.0,5\.0/);
  await expectAccessible(ana);
  await submit(ana, ana.getByRole("link", { name: "Play at my strength" }));
  await create(ana);
  await expect(ana.locator("main")).toContainText(/Bot 0\.\d/);
});

test("a reviewed blunder is set to its maker, and comes back if made again", async ({ player }) => {
  const [ana, beto] = await game(player);
  await tap(ana, "1A1", "1B1", "2A1");
  await play(beto, "1 E3 N 3 E3");
  await play(ana, "1 A5 SO 3 A4");
  await resign(beto);
  await ana.getByRole("link", { name: /Review/ }).click();
  await expect(async () => {
    await beto.goto("/puzzles/mistakes");
    await expect(beto.locator("#task")).toContainText("Here you played 1 E3 N 3 E3", { timeout: 500 });
  }).toPass();
  await play(beto, "1 E3 N 3 E3");
  await expect(beto.locator("#verdict")).toContainText("is what you did in the game.");
  await expect(beto.locator("#consequence")).toContainText("comes back");
});

test("a failed defence is drawn with its refutation, and can be tried again", async ({ visitor }) => {
  const page = await visitor(PHONE);
  await page.goto("/puzzles/800");
  await play(page, "1 B4 N 1 C1");
  await expect(page.locator("#verdict")).toContainText("That pushes C4 off board 1.");
  await expect(page.locator(".pieces .removed")).toHaveCount(1);
  await page.locator("#onward").click();
  await expect(page.locator(".pieces .removed")).toHaveCount(0);
  await play(page, puzzles[799].solution[0]);
  await expect(page.locator("#verdict")).toContainText("Solved!");
  await submit(page, page.getByRole("link", { name: "Analyse it" }));
  await expect(page.locator("#s1B4")).toHaveAccessibleName("1 B4, Blue");
});

test("the sheet prints its answers on a page of their own", async ({ visitor }) => {
  const page = await visitor(PHONE);
  await page.goto("/puzzles/sheet?first=400&count=4");
  await expect(page.locator(".questions svg")).toHaveCount(4);
  await expect(page.locator(".answers")).toContainText(puzzles[399].solution.join(", "));
  await expectAccessible(page);
  expect((await page.pdf()).toString("latin1").match(/\/Type \/Page\b/g)).toHaveLength(2);
});
