// Shows what the server pushes of this page's room: the parts that a move changes, ready rendered.

import { all, one, parse, patch } from "./dom.js";
import { isRefreshing, page, refresh, repaint, whenFetched } from "./page.js";
import { listen } from "./socket.js";

/**
 * @typedef {object} Push
 * @property {number} ply
 * @property {string} follows The mark of the moment before, by which a page knows that it has missed none.
 * @property {string} title
 * @property {string} moment The latest item of the list of moves.
 * @property {string} parts Elements that replace those with the same ids.
 */

/**
 * Those that came during a fetch, whose page may be older than they are.
 * @type {{ push: Push, at: number }[]}
 */
let overtaking = [];

/** @type {(push: Push) => boolean} */
function apply({ ply, follows, title, moment, parts }) {
  const [list, moments] = [one("#moments"), all("#moments > li")];
  if (!list || (ply > 0 && moments[ply - 1]?.dataset.mark !== follows)) return false;
  for (const later of moments.slice(ply)) later.remove();
  list.append(parse(moment));
  for (const part of [...parse(parts).children]) patch(one(`#${part.id}`), part);
  page.ply = String(ply);
  document.title = [title, document.title.split(" · ").at(-1)].join(" · ");
  return true;
}

listen((message) => {
  if (message.type !== "table") return;
  const { push } = message;
  if (push && isRefreshing()) overtaking.push({ push, at: performance.now() });
  if (push && apply(push)) repaint();
  else refresh();
});

whenFetched((askedAt) => {
  const newer = overtaking.filter(({ at }) => at >= askedAt);
  overtaking = [];
  if (!newer.every(({ push }) => apply(push))) refresh();
});
