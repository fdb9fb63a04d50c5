import { once } from "node:events";
import { connect, createServer, type AddressInfo, type Socket } from "node:net";

/** A TCP relay in front of a server, which can be slow or go wrong. */
export class Network {
  url = "";
  /** Each way, in milliseconds. */
  delay = 0;
  lostReplies = 0;
  private readonly sockets = new Set<Socket>();
  private readonly streaming = new Set<Socket>();
  private readonly silenced = new WeakSet<Socket>();
  private doomedCall?: string;
  private readonly listener = createServer((browser) => this.relay(browser));

  constructor(private readonly target: URL) {}

  async start(): Promise<void> {
    await once(this.listener.listen(0, "127.0.0.1"), "listening");
    this.url = `http://127.0.0.1:${(this.listener.address() as AddressInfo).port}`;
  }

  stop(): void {
    this.listener.close();
    for (const socket of this.sockets) socket.destroy();
  }

  /** Lets the next call of a method reach the server, and cuts its connection in the middle of the reply. */
  loseReplyTo(method: string): void {
    this.doomedCall = `/${method} HTTP`;
  }

  /** Makes the open connections that carry a stream deliver nothing more, with no sign of it, as after a phone's sleep. */
  silenceStreams(): void {
    for (const socket of this.streaming) this.silenced.add(socket);
  }

  private relay(browser: Socket): void {
    const server = connect(Number(this.target.port), this.target.hostname);
    let doomed = false;
    const later = (action: () => void) => (this.delay ? setTimeout(action, this.delay) : action());
    browser.on("data", (data) => {
      if (data.includes("Service/Watch")) this.streaming.add(browser);
      if (this.doomedCall && data.includes(this.doomedCall)) {
        [doomed, this.doomedCall] = [true, undefined];
        this.lostReplies++;
      }
      later(() => server.write(data));
    });
    server.on("data", (data) => {
      // With no reply at all, Chromium would repeat the request by itself.
      if (doomed) browser.end(data.subarray(0, data.indexOf("\r\n\r\n") + 4));
      else if (!this.silenced.has(browser)) later(() => browser.write(data));
    });
    for (const [socket, other] of [
      [browser, server],
      [server, browser],
    ] as const) {
      this.sockets.add(socket.setNoDelay());
      socket.on("error", () => {}).on("close", () => later(() => this.silenced.has(other) || other.destroy()));
    }
  }
}
