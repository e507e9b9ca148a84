/** Which move is shown, and from whose view. The URL mirrors both, so it links to that move. */

import { Journal } from "../match/journal.js";
import { api } from "../session.js";
import { hasEnded } from "../starturn.js";

/** @typedef {import("../match/journal.js").Audience} Audience */
/** @typedef {import("../scene.js").Match} Match */

const STATES_KEPT = 200;
// Safari refuses more than 100 changes of address in ten seconds.
const ADDRESS_DELAY_MS = 150;

export class Playhead {
  /** @type {() => void} */
  onChange = () => {};
  /** @type {number | null} Null follows the match. */
  at = null;
  /** @type {Audience} Undefined is the user's own view. */
  audience;
  /** @type {Map<string, Match>} */
  #states = new Map();
  /** @type {Map<Audience, Journal>} */
  #journals = new Map();
  #feed;
  #addressTimer = 0;
  /** @type {Promise<unknown>} */
  #stepping = Promise.resolve();

  /** @param {import("../match/feed.js").Feed} feed */
  constructor(feed) {
    this.#feed = feed;
    const query = new URLSearchParams(location.search);
    const at = Number(query.get("at"));
    if (Number.isInteger(at) && at >= 1 && at <= feed.match.seq) this.at = at;
    this.audience = this.#readAudience(query.get("as"));
  }

  get seq() {
    return this.at ?? this.last;
  }

  get last() {
    return this.#feed.match.seq;
  }

  get journal() {
    if (this.audience === undefined) return this.#feed.journal;
    const journal = this.#journals.get(this.audience) ?? new Journal(this.#feed.match.id, this.audience);
    this.#journals.set(this.audience, journal);
    return journal;
  }

  /** @param {number} seq The last move, or any beyond it, returns to following the match. */
  goTo(seq) {
    this.at = seq >= this.last ? null : Math.max(seq, 1);
    this.#changed();
  }

  /**
   * Passes over the requests and answers of guarded draws. Finding those may take a read, so steps queue up.
   * @param {number} moves Negative goes back.
   */
  async step(moves) {
    if (!this.#feed.match.guard) return this.goTo(this.seq + moves);
    const stepped = this.#stepping.then(async () => {
      const { at, journal } = this;
      let { seq } = this;
      for (let left = Math.abs(moves); left > 0; ) {
        seq += Math.sign(moves);
        if (seq <= 1 || seq >= this.last) break;
        await journal.load(seq, seq);
        if (!journal.isSilent(seq)) left--;
      }
      // The user may have gone elsewhere during the read.
      if (this.at === at) this.goTo(seq);
    });
    this.#stepping = stepped.catch(() => {});
    return stepped;
  }

  /** @param {string} audience */
  viewAs(audience) {
    this.audience = this.#readAudience(audience);
    this.#changed();
  }

  /** @param {number | null} at */
  address(at, path = location.pathname) {
    const url = new URL(path, location.origin);
    if (at !== null) url.searchParams.set("at", String(at));
    if (this.audience !== undefined) url.searchParams.set("as", String(this.audience));
    return url.href;
  }

  async state() {
    const { seq, audience } = this;
    if (this.at === null && audience === undefined) return this.#feed.match;
    const key = `${seq} ${audience ?? this.#feed.match.seat}`;
    const match =
      this.#states.get(key) ?? (await api.getMatch(this.#feed.match.id, { at: seq, as: audience }));
    this.#states.set(key, match);
    if (this.#states.size > STATES_KEPT) this.#states.delete([...this.#states.keys()][0]);
    return match;
  }

  /**
   * @param {string | null} text
   * @returns {Audience}
   */
  #readAudience(text) {
    const { match } = this.#feed;
    if (!hasEnded(match)) return undefined;
    if (text === "public" || text === "all") return text;
    return [...match.seats.keys()].find((seat) => String(seat) === text);
  }

  #changed() {
    clearTimeout(this.#addressTimer);
    this.#addressTimer = setTimeout(
      () => history.replaceState(history.state, "", this.address(this.at)),
      ADDRESS_DELAY_MS,
    );
    this.onChange();
  }
}
