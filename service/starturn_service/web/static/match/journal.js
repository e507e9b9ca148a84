/** A match's entries as one viewer sees them, fetched a block at a time as they are needed. */

import { api } from "../session.js";
import { isAboutNotaries, isRoutine } from "./draws.js";

/** @typedef {import("../starturn.js").Actor} Actor */
/** @typedef {{seq: number, at: number, actor: Actor, events: import("../scene.js").GameEvent[], link: string}} Logged */
/**
 * `events` leaves out those that every guarded draw has, and `requests` and `settles` stand for them.
 * `isMove` is false if the entry concerns only notaries, and so leaves the board as it was.
 * @typedef {Logged & {requests: boolean, settles: boolean, isMove: boolean}} Entry
 */
/** @typedef {number | "public" | "all" | undefined} Audience */

const BLOCK = 200;

export class Journal {
  /** @type {Map<number, Entry>} */
  #entries = new Map();
  /** @type {Set<string>} Everyone who sat down, of whom some may have left again. */
  sitters = new Set();
  #match;
  #audience;

  /**
   * @param {string} match
   * @param {Audience} [audience]
   */
  constructor(match, audience) {
    this.#match = match;
    this.#audience = audience;
  }

  /** @param {Logged} entry */
  add({ seq, at, actor, events, link }) {
    const has = (/** @type {string} */ wanted) => events.some(({ type }) => type === wanted);
    const [requests, settles] = [has("draw_requested"), has("draw_settled")];
    const isMove = settles || !events.length || !events.every(isAboutNotaries);
    const told = events.filter((event) => !isRoutine(event));
    this.#entries.set(seq, { seq, at, actor, events: told, link, requests, settles, isMove });
    for (const { type, player } of events) if (type === "seat_taken" && player) this.sitters.add(player);
  }

  /** @param {number} seq */
  get(seq) {
    return this.#entries.get(seq);
  }

  /** Whether the entry is only a request or an answer, with nothing to show. @param {number} seq */
  isSilent(seq) {
    const entry = this.get(seq);
    return entry !== undefined && !entry.isMove && !entry.events.length;
  }

  /** Whose move the entry carries out. A settling entry's own actor is a notary or the clock. @param {Entry} entry */
  moverOf({ seq, actor, settles }) {
    return (settles && this.#last(seq, ({ requests }) => requests)?.actor) || actor;
  }

  /**
   * The move that the board shows at this state, and the time that the clocks show. They stop for a draw.
   * @param {import("../scene.js").Match} match
   */
  moveAt({ seq, guard }) {
    const move = this.#last(seq, ({ isMove }) => isMove);
    const timed = this.#last(seq, ({ requests }) => requests || !guard?.request);
    const events = move?.events.filter((event) => !isAboutNotaries(event)) ?? [];
    return { seq: move?.seq ?? seq, at: timed?.at, events };
  }

  /** @type {(seq: number, fits: (entry: Entry) => boolean) => Entry | undefined} */
  #last(seq, fits) {
    let entry = this.get(seq);
    while (entry && !fits(entry)) entry = this.get(entry.seq - 1);
    return entry;
  }

  /**
   * @param {number} first
   * @param {number} last
   */
  async load(first, last) {
    for (let seq = Math.max(first, 1); seq <= last; seq++) {
      if (this.#entries.has(seq)) continue;
      const query = { after: seq - 1 - ((seq - 1) % BLOCK), limit: BLOCK, as: this.#audience };
      for (const entry of (await api.listEntries(this.#match, query)).items) this.add(entry);
      if (!this.#entries.has(seq)) return;
    }
  }
}
