// A move is played only when the player means it, and a tap that cannot work says why.

import { button, create, expect, game, headline, moves, PHONE, poke, tap, test, type } from "./fixture.js";

/** @typedef {import("./fixture.js").Page} Page */

/** @type {(page: Page, square: string) => Promise<{ x: number, y: number }>} */
async function middle(page, square) {
  const { x = 0, y = 0, width = 0, height = 0 } = (await page.locator(`#s${square}`).boundingBox()) ?? {};
  return { x: x + width / 2, y: y + height / 2 };
}

/** @type {(page: Page, from: string, to: string) => Promise<void>} */
async function drag(page, from, to) {
  const [start, end] = [await middle(page, from), await middle(page, to)];
  await page.mouse.move(start.x, start.y);
  await page.mouse.down();
  await page.mouse.move(end.x, end.y, { steps: 4 });
  await expect(page.locator("[data-lifted]")).toHaveCount(1);
  await page.mouse.up();
}

test("taps that lead nowhere play nothing, and each says why", async ({ player }) => {
  const [ana, beto] = await game(player);
  /** @type {(page: Page, square: string, why: string) => Promise<void>} */
  async function isRefused(page, square, why) {
    await poke(page, `#s${square}`);
    await expect(page.locator("#prompt.objection")).toContainText(why);
  }
  await isRefused(beto, "1E1", "It is not your turn");
  await isRefused(ana, "1E1", "one of your own pieces");
  await tap(ana, "1A1");
  await isRefused(ana, "1B4", "cannot go there");
  await tap(ana, "1C3");
  // The tip of the arrow from A3, and then a piece that has no arrow.
  await isRefused(ana, "2C5", "Tap the piece that copies");
  await isRefused(ana, "2A5", "would leave the board");
  await tap(ana, "2A1");
  await expect(moves(beto)).toHaveText(["1 1 A1 SE 2 A1"]);
});

test("a hint is only shown, so no single tap after it plays a move", async ({ player }) => {
  const ana = await player("ana");
  await create(ana, { opponent: "bot", level: "1" });
  await button(ana, "Hint").click();
  await expect(ana.locator(".suggested")).toHaveCount(2);
  const replicaBoard = 3 - Number((await ana.locator("#move input").inputValue())[0]);
  for (const column of [1, 2, 3, 4, 5]) {
    await poke(ana, `#s${replicaBoard}A${column}`);
    await expect(ana.locator(".chosen")).toHaveId(`s${replicaBoard}A${column}`);
  }
  await expect(moves(ana)).toHaveCount(0);
});

test("typing x asks before resigning", async ({ player }) => {
  const [ana, beto] = await game(player);
  await type(ana, " x");
  await button(ana, "Keep playing").click();
  await tap(ana, "1A1", "1C3", "2A3");
  await expect(headline(beto)).toHaveText("Your turn");
  await type(ana, "X");
  await button(ana, "Yes, resign").click();
  await expect(headline(beto)).toHaveText("beto wins: by resignation.");
});

test("the second half of a double click plays nothing, though the turn is back at once", async ({
  player,
}) => {
  const ana = await player("ana");
  await create(ana, { game: "dados", opponent: "bot" });
  await expect(headline(ana)).toHaveText("Your turn");
  // Time stands still, so the second click is as soon after the first on any machine.
  await ana.clock.install();
  await ana.clock.pauseAt(Date.now() + 1000);
  await poke(ana, "#tirar");
  await expect(ana.locator("body")).toHaveAttribute("data-ply", "2");
  await poke(ana, "#tirar");
  await ana.clock.resume();
  await ana.locator("#resign").click();
  await button(ana, "Yes, resign").click();
  await expect(headline(ana)).toContainText("by resignation");
  await expect(ana.locator("body")).toHaveAttribute("data-ply", "2");
  await expect(ana.locator("#dice tr").last().locator("td")).toHaveText(["0", "1"]);
});

test("pieces are dragged, also on boards turned round, which stay turned", async ({ player }) => {
  const [ana, beto] = await game(player);
  await button(ana, "Turn the boards round").click();
  await ana.reload();
  await expect(button(ana, "Turn the boards round")).toHaveAttribute("aria-pressed", "true");
  expect((await middle(ana, "1A1")).y).toBeGreaterThan((await middle(ana, "1E1")).y);

  await drag(ana, "1A1", "1C3");
  await drag(ana, "2A3", "2B3");
  await expect(ana.locator("#prompt")).toContainText("only follow its arrow");
  await drag(ana, "2A3", "2C5");
  await expect(moves(beto)).toHaveText(["1 1 A1 SE 2 A3"]);
});

test("a finger drags a piece without scrolling the page", async ({ player }) => {
  const [ana] = await game(player, { seat: "0" }, PHONE);
  const devtools = await ana.context().newCDPSession(ana);
  await devtools.send("Input.dispatchTouchEvent", {
    type: "touchStart",
    touchPoints: [await middle(ana, "1A1")],
  });
  for (const square of ["1B1", "1C1"]) {
    await devtools.send("Input.dispatchTouchEvent", {
      type: "touchMove",
      touchPoints: [await middle(ana, square)],
    });
  }
  await devtools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await expect(ana.locator("#s1C1")).toContainClass("chosen");
});

test("clicking the newest move goes on following the game, and an earlier one waits", async ({ player }) => {
  const [ana, beto] = await game(player);
  await tap(ana, "1A1", "1C3", "2A3");
  await moves(ana).last().click();
  await tap(beto, "1E1", "1D1", "2E1");
  await expect(ana.locator("#s1D1")).toHaveAccessibleName("1 D1, Blue");

  await moves(beto).first().click();
  await tap(ana, "1A2", "1B2", "2A2");
  await expect(beto.locator("#place")).toHaveText("1 / 3");
  await poke(beto, "#s1E2");
  await expect(beto.locator("#prompt")).toContainText("earlier position");
});

test("a move makes a sound until that is switched off", async ({ player }) => {
  const [ana, beto] = await game(player);
  await ana.evaluate(() => {
    OscillatorNode.prototype.start = new Proxy(OscillatorNode.prototype.start, {
      apply(start, note, times) {
        sessionStorage.notes = Number(sessionStorage.notes ?? 0) + 1;
        Reflect.apply(start, note, times);
      },
    });
  });
  const notes = () => ana.evaluate(() => sessionStorage.notes);
  await tap(ana, "1A1", "1C3", "2A3");
  await expect.poll(notes).toBe("1");
  await button(ana, "Sound").click();
  await tap(beto, "1E1", "1D1", "2E1");
  await expect(moves(ana)).toHaveCount(2);
  expect(await notes()).toBe("1");
  await ana.reload();
  await expect(button(ana, "Sound")).toHaveAttribute("aria-pressed", "false");
});
