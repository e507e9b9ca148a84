/** What the verifier's checks share. */

/**
 * `trusted` marks what the log leaves to the operator's word. `text` numbers seats for `withNames`.
 * @typedef {{outcome: "passed" | "failed" | "skipped" | "trusted", text: string, values?: string[]}} Finding
 */

const MOST_NAMED = 6;

export class Unsound extends Error {}

/** @type {(holds: unknown, fault: string) => void} */
export function require(holds, fault) {
  if (!holds) throw new Unsound(fault);
}

/** @param {number} digits */
export const hex = (digits) => (/** @type {unknown} */ value) =>
  typeof value === "string" && value.length === digits && !/[^0-9a-f]/.test(value);

/** @type {(value: unknown) => boolean} */
export const isObject = (value) => typeof value === "object" && value !== null;

/** @type {(text: string) => Finding} */
export const passed = (text) => ({ outcome: "passed", text });
/** @type {(text: string) => Finding} */
export const skipped = (text) => ({ outcome: "skipped", text });
/** @type {(text: string) => Finding} */
export const trusted = (text) => ({ outcome: "trusted", text });

/** @param {number[]} seqs */
export function entriesInWords(seqs) {
  const more = seqs.length > MOST_NAMED ? ` and ${seqs.length - MOST_NAMED} more, up to ${seqs.at(-1)}` : "";
  return `${seqs.length === 1 ? "entry" : "entries"} ${seqs.slice(0, MOST_NAMED).join(", ")}${more}`;
}

/** Adds an entry to those listed under a key. @type {(lists: Map<string, number[]>, key: string, seq: number) => void} */
export function listUnder(lists, key, seq) {
  const seqs = lists.get(key) ?? [];
  lists.set(key, seqs);
  seqs.push(seq);
}
