/** The key with which this browser signs a player's commands. No script can read it out. */

const STORE = "signing-keys";
const OBSTACLES = {
  insecure: "the page is on neither HTTPS nor localhost",
  old: "it has no Ed25519 signatures, which a newer browser would have",
  blocked: "it does not let this site store a key",
};

/** @type {keyof typeof OBSTACLES | null} */
let obstacle = isSecureContext ? null : "insecure";

/** Why there is no key, once one has been asked for. Null if there is one. */
export const whyUnsigned = () => obstacle && `This browser cannot sign, because ${OBSTACLES[obstacle]}.`;

/**
 * Each player has a key of their own, so that a public key does not link two accounts.
 * A key that cannot be stored is not used, since every reload would then be a key change.
 * @param {string} player
 * @returns {Promise<CryptoKeyPair | null>}
 */
export async function signingKeyOf(player) {
  if (!isSecureContext) return null;
  obstacle = null;
  try {
    const made = await crypto.subtle.generateKey("Ed25519", false, ["sign", "verify"]);
    return await storedOr(/** @type {CryptoKeyPair} */ (made), player);
  } catch (error) {
    obstacle = error instanceof DOMException && error.name === "NotSupportedError" ? "old" : "blocked";
    return null;
  }
}

/**
 * It looks and adds in one transaction, so that tabs that start together agree on one key.
 * @param {CryptoKeyPair} made
 * @param {string} player
 * @returns {Promise<CryptoKeyPair>}
 */
async function storedOr(made, player) {
  const opening = indexedDB.open("starturn");
  opening.addEventListener("upgradeneeded", () => opening.result.createObjectStore(STORE));
  await fired(opening, "success", "error");
  try {
    const transaction = opening.result.transaction(STORE, "readwrite", { durability: "strict" });
    const store = transaction.objectStore(STORE);
    const ended = fired(transaction, "complete", "abort");
    const reading = store.get(player);
    const adding = fired(reading, "success", "error").then(() => reading.result ?? store.put(made, player));
    await Promise.all([adding, ended]);
    return reading.result ?? made;
  } finally {
    opening.result.close();
  }
}

/** @type {(target: IDBRequest | IDBTransaction, success: string, failure: string) => Promise<unknown>} */
const fired = (target, success, failure) =>
  new Promise((resolve, reject) => {
    target.addEventListener(success, resolve);
    target.addEventListener(failure, () => reject(target.error));
  });
