import { render } from "preact";
import "./ui/base.css";
import "./ui/controls.css";
import { startSession } from "./account/session";
import { App } from "./shell/App";
import { followNotifications } from "./shell/notifications";
import { guardPresses } from "./ui/presses";

guardPresses();
startSession();
render(<App />, document.body);
followNotifications();
