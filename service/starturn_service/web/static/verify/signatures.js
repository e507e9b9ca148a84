/** Checks each entry's `signed`, by the rules of docs/log-proofs.md. */

import { counted } from "../words.js";
import { isValidKey, isValidSignature } from "./ed25519.js";
import { entriesInWords, hex, isObject, passed, require, skipped, trusted } from "./findings.js";
import { canonical } from "./json.js";
import { Lapses } from "./lapses.js";
import { commandStatement, keyChangeStatement } from "./statements.js";

/** @typedef {import("./findings.js").Finding} Finding */

/** @type {Record<string, (value: unknown) => boolean>} */
const MEMBERS = {
  public_key: hex(64),
  signature: hex(128),
  seen: hex(64),
  command: isObject,
  endorsement: hex(128),
};
/** A player's commands that no seat sends. */
const NEVER_SIGNED = ["create_match", "invite_player", "withdraw_invitation", "take_seat"];

/** @type {import("./export.js").Check} */
export async function checkSignatures({ header, entries, created }, { ownKey }) {
  if (header.format === 1)
    return [trusted("Who made the moves. An export of format 1 leaves out any keys and signatures.")];
  const seats = new Seats(header.match, Boolean(created.settings.require_signatures));
  for (const { entry, link } of entries) await seats.follow(entry, link);
  return [...seats.findings(), ...(ownKey ? [checkOwnKey(entries, ownKey)] : []), ...seats.lapses.findings()];
}

/** @type {(entries: any[], ownKey: string) => Finding} */
function checkOwnKey(entries, ownKey) {
  const logged = entries.some(({ entry }) => entry.signed?.public_key === ownKey);
  require(logged, "The key with which this browser played is not in the log.");
  return passed("The key with which this browser played is in the log.");
}

class Seats {
  lapses = new Lapses();
  /** @type {Map<number, string>} */
  #holders = new Map();
  /** @type {Map<number, {key: string, since: number}>} */
  #keys = new Map();
  /** @type {Map<number, number>} Each seat's last entry with `signed`. */
  #lastSigned = new Map();
  /** @type {Map<string, number>} The `seq` of each link so far. */
  #seqs = new Map();
  /** @type {number[]} The entries whose command was signed without its defaults. */
  #filledIn = [];
  #signatures = 0;
  #isUnchecked = false;
  #match;
  #mustSign;

  /**
   * @param {string} match
   * @param {boolean} mustSign
   */
  constructor(match, mustSign) {
    this.#match = match;
    this.#mustSign = mustSign;
  }

