/** The match as it stands now, kept up to date by its stream. */

import { account, api, onAccountChange } from "../session.js";
import { Journal } from "./journal.js";

/** @typedef {import("../scene.js").Match} Match */

export class Feed {
  /** @type {() => void} */
  onChange = () => {};
  /** @type {import("./table.js").Presence | null} */
  presence = null;
  /** @type {Map<number, string>} Each link that arrived live, for the verifier to hold the export to. */
  links = new Map();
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
    let player = account?.id;
    onAccountChange(() => {
      if (player === account?.id) return;
      player = account?.id;
      this.#stream.close();
      this.journal = new Journal(match.id);
      this.#stream = this.#watch();
    });
  }

  get connection() {
    return this.#stream.state;
  }

  /**
   * @param {import("../scene.js").Command} command
   * @param {number} prompt
   */
  send(command, prompt) {
    return this.#stream.send(command, { prompt });
  }

  #watch() {
    const stream = api.watch(this.match.id);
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
      state === "closed" && error ? this.#fail(error) : this.onChange(),
    );
    return stream;
  }
}
