// The connection to the host, which makes itself again whenever it is lost.

/** @typedef {import("./messages").Message} Message */

const BEAT_MS = 1000;
const SILENCE_MS = 3000;
/** After a sleep the connection is presumed dead, unless it answers this soon. */
const WAKING_MS = 600;
const RETRY_MS = 500;

export class Link {
  /**
   * @param {object} listener
   * @param {() => void} listener.opened
   * @param {() => void} listener.lost
   * @param {(message: Message, bytes: Blob) => void} listener.received with the bytes sent before it
   */
  constructor(listener) {
    this.listener = listener;
    /** @type {WebSocket | null} */
    this.socket = null;
    this.wanted = false;
    this.timer = 0;
    this.deadline = 0;

    for (const event of ["online", "pageshow"]) addEventListener(event, () => this.wake());
    document.addEventListener("visibilitychange", () => this.wake());
  }

  open() {
    const socket = new WebSocket(`ws://${location.host}/link`);
    /** @type {Blob[]} */
    const parts = [];

    this.close();
    this.wanted = true;
    this.socket = socket;
    this.expect(SILENCE_MS);

    socket.onopen = () => this.listener.opened();
    socket.onclose = () => this.retry();
    socket.onmessage = ({ data }) => {
      this.rest();
      if (typeof data === "string") this.listener.received(JSON.parse(data), new Blob(parts.splice(0)));
      else parts.push(data);
    };
  }

  close() {
    clearTimeout(this.timer);
    clearTimeout(this.deadline);
    this.wanted = false;
    if (!this.socket) return;

    this.socket.onopen = this.socket.onclose = this.socket.onmessage = null;
    this.socket.close();
    this.socket = null;
  }

  /** @param {(string | number)[]} words */
  send(...words) {
    if (this.socket && this.socket.readyState === WebSocket.OPEN) this.socket.send(words.join(" "));
  }

  /** @param {number} ms */
  expect(ms) {
    clearTimeout(this.deadline);
    this.deadline = setTimeout(() => this.retry(), ms);
  }

  /** A network can go and come back without a word, so a silent host is asked if it is there. */
  rest() {
    clearTimeout(this.deadline);
    clearTimeout(this.timer);
    this.timer = setTimeout(() => {
      this.send("ping");
      this.expect(SILENCE_MS - BEAT_MS);
    }, BEAT_MS);
  }

  wake() {
    if (document.hidden || !this.socket || this.socket.readyState !== WebSocket.OPEN) return;

    this.send("ping");
    this.expect(WAKING_MS);
  }

  retry() {
    this.close();
    this.wanted = true;
    this.listener.lost();
    this.knock();
  }

  /** Browsers hold back WebSockets that keep failing, so plain requests find out when to try. */
  knock() {
    const controller = new AbortController();

    this.timer = setTimeout(() => this.knock(), RETRY_MS);
    setTimeout(() => controller.abort(), SILENCE_MS);
    fetch("ping", { signal: controller.signal }).then(
      (response) => response.ok && this.wanted && !this.socket && this.open(),
      () => {}
    );
  }
}
