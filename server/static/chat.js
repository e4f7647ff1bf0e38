// A room's chat. The server keeps none of it, so the lines live only in this page.

import { copyOf, one, onSubmit } from "./dom.js";
import { notify, page } from "./page.js";
import { ask, listen } from "./socket.js";

const MOST_LINES = 200;

onSubmit("#say", async ({ text }, form) => {
  if (await ask({ type: "chat", text })) form.reset();
});

listen(({ type, room, alias, text, spectator }) => {
  const lines = one("#lines");
  if (type !== "chat" || room !== page.room || !lines) return;
  const line = copyOf("#line");
  Object.assign(one("a", line) ?? {}, { textContent: alias, href: `${page.root}u/${alias}` });
  one("bdi", line)?.append(text);
  if (!spectator) one("small", line)?.remove();
  lines.append(line);
  // On a phone the chat is below the table.
  if (lines.getBoundingClientRect().bottom > innerHeight && alias !== page.alias) notify(`${alias}: ${text}`);
  if (lines.childElementCount > MOST_LINES) lines.firstElementChild?.remove();
});
