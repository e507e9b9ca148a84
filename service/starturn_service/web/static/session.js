/** The pages' one API client, and the account that this browser holds. */

import { watchedFetch } from "./connection.js";
import { signingKeyOf, whyUnsigned } from "./signing-key.js";
import { Starturn, StarturnError } from "./starturn.js";
import { recall, remember } from "./storage.js";

/** @typedef {{id: string, name: string, token: string}} Account */

/** @type {(token: string | undefined, options?: import("./starturn.js").Options) => Starturn} */
export const clientWith = (token, options) =>
  new Starturn(location.origin, { token, fetch: watchedFetch, ...options });

export const api = clientWith(recall("account")?.token, {
  signingKey: () => account && signingKeyOf(account.id),
  // Verify later looks for these in the export. Entropy comes before it is sent, so a reload cannot lose it.
  keep(match, line) {
    const { type, public_key, entropy } = JSON.parse(line);
    if (type === "seat_key") remember(`key.${match}`, public_key);
    if (type === "entropy") remember(`offered.${match}`, entropy);
  },
});

/** @type {Account | null} */
export let account = recall("account");

/** @typedef {{manages: boolean, moderator: boolean, restrictions: import("./starturn.js").Restriction[]}} Standing */
/** @type {Standing} */
const UNKNOWN = { manages: false, moderator: false, restrictions: [] };
/** What the account may do, as `checkAccount` last found it. */
export let standing = UNKNOWN;

/** @type {(() => void)[]} */
const listeners = [];

/** @param {() => void} listener Called when the account is set, changed or dropped. */
export function onAccountChange(listener) {
  listeners.push(listener);
}

/** @param {() => void} listener Like `onAccountChange`, but not called for a new name or token. */
export function onPlayerChange(listener) {
  let player = account?.id;
  onAccountChange(() => {
    if (player === account?.id) return;
    player = account?.id;
    listener();
  });
}

/** @param {Account | null} next */
export function setAccount(next) {
  remember("account", next);
  adopt(next);
}

/** @param {Account | null} next */
function adopt(next) {
  if (account?.id !== next?.id) standing = UNKNOWN;
  account = next;
  api.token = next?.token;
  for (const listener of listeners) listener();
}

// Otherwise a second tab would sign up again, and overwrite the token that holds the first tab's seat.
addEventListener("storage", ({ key }) => {
  if (key !== "starturn.account" && key !== null) return;
  const [last, next] = [account, recall("account")];
  adopt(next);
  // Anything on the page, such as an open dialog, may hold what only the last player may see.
  if (last && last.id !== next?.id) location.reload();
});

let hasWorked = false;

/** A revoked token would get every read refused, so it is dropped. */
export async function checkAccount() {
  if (!account) return;
  const { token } = account;
  try {
    const { id, name, moderator = false, restrictions = [], token: own } = await api.getAccount();
    if (account?.token !== token) return;
    const manages = own.scopes.includes("manage");
    standing = { manages, moderator: moderator && manages, restrictions };
    setAccount({ id, name, token });
    hasWorked = true;
  } catch (error) {
    if (!(error instanceof StarturnError && error.status === 401)) throw error;
    if (account?.token !== token) return;
    setAccount(null);
    // As above, the page may hold what only that player may see.
    if (hasWorked) location.reload();
  }
}

/**
 * Keeps the user out of a saga, a tournament or a match in which this browser could not play.
 * @param {{require_signatures?: boolean}} settings
 */
export async function requireSigning({ require_signatures }) {
  if (require_signatures && !(await api.publicKey()))
    throw new Error(`Signatures are required here. ${whyUnsigned()}`);
}

/**
 * Takes a seat with fresh entropy, and saves the evidence that Verify later compares with the export.
 * @param {{id: string, commitment: string}} match
 * @param {number} [seat]
 */
export async function sitDown({ id, commitment }, seat) {
  const { entropy } = await api.takeSeat(id, { seat });
  remember(`seat.${id}`, { commitment, entropy });
}
