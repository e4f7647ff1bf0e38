// Games go on across a crash, a reload and a link that dies in silence.

import { button, create, expect, game, headline, tap, test } from "./fixture.js";

test("a move made while the server is down is pending, then played once", async ({ player, server }) => {
  const [ana, beto] = await game(player);
  await tap(ana, "1A1", "1C3", "2A3");
  await expect(headline(beto)).toHaveText("Your turn");
  await server.kill();
  await expect(beto.locator("#offline")).toBeVisible();
  await tap(beto, "1E1", "1D1", "2E1");
  await expect(beto.getByText("Sending…")).toBeVisible();
  await expect(beto.locator(".notation li")).toHaveCount(1);

  await server.start();
  await expect(ana.locator(".notation li")).toHaveText(["1 A1 SE 2 A3", "1 E1 N 1 E1"]);
  await expect(beto.locator("#offline")).toBeHidden();
  await ana.reload();
  await tap(ana, "1A2", "1B2", "2A2");
  await expect(beto.locator(".notation li")).toHaveCount(3);
});

test("a phone that wakes on a dead link catches up and goes on hearing", async ({ player }) => {
  const [ana, beto] = await Promise.all([player("ana"), player("beto")]);
  /** @type {{ isDead: boolean }[]} */
  const links = [];
  await beto.routeWebSocket(/\/ws/, (socket) => {
    const link = { isDead: false };
    links.push(link);
    socket.connectToServer().onMessage((message) => link.isDead || socket.send(message));
  });
  await beto.goto(await create(ana));
  await beto.locator("#join").click();
  await expect(headline(beto)).toHaveText("ana's turn");

  for (const link of links) link.isDead = true;
  await tap(ana, "1A1", "1C3", "2A3");
  await expect(headline(ana)).toHaveText("beto's turn");
  await beto.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await tap(beto, "1E1", "1D1", "2E1");
  await tap(ana, "1A2", "1B2", "2A2");
  await expect(beto.locator(".notation li")).toHaveCount(3);
  await expect(beto.locator("#notice")).toBeHidden();
});

test.describe(() => {
  test.use({ serving: ["--limit", "away_seconds=2"] });

  test("a seeker who was away is paired, the clock runs, and the one who stays claims", async ({
    player,
  }) => {
    const [ana, beto] = await Promise.all([player("ana"), player("beto")]);
    const waiting = await create(beto, { opponent: "anyone", clock: "300+3" });
    await beto.goto("about:blank");
    await expect(ana.locator("#online")).toContainText("Only you");
    await expect(ana.locator("#rooms")).not.toContainText("beto");
    await create(ana, { opponent: "anyone", clock: "other", minutes: "5", increment: "3" });
    // Her page fetches itself again once it has connected.
    await ana.waitForFunction(() => performance.getEntriesByName(location.href).length > 1);
    await beto.goto(waiting, { waitUntil: "commit" });
    await tap(ana, "1A1", "1C3", "2A3");
    await tap(beto, "1E1", "1D1", "2E1");
    await expect(beto.locator(".seat-0 .clock")).toHaveText(/^4:/);

    await beto.close();
    await expect(ana.locator(".seat-1")).toContainText("away");
    await tap(ana, "1A2", "1B2", "2A2");
    await button(ana, "Claim the game").click();
    await expect(headline(ana)).toHaveText("ana wins: the opponent left.");
  });
});
