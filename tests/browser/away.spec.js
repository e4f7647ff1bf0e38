// Friends who are not there at the same time.

import {
  button,
  create,
  expect,
  expectAccessible,
  game,
  headline,
  moves,
  PHONE,
  tap,
  test,
} from "./fixture.js";

test("a terminal and a phone play a slow game, and are never both connected", async ({ server, player }) => {
  const first = server.terminal(server.address);
  first.types("1", "Beto", "20", "beto");
  await first.prints(/Replicado · beto/);
  await first.kill();

  const ana = await player("ana", PHONE);
  await create(ana, { rival: "beto", clock: "3d", ending: "turns", turns: "2" });
  await expect(ana.locator("#link")).toHaveValue(/\/r\/\w{6}/);
  await ana.goto("about:blank");

  /** @type {(sees: RegExp, lines: string[], ends: RegExp) => Promise<void>} */
  const betoVisits = async (sees, lines, ends) => {
    await server.kill();
    await server.start();
    const beto = server.terminal(server.address);
    await beto.prints(sees);
    beto.types(...lines);
    await beto.prints(ends);
    await beto.kill();
  };
  await betoVisits(/accept \w{6}: ana/, ["accept", "say buenas noches"], /buenas noches/);

  await ana.goto("/");
  await expect(ana.locator("#own-rooms")).toContainText("Your turn: 3 days left");
  await expect(ana.locator("#missed")).toContainText("buenas noches");
  await expectAccessible(ana);
  await ana.locator("#own-rooms a").click();
  await expect(ana.locator("#lines")).toHaveText("beto buenas noches");
  await expect(ana.locator(".seat-0 .clock")).toHaveText("2d 23h");
  await tap(ana, "1A1", "1C3", "2A3");
  await expect(moves(ana)).toHaveCount(1);
  await ana.goto("about:blank");

  await betoVisits(/Your turn: 3 days left/, ["", "1 E1 N 2 E3"], /beto played/);
  await ana.goto("/");
  await expect(ana.locator("#missed")).toHaveCount(0);
  await ana.locator("#own-rooms a").click();
  await tap(ana, "1A2", "1C2", "2C5");
  await expect(moves(ana)).toHaveCount(3);
  await ana.goto("about:blank");

  await betoVisits(/Your turn/, ["", "1 E2 N 1 E2"], /the columns were counted/);
  await ana.goto("/");
  await expect(ana.locator("#missed")).toContainText("the columns were counted");
  await button(ana, "Got it").click();
  await expect(ana.locator("#missed")).toHaveCount(0);
});

test("a takeback is declined, then agreed, and the same move can be played again", async ({ player }) => {
  const [ana, beto] = await game(player, {}, PHONE);
  await tap(ana, "1A1", "1C3", "2A3");
  await expect(moves(beto)).toHaveCount(1);
  await button(ana, "Take back").click();
  await button(beto, "Decline").click();
  await expect(ana.locator("#notes")).toHaveText("beto declined the takeback.");

  await tap(beto, "1E1", "1D1", "2E1");
  await expect(moves(ana)).toHaveCount(2);
  await button(beto, "Take back").click();
  await button(ana, "Accept").click();
  await expect(moves(beto)).toHaveCount(1);
  await expect(headline(ana)).toContainText("beto");
  await tap(beto, "1E1", "1D1", "2E1");
  await expect(moves(ana)).toHaveCount(2);
});

test("a link signs a phone in, and a ban is told on the open page", async ({ server, player, visitor }) => {
  const [laptop, phone] = [await player("ana"), await visitor(PHONE)];
  await laptop.goto("/account");
  await button(laptop, "Sign in on another device").click();
  await expectAccessible(laptop);
  await phone.goto(new URL(await laptop.locator("#pass").inputValue()).pathname);
  await button(phone, "Sign in as ana").click();
  await expect(phone.locator(".who")).toHaveText("ana");

  server.admin("ban", "ana");
  await expect(phone.locator("#dismissal")).toContainText("banned");
  await expect(phone.locator("#register")).toHaveCount(0);
  await expectAccessible(phone);
});
