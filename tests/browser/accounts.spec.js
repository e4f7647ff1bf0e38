// Getting in and out, and the pages that need no game.

import {
  button,
  create,
  expect,
  expectAccessible,
  headline,
  logIn,
  PHONE,
  register,
  submit,
  test,
} from "./fixture.js";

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

  test("a room's link shows a stranger only the way in, which leads to the seat", async ({ visitor }) => {
    const [ana, beto] = await Promise.all([visitor(), visitor(PHONE)]);
    await ana.goto("/");
    await ana.getByLabel("Join code").fill("club");
    await register(ana, "anabel");
    await beto.goto(await create(ana));
    await expect(beto.locator("body")).not.toContainText("anabel");
    await beto.getByLabel("Join code").fill("club");
    await register(beto, "beto");
    await expect(headline(beto)).toHaveText("anabel's turn");
  });
});

test("going back does not undo a choice of language", async ({ visitor }) => {
  const page = await visitor();
  await page.goto("/rules");
  await page.getByRole("link", { name: "Español" }).click();
  await page.getByRole("link", { name: "La preparación" }).click();
  await page.getByRole("link", { name: "English" }).click();
  await page.goBack();
  await page.goto("/ranking");
  await expect(page.locator("html")).toHaveAttribute("lang", "en");
});

test("numbers out of range in the form for a new game are refused in its own terms", async ({ player }) => {
  const ana = await player("ana");
  await ana.locator("[name=ending]").selectOption("turns");
  await ana.locator("[name=turns]").fill("9".repeat(20));
  await button(ana, "Play").click();
  await expect(ana.locator("#notice")).toHaveText("The turns must be from 1 to 500.");
  await ana.locator("[name=turns]").fill("9");
  await ana.locator("[name=clock]").selectOption("other");
  await ana.locator("[name=minutes]").fill("181");
  await button(ana, "Play").click();
  await expect(ana.locator("#notice")).toContainText("to 180 minutes");
});
