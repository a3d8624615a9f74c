// The socket, which comes back by itself. Nothing is sent twice: after a gap, the bot sends the whole screen again.

import { hello } from "./launch.js";

/** @import { FromBot, FromPage } from "./protocol.js" */

/** The bot pings every 12 seconds, so a longer silence means that the connection is lost. */
const LONGEST_SILENCE = 20_000;
/** The same after a press, which is answered at once. */
const LONGEST_ANSWER = 10_000;
const [SHORTEST_PAUSE, LONGEST_PAUSE] = [250, 4000];

export class Connection {
  /** @type {WebSocket | undefined} */
  #socket;
  /** The wait for a message, or for the next try. @type {number | undefined} */
  #timer;
  #pause = SHORTEST_PAUSE;
  #heardAt = 0;
  #isOver = false;
  #onMessage;
  #onLoss;

  /**
   * @param {(message: FromBot) => void} onMessage
   * @param {() => void} onLoss
   */
  constructor(onMessage, onLoss) {
    this.#onMessage = onMessage;
    this.#onLoss = onLoss;
    this.#open();
    addEventListener("offline", () => this.#lose());
    // A sleeping phone runs no timers, so on waking the socket may be dead and not yet known to be.
    document.addEventListener("visibilitychange", () => {
      if (!document.hidden && Date.now() - this.#heardAt > LONGEST_SILENCE) this.#lose();
    });
  }

  /** @param {FromPage} message */
  send(message) {
    if (this.#socket?.readyState !== WebSocket.OPEN) return;
    this.#socket.send(JSON.stringify(message));
    if (message.type === "press") this.#after(LONGEST_ANSWER, () => this.#lose());
  }

  /**
   * @param {number} millis
   * @param {() => void} act
   */
  #after(millis, act) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(act, millis);
  }

  #open() {
    const socket = new WebSocket(new URL("socket", import.meta.url).href.replace("http", "ws"));
    [this.#socket, this.#heardAt] = [socket, Date.now()];
    this.#after(LONGEST_ANSWER, () => this.#lose());
    socket.onopen = () => this.send(hello());
    socket.onclose = () => this.#lose();
    socket.onmessage = (event) => {
      const message = /** @type {FromBot} */ (JSON.parse(event.data));
      this.#heardAt = Date.now();
      this.#after(LONGEST_SILENCE, () => this.#lose());
      if (message.type === "screen") this.#pause = SHORTEST_PAUSE;
      this.#isOver = message.type === "ended" || message.type === "finished";
      this.#onMessage(message);
    };
  }

  #lose() {
    if (this.#socket) {
      this.#socket.onclose = this.#socket.onmessage = null;
      this.#socket.close();
    }
    if (this.#isOver) return;
    this.#onLoss();
    // The pauses differ, so that a restart is not met by every page at once.
    this.#after(this.#pause * (0.5 + Math.random()), () => this.#open());
    this.#pause = Math.min(2 * this.#pause, LONGEST_PAUSE);
  }
}
