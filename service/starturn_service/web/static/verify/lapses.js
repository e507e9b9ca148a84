/** Finds the entries that act for a person on the operator's word, as docs/audit.md defines them. */

import { counted } from "../words.js";
import { entriesInWords, listUnder, trusted } from "./findings.js";

/** @type {Record<string, string>} */
const REASONS = {
  unsigned: "with no signature",
  key_change: "under a new key that the earlier one did not endorse",
  clock: "by the clock",
  stand_in: "by a bot, with no signed resignation",
  operator: "by the operator, in the player's name",
};

/** @typedef {string | null} Reason Null if a key vouches for the entry. */

export class Lapses {
  /** @type {Map<string, number[]>} By seat and reason. */
  #entries = new Map();
  /** @type {Set<string>} A player's first key, and those that it endorsed, each after the player's id. */
  #accepted = new Set();
  /** @type {Map<number, Reason>} What the seat's present key is worth. */
  #keys = new Map();
  /** @type {Map<number, Reason>} */
  #orders = new Map();
  /** @type {Set<number>} The seats that signed their resignation. */
  #resigned = new Set();
  /** The entry of an abort that no seat signed. */
  #abort = 0;

  /** @type {(seat: number, player: string, key: string, old: string | undefined, endorsed: boolean) => void} */
  noteKey(seat, player, key, old, endorsed) {
    if (!old || (endorsed && this.#accepted.has(`${player} ${old}`))) this.#accepted.add(`${player} ${key}`);
    this.#keys.set(seat, this.#accepted.has(`${player} ${key}`) ? null : "key_change");
  }

  /**
   * @param {any} entry
   * @param {{sender?: number, held?: number, holders: Map<number, string>}} seats As they were before it.
   *   `held` is the seat of the actor's player, and `sender` is that seat if its key may sign the command.
   */
  follow({ seq, actor, command, events, signed }, { sender, held, holders }) {
    /** @type {(seat: number, reason: Reason | undefined) => void} */
    const note = (seat, reason) => {
      if (reason) listUnder(this.#entries, `${seat} ${reason}`, seq);
    };
    if (sender !== undefined) {
      const reason = signed ? (this.#keys.get(sender) ?? null) : "unsigned";
      if (command.type === "set_standing_orders") this.#orders.set(sender, reason);
      if (command.type === "resign_match" && signed) this.#resigned.add(sender);
      note(sender, reason);
    } else if (actor.kind === "operator" && held !== undefined) note(held, "operator");
    else if (actor.kind === "order") note(actor.seat, this.#orders.get(actor.seat));
    else if (actor.kind === "bot" && holders.has(actor.seat))
      note(actor.seat, this.#resigned.has(actor.seat) ? this.#keys.get(actor.seat) : "stand_in");
    else if (actor.kind === "clock")
      for (const { type, seat } of events) if (/^(clock|bank)_ran_out$/.test(type)) note(seat, "clock");
    if (events.at(-1)?.type === "match_aborted" && !signed) this.#abort = seq;
  }

  findings() {
    const found = [...this.#entries.keys()].sort().map((key) => {
      const [[seat, reason], seqs = []] = [key.split(" "), this.#entries.get(key)];
      return trusted(
        `Seat ${seat}: ${counted(seqs.length, "act")} ${REASONS[reason]} (${entriesInWords(seqs)}).`,
      );
    });
    return this.#abort
      ? [...found, trusted(`The abort, which no seat signed (entry ${this.#abort}).`)]
      : found;
  }
}
