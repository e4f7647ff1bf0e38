// Getting in and out, and the pages that need no game.

import { button, expect, expectAccessible, logIn, PHONE, register, submit, test } from "./fixture.js";

test("a password is set later, and the host can reset it", async ({ player, server }) => {
  const ana = await player("ana");
  await ana.goto("/account");
  await expect(ana.getByText("You have no password.")).toBeVisible();
  await ana.getByLabel("New password").fill("secreto");
  await submit(ana, button(ana, "Save password"));
  await submit(ana, button(ana, "Log out"));
  await logIn(ana, "otra cosa");
  await expect(ana.locator("main [role=alert]")).toHaveText("The password is wrong.");
  await expectAccessible(ana);
  await logIn(ana, "secreto");
  await expect(ana.locator(".who")).toHaveText("ana");

  const { password } = server.admin("reset", "ana");
  await expect(ana.locator(".who")).toHaveText("Log in");
  await logIn(ana, password);
  await expect(ana.locator(".who")).toHaveText("ana");
});

test.describe(() => {
  test.use({ serving: ["--join-code", "club"] });

  test("a join code is asked for, and a refused form keeps what was typed", async ({ visitor }) => {
    const page = await visitor();
    await page.goto("/");
    await page.getByLabel("Join code").fill("otro");
    await register(page, "ana");
    await expect(page.locator("main [role=alert]")).toContainText("The join code is wrong");
    await page.getByLabel("Join code").fill("club");
    await submit(page, button(page, "Register and play"));
    await expect(page.locator(".who")).toHaveText("ana");
  });
});

test("the other pages pass axe and fit a phone, light in Spanish and dark in English", async ({
  player,
  visitor,
}) => {
  const alias = "W".repeat(20);
  const [own, stranger] = await Promise.all([
    player(alias, { ...PHONE, locale: "es" }),
    visitor({ ...PHONE, colorScheme: "dark" }),
  ]);
  /** @type {[import("./fixture.js").Page, string[]][]} */
  const visits = [
    [own, ["/", `/u/${alias}`, "/account", "/ranking"]],
    [stranger, ["/", "/rules", "/dados", "/r/K7QFXM"]],
  ];
  for (const [page, paths] of visits) {
    for (const path of paths) {
      await page.goto(path);
      await expectAccessible(page);
    }
  }
});
