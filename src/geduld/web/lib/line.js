// A WebSocket that comes back by itself, after a restart of the server or a tablet's sleep.

import { h } from "./dom.js";
import { language, t } from "./texts.js";

const gone = 4404;

export class Line {
  /** @type {WebSocket | undefined} */
  #socket;
  #failures = 0;
  #closed = false;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #retry;
  #banner = h("p", { class: "offline", role: "status" }, t("page.reconnecting"));

  /**
   * @param {string} path Below /api/.
   * @param {(message: any) => void} onMessage
   * @param {(forGood: boolean) => void} [onLost]
   */
  constructor(path, onMessage, onLost = () => {}) {
    this.path = path;
    this.onMessage = onMessage;
    this.onLost = onLost;
    // After sleep a socket may look open and be dead; a new one costs nothing.
    const renew = () => document.hidden || this.reconnect();
    document.addEventListener("visibilitychange", renew);
    addEventListener("online", renew);
    this.#connect();
  }

  /** Whether the message could be sent. @param {object} message */
  send(message) {
    if (this.#socket?.readyState !== WebSocket.OPEN) return false;
    this.#socket.send(JSON.stringify(message));
    return true;
  }

  reconnect() {
    if (this.#closed) return;
    this.#hangUp();
    this.onLost(false);
    this.#connect();
  }

  close() {
    this.#closed = true;
    this.#hangUp();
    this.#banner.remove();
  }

  #hangUp() {
    clearTimeout(this.#retry);
    if (!this.#socket) return;
    this.#socket.onmessage = this.#socket.onclose = null;
    this.#socket.close();
  }

  #connect() {
    const url = new URL(`/api/${this.path}`, location.origin.replace(/^http/, "ws"));
    url.searchParams.set("lang", language);
    this.#socket = new WebSocket(url);
    this.#socket.onmessage = (event) => {
      this.#failures = 0;
      this.#banner.remove();
      this.onMessage(JSON.parse(event.data));
    };
    this.#socket.onclose = (event) => {
      this.#closed = event.code === gone;
      this.onLost(this.#closed);
      if (this.#closed) return;
      if (this.#failures++ > 0) document.body.append(this.#banner);
      this.#retry = setTimeout(() => this.#connect(), Math.min(250 * this.#failures, 2000));
    };
  }
}