  /**
   * @param {any} entry
   * @param {string} link
   */
  async follow(entry, link) {
    const { seq, actor, command, signed } = entry;
    const held = [...this.#holders].find(([, player]) => player === actor.player)?.[0];
    const sender = actor.kind === "player" && !NEVER_SIGNED.includes(command.type) ? held : undefined;
    const sits = actor.kind === "player" && command.type === "take_seat" && !command.bot;
    if (signed === undefined) {
      const needsOne = this.#mustSign && (sits || sender !== undefined);
      require(!needsOne, `Entry ${seq} lacks the key or the signature that this match requires.`);
    } else {
      const members = isObject(signed) ? Object.entries(signed) : [];
      const fits = members.every(([name, value]) => Object.hasOwn(MEMBERS, name) && MEMBERS[name](value));
      require(members.length && fits, `Entry ${seq} has a malformed key or signature.`);
      const mayHaveIt = sits ? members.length === 1 && signed.public_key : sender !== undefined;
      require(mayHaveIt, `Entry ${seq} has a key or a signature that its command cannot have.`);
      const seat = sender ?? entry.events[0]?.seat;
      if (signed.public_key) await this.#changeKey(seat, entry);
      if (!sits) await this.#checkCommand(seat, entry);
      this.#lastSigned.set(seat, seq);
    }
    this.lapses.follow(entry, { sender, held, holders: this.#holders });
    for (const { type, seat, player } of entry.events) {
      if (type === "seat_taken" && player) this.#holders.set(seat, player);
      if (type === "seat_left") for (const bySeat of [this.#holders, this.#keys]) bySeat.delete(seat);
    }
    this.#seqs.set(link, seq);
  }

  /** @type {(seat: number, entry: any) => Promise<void>} */
  async #changeKey(seat, { seq, actor, signed: { public_key: key, endorsement } }) {
    const old = this.#keys.get(seat);
    require(isValidKey(key), `Entry ${seq} has a key that is off the curve, or of low or mixed order.`);
    require(key !== old?.key, `Entry ${seq} logs a key that the seat has already.`);
    if (endorsement) {
      const statement = keyChangeStatement(this.#match, seat, old?.since ?? 0, key);
      const holds = old && (await this.#verifies(old.key, endorsement, statement));
      require(holds, `Entry ${seq} has an endorsement that the seat's old key did not sign.`);
    }
    this.#keys.set(seat, { key, since: seq });
    this.lapses.noteKey(seat, actor.player, key, old?.key, Boolean(endorsement));
  }

  /** @type {(seat: number, entry: any) => Promise<void>} */
  async #checkCommand(seat, { seq, actor, prompt = null, command, signed }) {
    const key = this.#keys.get(seat)?.key;
    require(signed.public_key || !signed.endorsement, `Entry ${seq} has an endorsement with no new key.`);
    require(prompt !== null || actor.seat === undefined, `Entry ${seq} is a signed move with no prompt.`);
    const since = Math.max(1, prompt ?? 0, this.#lastSigned.get(seat) ?? 0);
    const isFresh = (this.#seqs.get(signed.seen) ?? 0) >= since;
    require(isFresh, `Entry ${seq} was signed for another history, or for an earlier point of this one.`);
    const statement = commandStatement(this.#match, seat, prompt, signed.seen, signed.command ?? command);
    const holds = key && (await this.#verifies(key, signed.signature, statement));
    require(holds, `Entry ${seq} is not signed by its seat's key.`);
    this.#signatures++;
    if (!signed.command) return;
    require(agrees(
      signed.command,
      command,
    ), `Entry ${seq} has another command than the one that was signed.`);
    this.#filledIn.push(seq);
  }

  /** @param {Parameters<typeof isValidSignature>} given */
  async #verifies(...given) {
    const outcome = await isValidSignature(...given);
    this.#isUnchecked ||= outcome === null;
    return outcome !== false;
  }

  findings() {
    const commands = counted(this.#signatures, "signed command");
    const found = [];
    if (this.#isUnchecked) found.push(skipped(`This browser cannot check the signatures of ${commands}.`));
    else if (this.#signatures)
      found.push(passed(`${commands}, each by its seat's key and for this history.`));
    if (this.#filledIn.length) {
      const where = entriesInWords(this.#filledIn);
      found.push(
        skipped(
          `What was signed in ${where} is not word for word what was logged. Only the game's rules can tell that the server just filled in defaults.`,
        ),
      );
    }
    for (const seat of [...this.#holders.keys()].sort())
      if (!this.#keys.has(seat)) found.push(trusted(`Seat ${seat} had no key.`));
    return found;
  }
}

/**
 * Whether no member that both have differs. A game may store a list as a set, in an order of its own.
 * @type {(sent: any, logged: any) => boolean}
 */
function agrees(sent, logged) {
  if (!isObject(sent) || !isObject(logged)) return sent === logged;
  if (!Array.isArray(sent) || !Array.isArray(logged))
    return Object.keys(sent).every(
      (name) => !Object.hasOwn(logged, name) || agrees(sent[name], logged[name]),
    );
  const asSet = (/** @type {unknown[]} */ items) => String([...new Set(items.map(canonical))].sort());
  const inOrder = sent.length === logged.length && sent.every((item, index) => agrees(item, logged[index]));
  return inOrder || (asSet(sent) === asSet(logged) && new Set(logged.map(canonical)).size === logged.length);
}
