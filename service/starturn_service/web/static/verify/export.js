/** Steps 1 to 4 of checking an export, as docs/log.md gives them. It shares no code with the server. */

import { fromHex, hmacWith, isSigned, sha256, toHex, utf8 } from "./crypto.js";
import { hex, isObject, passed, require, skipped, Unsound } from "./findings.js";
import { canonical, parseStrictly } from "./json.js";
import { checkNotaries } from "./notaries.js";
import { checkSignatures } from "./signatures.js";
import { signaturesHash, signaturesStatement } from "./statements.js";

/**
 * What the page knows independently of the export.
 * @typedef {object} Evidence
 * @property {string} match
 * @property {string} commitment
 * @property {string[]} publicKeys The keys that the server publishes.
 * @property {Map<number, string>} links Those that the page was shown, by `seq`.
 * @property {string} [entropy] What this browser added on sitting down.
 * @property {string} [offered] The entropy that it last sent, perhaps for a seat that it did not get.
 * @property {string} [ownKey] This browser's, if the server accepted it in this match.
 * @property {(player: string) => string} nameOf
 */

/** @typedef {import("./findings.js").Finding} Finding */

const FORMATS = [1, 2];
const ENDINGS = ["match_finished", "match_aborted"];

const isText = (/** @type {unknown} */ value) => typeof value === "string";
const isEntry = (/** @type {any} */ entry) =>
  Array.isArray(entry?.events) && [entry.actor, entry.command, ...entry.events].every(isObject);

/** @type {Record<string, Record<string, (value: any) => boolean>>} */
const LINES = {
  starturn_export: {
    format: Number.isInteger,
    match: isText,
    game: isText,
    entries: Number.isInteger,
    seed: hex(64),
  },
  pack: { pack: isObject },
  entry: { entry: isEntry, link: hex(64) },
  seal: {
    key_id: hex(16),
    public_key: hex(64),
    signature: hex(128),
    signatures: (value) => value === undefined || hex(128)(value),
  },
};

/**
 * The findings end with the first check that fails.
 * @param {string} text
 * @param {Evidence} evidence
 */
export async function verifyExport(text, evidence) {
  /** @type {Finding[]} */
  const findings = [];
  try {
    const file = read(text);
    const ofTheLog = [checkCreated, checkFormat, checkLinks, checkEnding, checkSeal, checkEntropy];
    for (const check of [...ofTheLog, checkSignatures, checkSecondSignature, checkNotaries]) {
      const found = await check(file, evidence);
      findings.push(...(typeof found === "string" ? [passed(found)] : found));
    }
  } catch (error) {
    if (!(error instanceof Unsound)) throw error;
    findings.push({ outcome: "failed", text: error.message });
  }
  return findings;
}

/** @param {string} text */
function read(text) {
  const lines = text.split(/\r?\n/).filter((line) => line.trim());
  require(lines.length >= 4, "It is too short to be an export.");
  const types = ["starturn_export", "pack", ...Array(lines.length - 3).fill("entry"), "seal"];
  const [header, { pack }, ...entries] = lines.map((line, index) => readLine(line, index + 1, types[index]));
  require(FORMATS.includes(header.format), "It has an export format that this page does not know.");
  const seal = entries.pop();
  return { header, pack, entries, seal, created: entries[0].entry.events[0] };
}

/** @type {(text: string, number: number, type: string) => any} */
function readLine(text, number, type) {
  let line;
  try {
    line = parseStrictly(text);
  } catch {
    throw new Unsound(`Line ${number} is not JSON with whole numbers and no repeated keys.`);
  }
  const fields = Object.entries(LINES[type]);
  const fits = line?.type === type && fields.every(([name, isValid]) => isValid(line[name]));
  const isKnown = (/** @type {string} */ name) => name === "type" || Object.hasOwn(LINES[type], name);
  require(fits && Object.keys(line).every(isKnown), `Line ${number} is not a valid ${type} line.`);
  return line;
}

/** @typedef {(file: ReturnType<typeof read>, evidence: Evidence) => Promise<Finding[] | string>} Check */

/** @type {Check} */
async function checkCreated({ header, pack, created }, evidence) {
  require(created?.type === "match_created", "The first entry does not create a match.");
  require(header.match === evidence.match, "It is the export of another match.");
  const named = created.match === header.match && created.settings?.game === header.game;
  require(named, "The first entry creates another match or game than the first line names.");
  require((await sha256(fromHex(header.seed))) ===
    created.commitment, "The seed does not fit the commitment.");
  require(created.commitment === evidence.commitment, "The commitment is not the one that this browser saw.");
  require((await sha256(utf8(canonical(pack)))) === created.settings.pack, "The pack is not the one pinned.");
  return "The dice seed and the pack are those that the first entry committed to.";
}

