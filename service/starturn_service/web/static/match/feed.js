/** The match as it stands now, kept up to date by its stream. */

import { account, api, checkAccount, onPlayerChange } from "../session.js";
import { hasEnded, StarturnError } from "../starturn.js";
import { Journal } from "./journal.js";

/** @typedef {import("../scene.js").Match} Match */

const PATIENCE_MS = 1500;
/** Most draws are settled well within this, and the page then never shows that one was open. */
const DRAW_PATIENCE_MS = 1000;

export class Feed {
  /** @type {() => void} */
  onChange = () => {};
  /** @type {import("./table.js").Presence | null} */
  presence = null;
  /** @type {Map<number, string>} Each link that arrived live, for the verifier to hold the export to. */
  links = new Map();
  /** Whether a move has waited so long for its answer that the player should be told. */
  unanswered = false;
  /** @type {import("../starturn.js").DrawRequest | null} The open draw, once it has been open for a moment. */
  slowDraw = null;
  /** @type {{number: number, timer: number} | null} */
  #draw = null;
  #drawClosedAt = Number.NEGATIVE_INFINITY;
  /** @type {((chat: {messages: import("../starturn.js").Message[]}) => void) | null} */
  #onChat = null;
  #newest;
  #stream;
  #fail;

  /**
   * @param {Match} match
   * @param {(error: unknown) => void} fail
   */
  constructor(match, fail) {
    this.match = match;
    this.#newest = match;
    this.journal = new Journal(match.id);
    this.#fail = fail;
    this.#stream = this.#watch();
    onPlayerChange(() => {
      this.#stream.close();
      this.journal = new Journal(match.id);
      this.#stream = this.#watch();
    });
  }

  /** @param {(messages: import("../starturn.js").Message[]) => void} listener */
  followChat(listener) {
    this.#onChat = ({ messages }) => listener(messages);
    this.#stream.on("chat", this.#onChat);
  }

  get connection() {
    return this.#stream.state;
  }

  /**
   * @param {import("../scene.js").Command} command
   * @param {number} prompt
   */
  async send(command, prompt) {
    const worry = () => {
      const isExplained = this.#draw || performance.now() - this.#drawClosedAt < PATIENCE_MS;
      if (isExplained) timer = setTimeout(worry, PATIENCE_MS);
      else this.#setUnanswered(true);
    };
    // A socket takes many seconds to notice that the network has gone.
    let timer = setTimeout(worry, navigator.onLine ? PATIENCE_MS : 0);
    try {
      await this.#stream.send(command, { prompt });
    } catch (error) {
      // The client stops retrying after a minute, and notaries may have longer. The move is in the log.
      const isLogged = this.slowDraw !== null && this.slowDraw.seat === this.match.seat;
      if (!(isLogged && error instanceof StarturnError && error.status === 503)) throw error;
    } finally {
      clearTimeout(timer);
      if (this.unanswered) this.#setUnanswered(false);
    }
  }

  /**
   * Holds back the states between a draw's request and its settlement, so that no roll makes the page flicker.
   * @param {Match} match
   */
  #update(match) {
    const request = hasEnded(match) ? null : (match.guard?.request ?? null);
    if (this.#draw && this.#draw.number !== request?.number) {
      clearTimeout(this.#draw.timer);
      this.#draw = this.slowDraw = null;
      this.#drawClosedAt = performance.now();
    }
    this.#newest = match;
    if (request && !this.slowDraw)
      this.#draw ??= {
        number: request.number,
        timer: setTimeout(() => this.#showNewest(), DRAW_PATIENCE_MS),
      };
    else this.#showNewest();
  }

  #showNewest() {
    this.match = this.#newest;
    this.slowDraw = this.#draw && (this.match.guard?.request ?? null);
    this.onChange();
  }

  /** @param {boolean} unanswered */
  #setUnanswered(unanswered) {
    this.unanswered = unanswered;
    this.onChange();
  }

  /** @param {import("../starturn.js").StarturnError} error */
  async #closed(error) {
    const player = account?.id;
    if (error.status === 401) {
      // Dropping a revoked token opens the stream again, as a spectator's.
      await checkAccount().catch(() => {});
      if (player !== account?.id) return;
    }
    const wasInvited = error.status === 404 && player && this.match.invited.includes(player);
    this.#fail(wasInvited ? new Error("You are no longer invited to this private match.") : error);
  }

  #watch() {
    const stream = api.watch(this.match.id);
    if (this.#onChat) {
      // What the last player could read may not be for this one.
      this.#onChat({ messages: [] });
      stream.on("chat", this.#onChat);
    }
    stream.on("entry", (entry) => {
      this.journal.add(entry);
      this.links.set(entry.seq, entry.link);
    });
    stream.on("update", ({ document }) => this.#update(document));
    stream.on("presence", ({ present, watching }) => {
      this.presence = { present, watching, skew: stream.clockOffsetMs };
      this.onChange();
    });
    stream.on("state", ({ state, error }) =>
      state === "closed" && error ? this.#closed(error) : this.onChange(),
    );
    return stream;
  }
}
