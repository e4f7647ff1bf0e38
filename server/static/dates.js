// Shows each date in this device's time zone. The server knows only UTC.

import { all } from "./dom.js";
import { whenShown } from "./page.js";

const format = new Intl.DateTimeFormat(document.documentElement.lang, {
  dateStyle: "medium",
  timeStyle: "short",
});

whenShown(() => {
  for (const time of all("time[datetime$=Z]")) {
    time.textContent = format.format(new Date(time.getAttribute("datetime") ?? ""));
  }
});
