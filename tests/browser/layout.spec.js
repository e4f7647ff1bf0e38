// What is in view on a laptop and on a small phone, and how every page looks.

import {
  create,
  expect,
  expectAccessible,
  game,
  LAPTOP,
  moves,
  PHONE,
  resign,
  tap,
  test,
} from "./fixture.js";

/** @typedef {import("./fixture.js").Page} Page */

const SPANISH_PHONE = { ...PHONE, locale: "es" };

/**
 * Each is whole on the first screen, and none of its text is cut.
 * @type {(page: Page, ...selectors: string[]) => Promise<void>}
 */
async function expectInView(page, ...selectors) {
  await page.evaluate(() => scrollTo(0, 0));
  for (const selector of selectors) {
    await expect(page.locator(selector).first()).toBeVisible();
    for (const element of await page.locator(selector).all()) {
      await expect(element, selector).toBeInViewport({ ratio: 0.99 });
      expect(await element.evaluate((it) => it.scrollWidth - it.clientWidth), selector).toBeLessThanOrEqual(
        1,
      );
    }
  }
}

for (const rows of ["5", "6", "7"]) {
  test(`with ${rows} rows all that a turn needs is in view, and a laptop has large squares`, async ({
    player,
  }) => {
    const [ana, beto] = await game(player, { rows, clock: "30+0", ending: "turns" }, SPANISH_PHONE);
    const last = "ABCDEFG"[Number(rows) - 1];
    await tap(ana, "1A1", "1B1", "2A1");
    await beto.locator("#move input").fill(`1 ${last}1 N 1 ${last}1`);
    await beto.keyboard.press("Enter");
    await expect(moves(ana)).toHaveCount(2);
    await ana.evaluate(() => scrollTo(0, 0));
    const boards = await ana.locator("#boards").boundingBox();
    await beto.getByRole("button", { name: "Ofrecer empate" }).click();
    await beto.locator("#say input").fill("una línea muy larga ".repeat(14));
    await beto.keyboard.press("Enter");
    await expectInView(
      ana,
      ".squares",
      ".clock",
      ".name",
      "#prompt",
      "#offer p",
      "#offer button",
      "#orders button",
    );
    expect(await ana.locator("#boards").boundingBox()).toEqual(boards);
    expect((await ana.locator("#notice").boundingBox())?.y).toBeGreaterThan(580);

    await ana.setViewportSize({ width: 1280, height: 720 });
    await expectInView(ana, ".squares", ".clock", "#prompt", "#offer button", "#move");
    const [first, second] = await Promise.all(
      ["1A1", "2A1"].map((it) => ana.locator(`#s${it}`).boundingBox()),
    );
    expect(first?.width).toBeGreaterThanOrEqual(64);
    expect(second?.y).toBe(first?.y);
  });
}

test("on a phone the hint, Sacaito's newest line and all of a lesson are in view", async ({ player }) => {
  const ana = await player("mariana", SPANISH_PHONE);
  await create(ana, { opponent: "bot", rows: "7", clock: "5+3" });
  await ana.locator("#hint").click();
  await expect(ana.locator(".suggested")).toHaveCount(2);
  await expectInView(ana, ".squares", "#hint", "#orders button", "#prompt");

  await ana.goto("/");
  await create(ana, { game: "sacaito", opponent: "bot", clock: "5+3" });
  await ana.locator("#sacar").click();
  await expect(ana.locator("#moments")).toContainText("mariana saca");
  await expect(ana.locator(".own-turn")).toBeVisible();
  await expectInView(ana, "#felt", "#choices button", "#moments li:last-child", ".who");

  for (const lesson of ["prepare", "replicate", "push", "push_off", "two_in_line", "no_pieces", "columns"]) {
    await ana.goto(`/rules/${lesson}`);
    await expectInView(ana, "#teaching", ".squares", "#prompt");
    await ana.goto(`/rules/${lesson}?move=${await ana.locator("#solution").getAttribute("data-suggests")}`);
    await expectInView(ana, ".squares", "#verdict", "#onward");
  }
});

for (const [size, device] of Object.entries({ phone: PHONE, laptop: LAPTOP })) {
  for (const locale of ["es", "en"]) {
    test(`every page passes axe and fits a ${size} in ${locale}, light and dark`, async ({
      player,
      visitor,
    }) => {
      test.slow();
      const [alias, setting] = ["W".repeat(20), { ...device, locale }];
      const [own, rival, stranger] = await Promise.all([
        player("mariana", setting),
        player(alias, setting),
        visitor(setting),
      ]);
      /** @type {(page: Page, name: string, address?: string) => Promise<void>} */
      async function look(page, name, address) {
        if (address) await page.goto(address);
        for (const colorScheme of /** @type {const} */ (["light", "dark"])) {
          await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
          await page.evaluate(() => scrollTo(0, 0));
          const folder = process.env.SCREENSHOTS;
          if (folder)
            await page.screenshot({ path: `${folder}/${name}-${size}-${locale}-${colorScheme}.png` });
          await expectAccessible(page);
        }
      }

      await look(stranger, "invitation", await create(own));
      await look(own, "waiting");
      await own.goto("/");
      const room = await create(own, { rival: alias, clock: "30+0", ending: "turns" });
      await expect(rival.locator(".challenger")).toContainText(/mariana.*(Blue|Azul)/s);
      await look(rival, "lobby");
      await look(rival, "challenge", room);
      await rival.locator("#join").click();
      await tap(own, "1A1", "1C3", "2A3");
      await tap(rival, "1E1", "1C1", "2E3");
      await rival.locator("#orders button").first().click();
      await tap(own, "1A2", "1C2");
      await look(own, "replicado");
      await look(own, "ranking", "/ranking");
      await resign(rival);
      await expect(rival.locator("#ask-review")).toBeVisible();
      await look(rival, "ended");
      await rival.locator("#ask-review").click();
      await expect(rival.locator("#chart")).toBeVisible();
      await look(rival, "review");
      await look(rival, "analysis", "/analysis");
      await look(rival, "setup", "/analysis/setup");
      for (const [name, move] of Object.entries({ sacaito: "#sacar", dados: "#tirar" })) {
        await own.goto("/");
        await create(own, { game: name, opponent: "bot" });
        await own.locator(move).click();
        await expect(own.locator("[data-move]:not([aria-disabled])").first()).toBeVisible();
        await look(own, name);
      }
      await look(rival, "profile", `/u/${alias}`);
      await look(rival, "account", "/account");
      const open = { front: "/", login: "/login", rules: "/rules", dice: "/dados", missing: "/r/K7QFXM" };
      const lessons = { lesson: "/rules/prepare", verdict: "/rules/push?move=1 B2 E 2 C1" };
      for (const [name, address] of Object.entries({ ...open, ...lessons }))
        await look(stranger, name, address);
    });
  }
}
