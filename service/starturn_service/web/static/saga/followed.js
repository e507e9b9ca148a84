/** The API lists no sagas by player, so the browser remembers those that its player is in. */

import { account } from "../session.js";
import { recall, remember } from "../storage.js";

const MOST = 20;

/** @returns {string[]} */
export function followedSagas() {
  return recall(`sagas.${account?.id}`) ?? [];
}

/** @param {string} id */
export function followSaga(id) {
  remember(`sagas.${account?.id}`, [...new Set([id, ...followedSagas()])].slice(0, MOST));
}

/** @param {string} id */
export function forgetSaga(id) {
  remember(
    `sagas.${account?.id}`,
    followedSagas().filter((each) => each !== id),
  );
}
