import { render } from "preact";
import "./ui/base.css";
import "./ui/controls.css";
import { startSession } from "./account/session";
import { App } from "./shell/App";
import { followNotifications } from "./shell/notifications";

startSession();
render(<App />, document.body);
followNotifications();
