// Starts the scripts. Each does nothing on a page that lacks its elements.

import "./actions.js";
import "./analysis.js";
import "./boards.js";
import "./chat.js";
import "./clocks.js";
import "./dates.js";
import "./dragging.js";
import "./engine.js";
import "./invited.js";
import "./lobby.js";
import "./setup.js";
import "./sounds.js";
import "./table.js";
import "./tournaments.js";
import { whenShown } from "./page.js";
import { followAccount } from "./socket.js";

whenShown(followAccount);
