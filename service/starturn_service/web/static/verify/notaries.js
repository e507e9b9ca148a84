/** Checks the notaries' joins and answers, and each request's life, by the rules of docs/log-proofs.md. */

import { counted } from "../words.js";
import { isValidKey, isValidSignature } from "./ed25519.js";
import { entriesInWords, hex, listUnder, passed, require, skipped, trusted } from "./findings.js";
import { answerStatement, commitmentTo, drawEntropy, joinStatement } from "./statements.js";

/**
 * @typedef {object} Request
 * @property {number} seq
 * @property {string} link
 * @property {Map<string, string>} owed The commitment that each notary has yet to open.
 * @property {Map<string, string>} values
 * @property {string[]} dropped
 */

const MOST_JOINS = 100;
const DROP_WITHIN_MS = 10_000;
const WHILE_WAITING = ["join_as_notary", "answer_draw", "drop_notaries", "extend_deadlines", "abort_match"];
/** The event that each of a notary's commands logs first, and that nothing else logs. @type {Map<string, string>} */
const OWN_EVENTS = new Map([
  ["join_as_notary", "notary_joined"],
  ["answer_draw", "notary_answered"],
]);

/** @param {any} entry */
const draws = (entry) => Object.keys(entry.dice ?? {}).length > 0;

/** @type {import("./export.js").Check} */
export async function checkNotaries({ header, entries, created }, { nameOf }) {
  if (!created.settings.notaries) {
    const count = entries.filter(({ entry }) => draws(entry)).length;
    return count
      ? [trusted(`That nobody foresaw ${counted(count, "draw")}: the match names no notaries.`)]
      : [];
  }
  const guard = new Guard(header.match, created.settings, nameOf);
  for (const { entry, link } of entries) await guard.follow(entry, link);
  return guard.findings();
}

class Guard {
  /** @type {Map<string, {key: string, joins: number}>} */
  #joined = new Map();
  /** @type {Map<string, string>} Each notary's commitment for the next request. */
  #commitments = new Map();
  /** @type {Request | null} */
  #request = null;
  /** @type {number | null} Null unless a request is open, or the set-up waits for joins. */
  #deadline = null;
  /** @type {string[]} That of each settled request. */
  #entropies = [];
  /** @type {Map<string, number[]>} The requests' entries, by what went wrong. */
  #unguarded = new Map();
  #requests = 0;
  #signatures = 0;
  #isUnchecked = false;
  /** @type {(string | null)[]} */
  #seatsEntropy;
  #match;
  #named;
  #waitMs;
  #nameOf;

  /**
   * @param {string} match
   * @param {{seats: number, notaries: string[], notary_seconds: number}} settings
   * @param {(player: string) => string} nameOf
   */
  constructor(match, { seats, notaries, notary_seconds }, nameOf) {
    this.#match = match;
    this.#named = notaries;
    this.#waitMs = 1000 * notary_seconds;
    this.#seatsEntropy = Array(seats).fill(null);
    this.#nameOf = nameOf;
  }

