// The analysis board, games from a position, and the review.

import { button, expect, expectAccessible, game, PHONE, resign, submit, tap, test, type } from "./fixture.js";

/** Blue wins with its only move, 1 F5 N 1 B1. */
const ENDGAME = "R..../...../...../...../...../....A R..../A..../...../...../...../..... A";

/** @type {(page: import("@playwright/test").Page) => import("@playwright/test").Locator} */
const heading = (page) => page.locator("h1");

test("two people play at one screen, branch, come back and reload", async ({ visitor }) => {
  const page = await visitor(PHONE);
  await page.goto("/analysis?engine=off");
  await tap(page, "1A1", "1C3", "2A3");
  await expect(heading(page)).toContainText("Move 2: Blue to play");
  await tap(page, "1E1", "1D1", "2E1");
  await expect(heading(page)).toContainText("Move 3: Red to play");
  await button(page, "Previous move").click();
  await tap(page, "1E2", "1D2", "2E2");
  await expect(page.locator("#outline .depth-1")).toContainText("1 E2 N 1 E2");
  await type(page, "1 A1 S 1 A1");
  await expect(page.locator("#telling .bad")).toBeVisible();

  await page.reload();
  await expect(page.locator("#s1D2")).toHaveAccessibleName("1 D2, Blue");
  await page.locator("#outline").getByText("1 E1 N 1 E1").click();
  await expect(page.locator("#s1D1")).toHaveAccessibleName("1 D1, Blue");
  await expect(page.locator("#s1D2")).toHaveAccessibleName("1 D2");
  await expect(page.locator("#story")).toContainText("Blue played 1 E1 N 1 E1");
  await expectAccessible(page);
});

test("the engine draws its three best moves, and one can be played", async ({ player }) => {
  const ana = await player("ana");
  await ana.goto("/analysis");
  await expect(ana.locator("#best button")).toHaveCount(3);
  await expect(ana.locator(".board .pointed")).toHaveCount(6);
  await expectAccessible(ana);
  const second = await ana.locator("#best span").nth(1).innerText();
  await ana.locator("#best button").nth(1).click();
  await expect(ana.locator("#story")).toContainText(`Red played ${second}`);
  await button(ana, "Hide").click();
  await expect(ana.locator("#switch-engine")).toHaveText("Show the best moves");
  await expect(ana.locator(".board .pointed")).toHaveCount(0);
});

test("she mends an impossible position, and plays a bot from it", async ({ player }) => {
  const ana = await player("ana", PHONE);
  await ana.goto(`/analysis?position=${ENDGAME.replace("R..../A", "...../A")}`);
  await expect(ana.locator("main .bad")).toContainText("Red has no pieces on board 2");
  await ana.locator("#s2A1").click();
  await expect(ana.locator("[name=position]")).toHaveValue(ENDGAME);
  await expectAccessible(ana);
  await submit(ana, button(ana, "Analyse"));
  await expect(ana.locator("#best button")).toHaveText(/1 F5 N 1 B1\s*100%/);

  await submit(ana, ana.getByRole("link", { name: "New game from here" }));
  await ana.locator("[name=opponent][value=bot]").check();
  await submit(ana, ana.locator("#new-game .primary"));
  await expect(ana.locator("#about")).toContainText("from a position (not ranked)");
  await tap(ana, "1F5", "1E5", "2B1");
  await expect(ana.locator("#status h2")).toContainText("ana wins");
});

test.describe("over a slow link", () => {
  test.use({ network: { delay: 100 } });

  test("a review draws both moves beside its words, and is there after Back", async ({ player }) => {
    const [ana, beto] = await game(player, {}, PHONE);
    await tap(ana, "1A1", "1B1", "2A1");
    await tap(beto, "1E3", "1B3", "2E3");
    await expect(ana.locator(".own-turn")).toBeVisible();
    const room = beto.url();
    await beto.goto(`${room}/analysis`);
    await expect(beto.locator("main")).toContainText("the position of your game");
    await beto.goto(room);
    await resign(beto);
    await submit(beto, beto.getByRole("link", { name: "Review the game" }));

    await expect(heading(beto)).toContainText("Move 2: Blue to play");
    await expect(beto.locator(".points [aria-current]")).toHaveText("2");
    await expect(beto.locator("#story")).toContainText("This lets Red push");
    for (const kind of ["played", "better"]) await expect(beto.locator(`.board .${kind}`)).toHaveCount(2);
    for (const part of ["#boards", "#story"]) await expect(beto.locator(part)).toBeInViewport({ ratio: 1 });
    await expectAccessible(beto);

    await beto.locator("[data-arrow=played]").click();
    await button(beto, "Next move").click();
    await expect(beto.locator("#story")).toContainText("off the board");
    await beto.locator(".points .seat-1").click();
    await expect(heading(beto)).toContainText("Move 2: Blue to play");
    for (const key of ["End", "Home", "ArrowRight", "ArrowRight", "ArrowLeft"])
      await beto.keyboard.press(key);
    await expect(beto.locator("#analysis")).not.toHaveAttribute("aria-busy");
    await expect(heading(beto)).toContainText("Move 2: Blue to play");
    await submit(beto, button(beto, "Try from here against a bot"));
    await beto.goBack();
    await expect(beto.locator("#story")).toContainText("This lets Red push");
  });
});
