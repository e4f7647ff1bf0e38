// Fills in an invitation's join code, and takes the visitor's seat once they have registered or logged in.

import { field, one } from "./dom.js";
import { page } from "./page.js";

/** The wish to join is kept in the tab and not in the address, or any link could seat a player. */
const INVITED_TO = "invited-to";
const JOIN_CODE = "join-code";

const carried = new URLSearchParams(location.hash.replaceAll("+", "&")).get("join");
if (carried) sessionStorage.setItem(JOIN_CODE, carried);
const joinCode = field("[name=join_code]");
if (joinCode) joinCode.value ||= sessionStorage.getItem(JOIN_CODE) ?? "";

if (page.room && !page.alias && one("#waiting, #register")) sessionStorage.setItem(INVITED_TO, page.room);
if (page.alias) {
  if (page.room === sessionStorage.getItem(INVITED_TO)) one("#join")?.click();
  sessionStorage.removeItem(INVITED_TO);
}
