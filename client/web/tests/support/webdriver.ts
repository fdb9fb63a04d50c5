// The system's Firefox and WebKitGTK, which Playwright cannot drive, by the few WebDriver commands that a test needs.
import { expect } from "@playwright/test";
import { awaitOutput } from "./server";
import { freePort, need, type Tools } from "./tools";

async function call<T>(method: string, url: string, body?: object): Promise<T> {
  const response = await fetch(url, {
    method,
    body: JSON.stringify(body),
    headers: { "content-type": "application/json", connection: "close" },
  });
  const { value } = (await response.json()) as { value: T };
  if (!response.ok) throw new Error(`${method} ${url}: ${JSON.stringify(value)}`);
  return value;
}

const eventually = (attempt: () => Promise<unknown>) => expect(attempt).toPass({ timeout: 20_000, intervals: [100] });

export class Browser {
  constructor(private readonly session: string) {}

  async open(url: string): Promise<void> {
    await call("POST", `${this.session}/url`, { url });
  }

  async reload(): Promise<void> {
    await call("POST", `${this.session}/refresh`, {});
  }

  /** Runs a function in the page. It can use nothing from outside itself. */
  evaluate<T, A extends unknown[]>(script: (...args: A) => T, ...args: A): Promise<T> {
    return call("POST", `${this.session}/execute/sync`, { script: `return (${script.toString()})(...arguments)`, args });
  }

  /** Returns the text of all that a selector matches. */
  text(selector: string): Promise<string> {
    return this.evaluate((selector) => [...document.querySelectorAll(selector)].map((one) => one.textContent).join(), selector);
  }

  /** Clicks the element that a selector matches, once it is there and takes the pointer. */
  click(selector: string): Promise<void> {
    return eventually(async () => call("POST", `${await this.find(`${selector}:not([data-held])`)}/click`, {}));
  }

  type(selector: string, text: string): Promise<void> {
    return eventually(async () => call("POST", `${await this.find(selector)}/value`, { text }));
  }

  private async find(value: string): Promise<string> {
    const found = await call<Record<string, string>>("POST", `${this.session}/element`, { using: "css selector", value });
    return `${this.session}/element/${Object.values(found)[0]}`;
  }
}

async function start(tools: Tools, driver: string, args: string[], env: object, capabilities: object): Promise<Browser> {
  const port = await freePort();
  const url = `http://127.0.0.1:${port}`;
  tools.start(driver, [`--port=${port}`, ...args], {
    env: { PATH: process.env.PATH, HOME: tools.dir, TMPDIR: tools.dir, LANG: "C.UTF-8", ...env },
  });
  await eventually(() => call("GET", `${url}/status`));
  const { sessionId } = await call<{ sessionId: string }>("POST", `${url}/session`, {
    capabilities: { alwaysMatch: capabilities },
  });
  const session = `${url}/session/${sessionId}`;
  tools.atEnd(() => call("DELETE", session).catch(() => {})); // it fails if the browser has crashed
  return new Browser(session);
}

/** With these, and what geckodriver turns off by itself, Firefox calls nobody of its own accord. */
const quietFirefox = {
  "network.dns.disabled": true,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "network.trr.mode": 5,
  "dom.push.connection.enabled": false,
  "media.gmp-manager.updateEnabled": false,
  "services.settings.server": "data:,#remote-settings-dummy/v1",
};

export function startFirefox(tools: Tools): Promise<Browser> {
  const options = { binary: need("firefox-esr", "firefox"), args: ["-headless"], prefs: quietFirefox };
  const env = { MOZ_REMOTE_SETTINGS_DEVTOOLS: "1" }; // or it ignores services.settings.server
  return start(tools, need("geckodriver"), ["--websocket-port=0"], env, { "moz:firefoxOptions": options });
}

/** Starts WebKitGTK's MiniBrowser, which needs a display, and calls nobody of its own accord. */
export async function startWebKit(tools: Tools): Promise<Browser> {
  const driver = need("WebKitWebDriver");
  const xvfb = tools.start(need("Xvfb"), ["-displayfd", "1", "-screen", "0", "1280x900x24", "-nolisten", "tcp"]);
  const display = await awaitOutput(xvfb, /^\d+(?=\n)/m);
  const env = { DISPLAY: `:${display}`, WEBKIT_DISABLE_COMPOSITING_MODE: "1", NO_AT_BRIDGE: "1" };
  return start(tools, driver, [], env, {});
}
