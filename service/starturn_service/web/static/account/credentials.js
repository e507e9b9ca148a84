/** The player's tokens, passkeys and recovery codes, which several parts of the account page show. */

import { api } from "../session.js";

/**
 * @typedef {object} Credentials
 * @property {import("../starturn.js").Token} own This browser's token.
 * @property {import("../starturn.js").Token[]} tokens
 * @property {import("../starturn.js").Passkey[]} passkeys
 * @property {number} codes The recovery codes that are left.
 */

/** @returns {Promise<Credentials | null>} Null if this browser's token lacks `manage`. */
export async function loadCredentials() {
  const { token: own } = await api.getAccount();
  if (!own.scopes.includes("manage")) return null;
  const [tokens, passkeys, codes] = await Promise.all([
    api.listTokens(),
    api.listPasskeys(),
    api.countRecoveryCodes(),
  ]);
  return { own, tokens: tokens.items, passkeys: passkeys.items, codes: codes.left };
}

/** @param {Credentials} credentials */
export function isLastWayIn({ own, tokens, passkeys, codes }) {
  const lasts = (/** @type {typeof own} */ token) => token.scopes.includes("manage") && !token.expires_at;
  return !codes && !passkeys.length && !tokens.some((token) => token.id !== own.id && lasts(token));
}
