// The browser against the real terminal client.

import { expect, headline, logIn, PHONE, register, tap, test } from "./fixture.js";

test("a phone follows a terminal's invitation over TLS, and they finish the game", async ({
  server,
  visitor,
}) => {
  const [ana, beto] = [server.terminal(server.address), await visitor(PHONE)];
  ana.types("1", "Ana Muñoz", "20", "ana");
  // Play, Replicado, open a room, five rows, Por turnos, two turns, no clock, listed.
  ana.types("2", "2", "2", "5", "2", "2", "0", "y");
  await ana.prints(/Waiting for players/);
  ana.types("invite");
  const invitation = await ana.prints(/(https:\S+\/r\/\w{6}#\S+)\s/);

  await beto.goto(invitation);
  await register(beto, "beto");
  await ana.prints(/Your turn, ana/);
  ana.types("1 A1 SE 2 A3", "say ¡suerte!");
  await expect(beto.locator("#lines")).toHaveText("ana ¡suerte!");
  await tap(beto, "1E1", "1C1", "2E3");
  await ana.prints(/beto played 1 E1 N 2 E3/);
  ana.types("1 A2 S 2 C5");
  await tap(beto, "1E2", "1D2", "2E2");

  const outcome = await ana.prints(/(.*the columns were counted\.)/);
  await expect(headline(beto)).toHaveText(outcome);
  expect(await beto.context().cookies()).toMatchObject([{ secure: true, httpOnly: true, sameSite: "Lax" }]);
});

test("a terminal player with a password logs in with a browser", async ({ server, visitor }) => {
  const [terminal, page] = [server.terminal(server.address), await visitor()];
  terminal.types("1", "Ana Muñoz", "20", "ana", "password", "un secreto", "un secreto");
  await terminal.prints(/The password is set/);
  await logIn(page, "un secreto");
  await expect(page.locator(".who")).toHaveText("ana");
});
