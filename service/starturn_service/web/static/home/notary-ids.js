/** Reads notaries' player ids from what people paste. */

import { isolated } from "../isolated.js";

const MOST_NOTARIES = 8;
const ID = /^[a-z2-7]{20}$/;
const LONGEST_QUOTE = 40;

/**
 * It takes ids in any kind of list, links to players' pages, and what `starturn notary` prints as it starts.
 * @param {string} text
 */
export function notaryIds(text) {
  const lines = text
    .normalize("NFKC")
    .replace(/\p{Cf}/gu, "")
    .toLowerCase()
    .split("\n");
  const words = lines.flatMap((line) => {
    const plain = line
      .replace(/connected to \S+/, "")
      .replace(/https?:\S*?[?&]player=(\w+)(&[^\s,;]*)?/g, "$1");
    const own = Array.from(plain.matchAll(/https?:\S+|[\p{L}\p{N}_#]+/gu), ([word]) => word);
    const ids = own.filter((word) => ID.test(word));
    if (own.includes("public_key") && ids.length) return ids;
    return own.filter((word) => !["player", "public_key", "and"].includes(word));
  });
  const wrong = words.find((word) => !ID.test(word));
  if (wrong && /^[0-9a-f]{64}$/.test(wrong))
    throw new Error("That is a notary's public key. Name the notary by its player id.");
  if (wrong) {
    const quoted = isolated(wrong.length > LONGEST_QUOTE ? `${wrong.slice(0, LONGEST_QUOTE)}…` : wrong);
    throw new Error(`“${quoted}” is not a player id, which has 20 letters and digits.`);
  }
  const ids = [...new Set(words)];
  if (ids.length > MOST_NOTARIES)
    throw new Error(`A match can have ${MOST_NOTARIES} notaries, and these are ${ids.length}.`);
  return ids;
}
