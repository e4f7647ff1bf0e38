// A network between a browser and the server, on loopback: slow, stalled, or with no WebSockets.

import { once } from "node:events";
import { connect, createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";

/**
 * @typedef {object} Network
 * @property {boolean} [tls]
 * @property {number} [delay] In milliseconds, each way.
 * @property {"refused" | "ignored"} [sockets] What a proxy does with a WebSocket. It needs plain HTTP.
 */

export class Relay {
  /** @type {Set<import("node:net").Socket>} */
  ends = new Set();
  /** Nothing passes until this is settled. */
  open = Promise.resolve();
  listener = createServer({ noDelay: true }, (browser) => this.carry(browser));

  /**
   * @param {import("./server.js").Server} server
   * @param {Network} network
   */
  constructor(server, network) {
    this.server = server;
    this.network = network;
  }

  /** Returns the site's address through the relay. */
  async start() {
    await once(this.listener.listen(0, "127.0.0.1"), "listening");
    const { port } = /** @type {import("node:net").AddressInfo} */ (this.listener.address());
    return `${this.network.tls ? "https" : "http"}://127.0.0.1:${port}/`;
  }

  /** Holds back all traffic. Returns what lets it go. */
  stall() {
    const { promise, resolve } = /** @type {PromiseWithResolvers<void>} */ (Promise.withResolvers());
    this.open = promise;
    return resolve;
  }

  /** @param {import("node:net").Socket} browser */
  carry(browser) {
    const server = connect({ host: "127.0.0.1", port: Number(new URL(this.server.url).port), noDelay: true });
    for (const [from, to] of [
      [browser, server],
      [server, browser],
    ]) {
      let passed = Promise.resolve();
      /** @param {() => void} pass */
      const later = (pass) => {
        passed = Promise.all([passed, this.open, this.network.delay && sleep(this.network.delay)]).then(pass);
      };
      this.ends.add(from);
      from.on("error", () => {});
      from.on("close", () => later(() => to.end()));
      from.on("data", (bytes) => {
        const fate = /^upgrade: websocket/im.test(bytes.toString()) && this.network.sockets;
        if (fate === "refused") from.end("HTTP/1.1 403 Forbidden\r\nContent-Length: 0\r\n\r\n");
        if (!fate) later(() => to.write(bytes));
      });
    }
  }

  stop() {
    this.listener.close();
    for (const end of this.ends) end.destroy();
  }
}
