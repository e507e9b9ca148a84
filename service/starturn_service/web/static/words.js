/** Formats identifiers, times and errors for players. */

import { whyUnsigned } from "./signing-key.js";

/** @param {string} identifier */
export function wordsOf(identifier) {
  const words = identifier.replace(/[_-]+/g, " ");
  return words.charAt(0).toUpperCase() + words.slice(1);
}

/**
 * @param {number} count
 * @param {string} noun
 */
export function counted(count, noun) {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

/** @type {[number, string][]} */
const UNITS = [
  [86400, "day"],
  [3600, "hour"],
  [60, "minute"],
];

/** @param {number} seconds */
export function duration(seconds) {
  const [size, unit] = UNITS.find(([size]) => seconds % size === 0) ?? [1, "second"];
  return counted(seconds / size, unit);
}

/** @param {number} milliseconds */
export function countdown(milliseconds) {
  const seconds = Math.max(0, Math.ceil(milliseconds / 1000));
  const minutes = Math.floor(seconds / 60);
  const hours = Math.floor(minutes / 60);
  if (hours >= 24) return `${Math.floor(hours / 24)} d ${hours % 24} h`;
  return hours ? `${hours} h ${minutes % 60} min` : `${minutes}:${String(seconds % 60).padStart(2, "0")}`;
}

/** @param {number} at */
export function moment(at) {
  return new Date(at).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
}

/**
 * Beside a bank, the server fills in a limit that no decision can reach.
 * @param {Partial<import("./starturn.js").Clock>} clock
 */
export function limitsDecisions({ decision_seconds, max_bank_seconds = Number.POSITIVE_INFINITY }) {
  return decision_seconds !== undefined && decision_seconds < max_bank_seconds;
}

/**
 * A phrase for the bank and one for the limit on a decision, where the clock has them.
 * @param {Partial<import("./starturn.js").Clock>} clock
 */
export function clockInWords(clock) {
  const { bank_seconds: bank, increment_seconds: increment, decision_seconds: decision = 0 } = clock;
  return [
    bank ? `${duration(bank)} ${increment ? `+ ${duration(increment)}` : "each"}` : "",
    limitsDecisions(clock) ? `${duration(decision)} a decision` : "",
  ].filter(Boolean);
}

/**
 * The settings in which a match differs from a plain one.
 * @param {{rated?: boolean, coached?: boolean, visibility: string, clock: import("./starturn.js").Clock | null,
 *   spectator_delay_seconds: number} & ProofSettings} settings
 */
export function traitsOf(settings) {
  const { rated, coached, visibility, clock, spectator_delay_seconds: delay } = settings;
  return [
    rated ? "Rated" : "",
    coached ? "Coached" : "",
    visibility === "public" ? "" : wordsOf(visibility),
    ...(clock ? clockInWords(clock) : []),
    delay ? `Spectators ${duration(delay)} behind` : "",
    ...proofTraitsOf(settings),
  ].filter(Boolean);
}

/** What an open match waits for. @param {{seats: import("./scene.js").Occupant[]}} match */
export function awaitedAtStart({ seats }) {
  return seats.every(({ player, bot }) => player || bot) ? "Waiting for notaries" : "Waiting for players";
}

/** @typedef {{require_signatures?: boolean, notaries?: string[]}} ProofSettings */

/** @param {ProofSettings} settings */
export function proofTraitsOf({ require_signatures, notaries = [] }) {
  const { length } = notaries;
  return [
    require_signatures ? "Signatures required" : "",
    length ? `${length} ${length === 1 ? "notary" : "notaries"}` : "",
  ].filter(Boolean);
}

/**
 * A refusal with its rule, or any other failure.
 * @param {any} error
 */
export function explain(error) {
  const { detail, rule, code } = error?.problem ?? { detail: String(error?.message ?? error) };
  if (code === "no_answer") return "The server did not answer. Check your connection, and try again.";
  if (code === "signature_required") return `Signatures are required here. ${whyUnsigned() ?? detail}`;
  if (code === "wrong_key")
    return "The server logged another key for your seat than the one that this browser sent.";
  return rule ? `${detail} (Rule ${rule})` : detail;
}

/** @param {number} team */
export function teamName(team) {
  return `Team ${team + 1}`;
}

/** @param {{bots: string[]}} game */
export function defaultBot({ bots }) {
  return bots.includes("standard") ? "standard" : bots[0];
}

/**
 * It starts a sentence, and numbers the seats as the server does, for `withNames`.
 * @param {number[]} seats
 */
export function seatsInWords(seats) {
  return seats.length === 1
    ? `Seat ${seats[0]}`
    : `Seats ${seats.slice(0, -1).join(", ")} and ${seats.at(-1)}`;
}

/**
 * It numbers the seats as the server does, for `withNames`.
 * @param {{winners: number[], ranks: number[], forfeited: number[]}} result
 */
export function verdict({ winners, ranks, forfeited }) {
  if (forfeited.length === ranks.length) return "Nobody wins, as every player forfeited.";
  if (!winners.length) return "A draw.";
  return `${seatsInWords(winners)} ${winners.length === 1 ? "wins" : "win"}.`;
}

/** What tells namesakes apart. A player sees their own in the account's menu. @param {string} id */
export const tagOf = (id) => `#${id.slice(-4)}`;
