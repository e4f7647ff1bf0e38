// Takes a visitor's seat once they have registered or logged in from an invitation.

import { one } from "./dom.js";
import { page } from "./page.js";

/** The wish to join is kept in the tab and not in the address, or any link could seat a player. */
const INVITED_TO = "invited-to";

if (page.room && !page.alias && one("#waiting, #register")) sessionStorage.setItem(INVITED_TO, page.room);
if (page.alias) {
  if (page.room === sessionStorage.getItem(INVITED_TO)) one("#join")?.click();
  sessionStorage.removeItem(INVITED_TO);
}
