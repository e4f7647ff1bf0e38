// Games go on across a crash, a reload and a link that dies in silence.

import { button, create, expect, game, headline, moves, resign, submit, tap, test } from "./fixture.js";

test("a move made while the server is down is pending, then played once @main", async ({
  player,
  server,
}) => {
  const [ana, beto] = await game(player);
  await tap(ana, "1A1", "1C3", "2A3");
  await expect(headline(beto)).toHaveText("Your turn");
  await server.kill();
  await expect(beto.locator("#offline")).toBeVisible();
  await tap(beto, "1E1", "1D1", "2E1");
  await expect(beto.locator("#prompt")).toHaveText("Sending…");
  await expect(beto.locator(".pieces .pending")).toHaveCount(2);
  await expect(moves(beto)).toHaveCount(1);

  await server.start();
  await expect(moves(ana)).toHaveText(["1 1 A1 SE 2 A3", "2 1 E1 N 1 E1"]);
  await expect(beto.locator("#offline")).toBeHidden();
  await ana.reload();
  await tap(ana, "1A2", "1B2", "2A2");
  await expect(moves(beto)).toHaveCount(3);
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
  await expect(moves(beto)).toHaveCount(3);
  await expect(beto.locator("#notice")).toBeHidden();
});

test("a move reaches the other screen with no request, and a replay needs no network", async ({
  player,
  relay,
}) => {
  const [ana, beto] = await game(player);
  await tap(ana, "1A1", "1B1", "2A1");
  await expect(moves(beto)).toHaveCount(1);
  /** @type {string[]} */
  const requests = [];
  for (const page of [ana, beto]) page.on("request", (request) => requests.push(request.url()));
  await tap(beto, "1E1", "1D1", "2E1");
  for (const column of [2, 3, 4, 5]) {
    await tap(ana, `1A${column}`, `1B${column}`, `2A${column}`);
    await tap(beto, `1E${column}`, `1D${column}`, `2E${column}`);
  }
  await expect(moves(ana)).toHaveCount(10);
  await resign(beto);
  await expect(button(ana, "Rematch")).toBeVisible();

  relay.stall();
  await ana.keyboard.press("Home");
  await expect(ana.locator("#s1A1")).toHaveAccessibleName("1 A1, Red");
  for (let presses = 0; presses < 9; presses++) await ana.keyboard.press("ArrowRight");
  await expect(ana.locator("#place")).toHaveText("9 / 10");
  await expect(ana.locator("#told")).toContainText("ana played 1 A5 S 1 A5");
  await expect(ana.locator("#s1E5")).toHaveAccessibleName("1 E5, Blue");
  await expect(ana).toHaveURL(/\?ply=9$/);
  // A new address makes the browser look for the icon, which it has kept.
  expect(requests.filter((address) => !address.endsWith("icon.svg"))).toEqual([]);
});

test("on a stalled link Enter twice says a line once, and what is typed next stays", async ({
  player,
  relay,
}) => {
  const [ana, beto] = await game(player);
  const resume = relay.stall();
  await ana.locator("#say input").fill("hola");
  await ana.keyboard.type("\n\nqué tal");
  resume();
  await expect(ana.locator("#lines p")).toHaveText(["ana hola"]);
  await ana.keyboard.type("?\n");
  await expect(beto.locator("#lines p")).toHaveText(["ana hola", "ana qué tal?"]);
});

test("a resignation made while reconnecting is sent when the link is back", async ({ player, server }) => {
  const [ana, beto] = await game(player);
  await server.kill();
  await expect(ana.locator("#offline")).toBeVisible();
  await resign(ana);
  await server.start();
  await expect(headline(beto)).toHaveText("beto wins: by resignation.");
});

test("a tab that was frozen while the friend joined and moved wakes to the game @main", async ({
  player,
}) => {
  const [ana, beto] = await Promise.all([player("ana"), player("beto")]);
  const room = await create(ana, { seat: "1" });
  const devtools = await ana.context().newCDPSession(ana);
  await devtools.send("Page.setWebLifecycleState", { state: "frozen" });
  await beto.goto(room);
  await beto.locator("#join").click();
  await tap(beto, "1A1", "1C3", "2A3");
  await expect(moves(beto)).toHaveCount(1);
  await devtools.send("Page.setWebLifecycleState", { state: "active" });
  await tap(ana, "1E1", "1D1", "2E1");
  await expect(moves(beto)).toHaveCount(2);
});

test("nobody is shown as away for reloading or for opening their own game", async ({ player }) => {
  const [ana, beto] = await game(player);
  await ana.evaluate(() => {
    const note = () => document.querySelector(".away, #claim") && sessionStorage.setItem("flashed", "yes");
    new MutationObserver(note).observe(document.body, { childList: true, subtree: true, attributes: true });
  });
  await beto.reload();
  await beto.locator("#say input").fill("aquí");
  await beto.keyboard.press("Enter");
  await expect(ana.locator("#lines")).toContainText("aquí");
  expect(await ana.evaluate(() => sessionStorage.flashed)).toBeUndefined();

  const room = beto.url();
  await beto.goto("about:blank");
  await expect(ana.locator("#claim")).toContainText("Call the game off");
  expect(await (await beto.request.get(room)).text()).not.toMatch(/id="claim"|class="away"/);
});

test.describe(() => {
  test.use({ network: { sockets: "ignored" } });

  test("a game is played where a proxy leaves the WebSocket unanswered", async ({ player }) => {
    const [ana, beto] = await game(player);
    await tap(ana, "1A1", "1C3", "2A3");
    await tap(beto, "1E1", "1D1", "2E1");
    await expect(moves(ana)).toHaveCount(2);
  });
});

test.describe(() => {
  test.use({ serving: ["--limit", "first_move_seconds=8"] });

  test("a first move is counted down, and the game called off for it has a rematch", async ({ player }) => {
    const [ana, beto] = await game(player, { clock: "1+2" });
    await expect(beto.locator("#first-move")).toHaveText(/Time for the first move: 0:0[1-8]/);
    await expect(headline(beto)).toContainText("ana made no first move in time");
    await submit(beto, button(beto, "Rematch"));
    await expect(button(ana, "Accept rematch")).toBeVisible();
  });
});

test.describe(() => {
  test.use({ serving: ["--limit", "away_seconds=2", "--limit", "page_change_millis=1"] });

  test("a seeker who was away is paired, the clock runs, and the one who stays claims", async ({
    player,
  }) => {
    const [ana, beto] = await Promise.all([player("ana"), player("beto")]);
    const waiting = await create(beto, { opponent: "anyone", clock: "5+3" });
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
