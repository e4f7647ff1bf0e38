// Replicado on the page: tapping, typing and the keyboard, and all that surrounds a game.

import {
  button,
  create,
  expect,
  expectAccessible,
  game,
  headline,
  moves,
  PHONE,
  register,
  resign,
  submit,
  tap,
  test,
  type,
} from "./fixture.js";

test("a friend follows the link on a phone, registers, finishes the game and gets a rematch @main", async ({
  player,
  visitor,
}) => {
  const [ana, beto] = await Promise.all([player("ana"), visitor(PHONE)]);
  await create(ana, { ending: "turns", turns: "2" });
  await expectAccessible(ana);
  await beto.goto(new URL(await ana.locator("#link").inputValue()).pathname);
  await register(beto, "beto");

  await expect(ana).toHaveTitle(/^● Your turn/);
  await expect(beto).toHaveTitle(/^ana's turn/);
  await expect(beto.locator(".lit")).toHaveCount(0);
  await tap(ana, "1A1", "1C3", "2A3");
  await tap(beto, "1E1", "1C1", "2E3");

  await tap(ana, "1A2", "1C2");
  await expect(ana.locator(".lit")).toHaveCount(4);
  await expect(ana.locator("#s2C5")).toHaveAccessibleDescription("pushes a piece off the board");
  await expect(ana.locator(".threatened")).toHaveId("s2E5");
  await tap(ana, "2C5");
  await expect(beto.locator("#told")).toContainText("pushed the piece on E5 off the board");
  await expect(beto.locator(".pieces .blue:visible")).toHaveCount(9);
  await expectAccessible(beto);
  await tap(beto, "1E2", "1D2", "2E2");
  for (const page of [ana, beto]) await expect(headline(page)).toContainText("the columns were counted");
  await expect(beto.locator("#scene")).toContainText(/Columns: Red \d, Blue \d/);

  await submit(ana, button(ana, "Rematch"));
  await submit(beto, button(beto, "Accept rematch"));
  await expect(headline(beto)).toHaveText("Your turn");
  await expect(headline(ana)).toHaveText("beto's turn");
});

test("a move can be made with the keyboard alone, and its piece slides", async ({ player }) => {
  const [ana, beto] = await game(player);
  const piece = await beto.locator(".pieces .red").first().elementHandle();
  await ana.locator("#s1A1[tabindex='0']").focus();
  for (const key of ["ArrowRight", "Enter", "Escape"]) await ana.keyboard.press(key);
  await expect(ana.locator(".chosen")).toHaveCount(0);
  await ana.locator("#s1A1").focus();
  for (const key of ["Enter", "ArrowDown", "Enter", "Tab", "Enter"]) await ana.keyboard.press(key);

  await expect(beto.locator("#told")).toContainText("ana played 1 A1 S 2 A2");
  await expect(beto.locator("#s1C1")).toHaveAccessibleName("1 C1, Red");
  expect(await piece?.getAttribute("class")).toBe("red r2 c0");
});

test("typing survives a refusal, a draw offer and chat, which stays text @main", async ({
  player,
  visitor,
}) => {
  const [[ana, beto], watcher] = await Promise.all([game(player), visitor()]);
  await watcher.goto(ana.url());
  await type(ana, "1 A1 E 1 A1");
  await expect(ana.locator("#notice")).toHaveText("A2 blocks the preparation.");

  await ana.locator("#move input").fill("1 a1 se");
  await button(beto, "Offer draw").click();
  await beto.locator("#say input").fill("<b>hola</b>");
  await beto.keyboard.press("Enter");
  await expect(ana.locator("#lines")).toHaveText("beto <b>hola</b>");
  await expect(ana.locator("#offer p")).toHaveText("beto offers a draw.");
  await ana.keyboard.type(" 2 a3\n");
  await expect(watcher.locator("#told")).toContainText("ana played 1 A1 SE 2 A3");

  await button(ana, "Mute beto").click();
  await expect(button(ana, "Unmute beto")).toBeVisible();
  await button(ana, "Offer draw").click();
  await button(beto, "Accept").click();
  await expect(headline(watcher)).toHaveText("Draw: by agreement.");
});

test("against a bot there are hints, a replay and another try", async ({ player }) => {
  const ana = await player("ana", { colorScheme: "dark" });
  await create(ana, { opponent: "bot", level: "1" });
  await button(ana, "Hint").click();
  await expect(ana.locator(".suggested")).toHaveCount(2);
  await button(ana, "Move").click();
  await expect(moves(ana)).toHaveCount(2);
  await resign(ana);
  await expect(headline(ana)).toHaveText("Bot 1 wins: by resignation.");

  await ana.keyboard.press("ArrowLeft");
  await expect(ana.locator("#status")).toContainText("1 / 2");
  await expectAccessible(ana);
  await ana.keyboard.press("Home");
  await expect(ana.locator("#status")).toContainText("0 / 2");
  await submit(ana, ana.locator("#retry"));
  await expect(headline(ana)).toHaveText("Your turn");
});

test("the tutorial can be tapped through with no account", async ({ visitor }) => {
  const page = await visitor(PHONE);
  await page.goto("/rules/prepare");
  await tap(page, "1A1", "1B1", "2A1");
  await expect(page.locator("#verdict")).toContainText("C3 on board 1 is still empty");
  await expectAccessible(page);
  await page.getByRole("link", { name: "Try again" }).click();
  await tap(page, "1A1", "1C3", "2A3");
  await submit(page, page.getByRole("link", { name: "Next lesson" }));
  await page.getByText("Show me how").click();
  await expect(page.locator(".suggested")).toHaveCount(2);
  await type(page, "1 a5 s 3 a2");
  await expect(page.locator("#verdict")).toContainText("That is the one.");
});
