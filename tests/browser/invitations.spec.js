// A guest who comes by an invitation, and a host who goes away.

import { expect, game, PHONE, register, test } from "./fixture.js";

test.describe(() => {
  // The relay named is a closed port of this machine.
  test.use({ serving: ["--anywhere", "--relay", "http://127.0.0.1:1", "--join-code", "5º B+"] });

  test("the invitation's join code is filled in, also after a look at the rules", async ({
    server,
    visitor,
  }) => {
    await expect.poll(() => server.programs[0].output, { timeout: 20_000 }).toContain("replicado connect");
    const beto = await visitor(PHONE);
    await beto.goto(await server.programs[0].prints(/replicado connect (\S+)\n/));
    await expect(beto.getByLabel("Join code")).toHaveValue("5º B+");

    await beto.goto(new URL("/rules", beto.url()).href);
    await beto.goto(new URL("/register", beto.url()).href);
    await register(beto, "beto");
    await expect(beto.locator(".who")).toHaveText("beto");
  });
});

test("nothing is offered to claim while the server is away", async ({ server, player }) => {
  const [ana, beto] = await game(player, {});
  await ana.close();
  await expect(beto.locator("#claim")).toBeVisible();
  await server.kill();
  await expect(beto.locator("#claim")).toBeHidden();
});
