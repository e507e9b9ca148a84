/** What players, notaries and the seal sign or hash, as docs/log-proofs.md gives it. */

import { fromHex, sha256, toHex, utf8 } from "./crypto.js";
import { canonical } from "./json.js";

/** @type {(label: string) => (...parts: unknown[]) => import("./crypto.js").Bytes} */
const statement =
  (label) =>
  (...parts) =>
    utf8(canonical([`starturn/${label}`, ...parts]));

/** Of the match, the seat, the prompt, `seen` and the command. */
export const commandStatement = statement("command");
/** Of the match, the seat, the entry that logged the old key, and the new key. */
export const keyChangeStatement = statement("key-change");
/** Of the match, its last link and the `signaturesHash`. */
export const signaturesStatement = statement("signatures");
/** Of the match, the notary's player id, the number and the commitment. */
export const joinStatement = statement("join");
/** Of the match, the number, the request's link, the value and the next commitment. */
export const answerStatement = statement("answer");

/** @type {(match: string, key: string, number: number, value: string) => Promise<string>} */
export const commitmentTo = (match, key, number, value) =>
  sha256(statement("commitment")(match, key, number, value));

/** @type {(match: string, number: number, seats: (string | null)[], values: (string | null)[]) => Promise<string>} */
export const drawEntropy = async (match, number, seats, values) =>
  sha256(statement("draw")(match, number, await sha256(utf8(canonical(seats))), values));

/** @param {{seq: number, signed: object}[]} entries Those that have `signed`. */
export async function signaturesHash(entries) {
  let hash = toHex(new Uint8Array(32));
  for (const { seq, signed } of entries)
    hash = await sha256(new Uint8Array([...fromHex(hash), ...utf8(canonical([seq, signed]))]));
  return hash;
}
