/** The match as it stands now, kept up to date by its stream. */

import { account, api, checkAccount, onPlayerChange } from "../session.js";
import { Journal } from "./journal.js";

/** @typedef {import("../scene.js").Match} Match */

const PATIENCE_MS = 1500;

export class Feed {
  /** @type {() => void} */
  onChange = () => {};
  /** @type {import("./table.js").Presence | null} */
  presence = null;
  /** @type {Map<number, string>} Each link that arrived live, for the verifier to hold the export to. */
  links = new Map();
  /** Whether a move has waited so long for its answer that the player should be told. */
  unanswered = false;
  /** @type {((chat: {messages: import("../starturn.js").Message[]}) => void) | null} */
  #onChat = null;
  #stream;
  #fail;

  /**
   * @param {Match} match
   * @param {(error: unknown) => void} fail
   */
  constructor(match, fail) {
    this.match = match;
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
    // A socket takes many seconds to notice that the network has gone.
    const timer = setTimeout(() => this.#setUnanswered(true), navigator.onLine ? PATIENCE_MS : 0);
    try {
      return await this.#stream.send(command, { prompt });
    } finally {
      clearTimeout(timer);
      if (this.unanswered) this.#setUnanswered(false);
    }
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
    stream.on("update", ({ document }) => {
      this.match = document;
      this.onChange();
    });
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
