// The main story in Firefox and in WebKit, against Chromium.

import { writeFileSync } from "node:fs";
import { test as base, button, create, expect, headline, moves, submit, tap } from "./fixture.js";
import { Driven, ENGINES } from "./webdriver.js";

/** @type {Record<string, import("./relay.js").Network>} */
const NETWORKS = { "over TLS": { tls: true }, "with no WebSocket": { sockets: "refused" } };
const ENTER = "\uE007";

const test = base.extend(
  /** @type {import("@playwright/test").Fixtures<{ beto: Driven }>} */ ({
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
    beto: async ({}, use) => {
      const browser = new Driven();
      await use(browser);
      await browser.stop();
    },
  }),
);

for (const [name, engine] of Object.entries(ENGINES)) {
  for (const [how, network] of Object.entries(NETWORKS)) {
    test.describe(() => {
      test.use({ network });

      test(`${name} follows a link ${how}, plays, chats, replays and resigns a rematch`, async ({
        player,
        beto,
      }) => {
        const [ana] = await Promise.all([player("ana"), beto.start(engine)]);
        await beto.post("/url", { url: `${await create(ana, { ending: "turns", turns: "2" })}?lang=en` });
        await beto.types("[name=alias]", "beto");
        await beto.types("[name=name]", "Beto");
        await beto.types("[name=age]", `30${ENTER}`);

        await tap(ana, "1A1", "1C3", "2A3");
        await beto.clicks("#s1E1.lit", "#s1C1.lit", "#s2E3.lit");
        await tap(ana, "1A2", "1C2", "2C5");
        await beto.sees("#told", "off the board");
        await beto.drags("#s1E2.lit", "#s1D2");
        await beto.sees("#s1D2.chosen");
        if (process.env.SCREENSHOTS) {
          const { value } = await (await fetch(`${beto.address}/screenshot`)).json();
          writeFileSync(`${process.env.SCREENSHOTS}/${name}.png`, value, "base64");
        }
        const script =
          "return ['#s1A1', '#s2A1'].map((it) => document.querySelector(it).getBoundingClientRect().toJSON())";
        const [first, second] = await beto.post("/execute/sync", { script, args: [] });
        expect([first.width >= 64, first.y]).toEqual([true, second.y]);
        await beto.drags("#s2E2.lit", "#s2D2");
        await expect(moves(ana)).toHaveCount(4);
        await beto.sees("#headline", "the columns were counted");

        await beto.clicks("[data-key=Home]", "[data-step='1']");
        await beto.sees("#told", "ana played 1 A1 SE 2 A3");
        await beto.types("#say input", `hola${ENTER}`);
        await expect(ana.locator("#lines")).toHaveText("beto hola");

        await submit(ana, button(ana, "Rematch"));
        await beto.sees("#afterwards", "Accept rematch");
        await beto.clicks("#afterwards .primary", "#resign", "#resigning .danger");
        await expect(headline(ana)).toHaveText("ana wins: by resignation.");
      });
    });
  }
}