/** @type {Check} */
async function checkFormat({ header, entries, seal, created: { settings } }) {
  const hasSignatures = seal.signatures || entries.some(({ entry }) => "signed" in entry);
  const needsTwo = hasSignatures || settings.notaries || settings.require_signatures;
  require(header.format > 1 || !needsTwo, "It claims format 1, which has neither signatures nor notaries.");
  return [];
}

/** @type {Check} */
async function checkLinks({ header, entries }, evidence) {
  const hmac = await hmacWith(await (await hmacWith(fromHex(header.seed)))(utf8("starturn/link")));
  const keys = new Set();
  let [previous, time] = [new Uint8Array(32), 0];
  for (const [index, { entry, link }] of entries.entries()) {
    const seq = index + 1;
    require(entry.seq === seq, `Entry ${seq} is missing or out of order.`);
    require(Number.isInteger(entry.at) &&
      entry.at >= time, `Entry ${seq} is dated before the one it follows.`);
    const key = `${entry.actor.player}:${entry.key}`;
    require(!entry.key || !keys.has(key), `Entry ${seq} uses a player's key a second time.`);
    keys.add(key);
    const { signed: _, ...linked } = entry;
    [previous, time] = [await hmac(previous, utf8(canonical(linked))), entry.at];
    require(toHex(previous) === link, `Entry ${seq} does not fit its link: it, or the link, was changed.`);
    require((evidence.links.get(seq) ?? link) ===
      link, `Entry ${seq} is not the one that this page was shown.`);
  }
  require(entries.length === header.entries, `It has ${entries.length} of its ${header.entries} entries.`);
  return `All ${entries.length.toLocaleString("en")} entries are in order, and each link follows from the last.`;
}

/** @type {Check} */
async function checkEnding({ header, entries }) {
  const events = entries.flatMap(({ entry }) => entry.events);
  const endings = events.filter((event) => ENDINGS.includes(event?.type));
  const last = entries.at(-1).entry.events.at(-1);
  require(endings.length === 1 && endings[0] === last, "The last entry, and no other, must end the match.");
  require(last.seed === header.seed, "The last entry reveals another seed than the first line has.");
  return "The last entry, and no other, ends the match and reveals that seed.";
}

/** @type {Check} */
async function checkSeal({ header, entries, seal, created }, evidence) {
  const key = fromHex(seal.public_key);
  require((await sha256(key)).slice(0, 16) === seal.key_id, "The seal names another key than it has.");
  require(evidence.publicKeys.includes(
    seal.public_key,
  ), "The seal's key is not one that this server publishes.");
  const { link } = entries.at(-1);
  const sealed = { format: created.format, link, match: header.match, seq: entries.length, type: "seal" };
  const signed = await isSigned(key, fromHex(seal.signature), utf8(canonical(sealed)));
  if (signed === null) return [skipped("This browser cannot check the seal's signature.")];
  require(signed, "The seal is not this server's signature of the last link.");
  return "The seal is a signature of the last link, by a key that this server publishes.";
}

/** @type {Check} */
async function checkSecondSignature({ header, entries, seal }) {
  const fault = "The seal does not cover these keys and signatures: some were added or removed.";
  const signed = entries.map(({ entry }) => entry).filter((entry) => entry.signed);
  require(Boolean(seal.signatures) === signed.length > 0, fault);
  if (!signed.length) return [];
  const statement = signaturesStatement(header.match, entries.at(-1).link, await signaturesHash(signed));
  const holds = await isSigned(fromHex(seal.public_key), fromHex(seal.signatures), statement);
  if (holds === null) return [skipped("This browser cannot check the seal's second signature.")];
  require(holds, fault);
  return "The seal also covers every seat's keys and signatures.";
}

/** @type {Check} */
async function checkEntropy({ header, entries }, { entropy, offered }) {
  if (!entropy && !offered) return [];
  const hash = await sha256(utf8(`starturn/entropy:${header.match}:${entropy ?? offered}`));
  const events = entries.flatMap(({ entry }) => entry.events);
  const logged = events.some((event) => event?.type === "seat_taken" && event.entropy === hash);
  if (!logged && !entropy) return [];
  require(logged, "The entropy that this browser added to the dice is not in the log.");
  return "The entropy that this browser added on sitting down is in the log.";
}
