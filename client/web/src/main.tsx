import { render } from "preact";
import "./ui/base.css";
import "./ui/controls.css";
import "./unloaded.css";
import { startSession } from "./account/session";
import { startAlerts } from "./alerts/alerts";
import { App } from "./shell/App";
import { followNotifications } from "./shell/notifications";
import { loadLanguage } from "./text/language";
import { guardPresses } from "./ui/presses";
import { allowTranslators } from "./ui/translators";

// A top-level await would never end, since the language's file imports this one; see plugins.ts.
void loadLanguage().then(() => {
  document.querySelector(".unloaded")?.remove();
  guardPresses();
  startSession();
  allowTranslators(() => render(<App />, document.body));
  followNotifications();
  startAlerts();
});