  /**
   * @param {any} entry
   * @param {string} link
   */
  async follow(entry, link) {
    const { seq, at, actor, command, events } = entry;
    const mayPass = this.#deadline === null || WHILE_WAITING.includes(command.type);
    require(mayPass, `Entry ${seq} does not wait for the open draw.`);
    const own = OWN_EVENTS.get(command.type);
    const isNamed = actor.kind === "notary" && this.#named.includes(actor.player);
    require(own ? isNamed : actor.kind !== "notary", `Entry ${seq} is not a named notary's join or answer.`);
    require(!own || events[0]?.type === own, `Entry ${seq} does not log what its notary sent.`);
    const settled = this.#entropies.length;
    for (const [index, event] of events.entries()) {
      const { type } = event;
      if (type === "notary_joined" || type === "notary_answered") {
        const { type: _, notary, ...fields } = event;
        const isSent = Object.entries(fields).every(([name, value]) => command[name] === value);
        const fits = index === 0 && type === own && notary === actor.player && isSent;
        require(fits, `Entry ${seq} does not log what its notary sent.`);
        await (type === "notary_joined" ? this.#join(entry) : this.#answer(entry));
      } else if (type === "notary_dropped") this.#drop(entry, event.notary);
      else if (type === "draw_requested") this.#open(seq, link, event.number);
      else if (type === "draw_settled") await this.#settle(seq, event.number);
      else if (type === "seat_taken" || type === "seat_left")
        this.#seatsEntropy[event.seat] = event.entropy ?? null;
      if (["draw_requested", "notaries_awaited", "draw_extended"].includes(type))
        this.#deadline = at + this.#waitMs;
    }
    require(!this.#request || this.#request.owed.size, `Entry ${seq} leaves a draw open that nobody owes.`);
    require(!draws(entry) || this.#entropies.length > settled, `Entry ${seq} draws without the notaries.`);
  }

  /** @param {any} entry */
  async #join({ seq, actor: { player }, command: { public_key: key, number, commitment, signature } }) {
    const { key: old, joins = 0 } = this.#joined.get(player) ?? {};
    const mayJoin = number === this.#requests + 1 && !this.#request?.owed.has(player) && joins < MOST_JOINS;
    require(mayJoin && hex(64)(commitment), `Entry ${seq} is a join that its notary may not make.`);
    const isValid = (old && key === old) || isValidKey(key);
    require(isValid, `Entry ${seq} has a key that is off the curve, or of low or mixed order.`);
    await this.#requireSigned(seq, key, signature, joinStatement(this.#match, player, number, commitment));
    this.#joined.set(player, { key, joins: joins + 1 });
    this.#commitments.set(player, commitment);
  }

  /** @param {any} entry */
  async #answer({ seq, actor: { player }, command: { number, value, commitment, signature } }) {
    const [request, key = ""] = [this.#request, this.#joined.get(player)?.key];
    const owed = number === this.#requests && request?.owed.get(player);
    if (!request || !owed)
      return require(false, `Entry ${seq} answers a request that its notary does not owe.`);
    const opens = hex(64)(value) && (await commitmentTo(this.#match, key, number, value)) === owed;
    require(opens && hex(64)(commitment), `Entry ${seq} has another value than its notary committed to.`);
    const statement = answerStatement(this.#match, number, request.link, value, commitment);
    await this.#requireSigned(seq, key, signature, statement);
    request.owed.delete(player);
    request.values.set(player, value);
    this.#commitments.set(player, commitment);
  }

  /** @type {(seq: number, ...given: Parameters<typeof isValidSignature>) => Promise<void>} */
  async #requireSigned(seq, ...given) {
    const outcome = await isValidSignature(...given);
    require(outcome !== false, `Entry ${seq} is not signed by its notary's key.`);
    this.#isUnchecked ||= outcome === null;
    this.#signatures++;
  }

  /** @type {(entry: any, player: string) => void} */
  #drop({ seq, at, command }, player) {
    const late = at - (this.#deadline ?? Number.POSITIVE_INFINITY);
    const isAwaited = this.#request ? this.#request.owed.delete(player) : !this.#commitments.has(player);
    const mayDrop = command.type === "drop_notaries" && isAwaited && late >= 0 && late <= DROP_WITHIN_MS;
    require(mayDrop, `Entry ${seq} drops a notary that was not late.`);
    this.#request?.dropped.push(player);
  }

  /** @type {(seq: number, link: string, number: number) => void} */
  #open(seq, link, number) {
    require(!this.#request && number === ++this.#requests, `Entry ${seq} requests a draw out of turn.`);
    this.#request = { seq, link, owed: this.#commitments, values: new Map(), dropped: [] };
    this.#commitments = new Map();
  }

  /** @type {(seq: number, number: number) => Promise<void>} */
  async #settle(seq, number) {
    const request = this.#request;
    if (!request || request.owed.size || number !== this.#requests)
      return require(false, `Entry ${seq} settles a draw without every answer that was owed.`);
    const values = this.#named.map((player) => request.values.get(player) ?? null);
    this.#entropies.push(await drawEntropy(this.#match, number, this.#seatsEntropy, values));
    const dropped = request.dropped.map(this.#nameOf).join(" and ");
    if (dropped)
      listUnder(
        this.#unguarded,
        `the server dropped ${dropped}, and so could choose between results`,
        request.seq,
      );
    else if (!request.values.size)
      listUnder(this.#unguarded, "no notary answered, so the server could foresee the result", request.seq);
    this.#request = this.#deadline = null;
  }

  findings() {
    const signed = `${counted(this.#signatures, "signature")} of notaries`;
    const made = counted(this.#entropies.length, "draw");
    const found = [
      this.#isUnchecked
        ? skipped(`This browser cannot check ${signed}.`)
        : passed(`${signed}, each by the key that joined.`),
      {
        ...passed(
          `${made}, each requested before any answer. Every value opens its commitment, and goes into the draw's entropy.`,
        ),
        values: this.#entropies,
      },
    ];
    for (const [cause, seqs] of this.#unguarded)
      found.push(trusted(`${counted(seqs.length, "unguarded draw")} (${entriesInWords(seqs)}): ${cause}.`));
    if (this.#request)
      found.push(
        trusted(`That nobody knew the draw of entry ${this.#request.seq}: the match ended with it open.`),
      );
    return found;
  }
}
