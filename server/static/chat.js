// A room's chat. A player gets the lines that the room has kept each time that the link opens.

import { copyOf, field, one, onSubmit } from "./dom.js";
import { notify, page, whenShown } from "./page.js";
import { ask, listen } from "./socket.js";

const MOST_LINES = 200;

/**
 * A line can come before the table that shows it.
 * @type {Record<string, any>[]}
 */
let unshown = [];

function showLines() {
  const lines = one("#lines");
  if (!lines) return;
  for (const { alias, text, spectator, isOld } of unshown.splice(0)) {
    const line = copyOf("#line");
    Object.assign(one("a", line) ?? {}, { textContent: alias, href: `${page.root}u/${alias}` });
    one("bdi", line)?.append(text);
    if (!spectator) one("small", line)?.remove();
    lines.append(line);
    if (lines.childElementCount > MOST_LINES) lines.firstElementChild?.remove();
    // On a phone the chat is below the table.
    const isOutOfSight = lines.getBoundingClientRect().bottom > innerHeight;
    if (isOutOfSight && !isOld && alias !== page.alias) notify(`${alias}: ${text}`, "one-line");
  }
}

onSubmit("#say", async ({ text }, form) => {
  // At once, since on a slow link the player goes on typing long before the reply.
  form.reset();
  const isSaid = await ask({ type: "chat", text });
  const input = field("#say input");
  if (!isSaid && input && !input.value) input.value = text;
});

listen((message) => {
  if (message.room !== page.room) return;
  if (message.type === "chat") unshown = [...unshown, message].slice(-MOST_LINES);
  if (message.type === "chat_log") {
    one("#lines")?.replaceChildren();
    unshown = message.lines.map((/** @type {object} */ line) => ({ ...line, isOld: true }));
  }
  showLines();
});
whenShown(showLines);
