/** Takes the user to their table once a seek that they made in this browser has found one. */

import { account, api } from "./session.js";
import { hasEnded } from "./starturn.js";
import { navigate, recall, remember } from "./storage.js";

/** @typedef {import("./starturn.js").Seek} Seek */

const SOON_MS = 60_000;

/** How long to wait before reading a seek again. @param {Seek} seek */
export function pollMs({ live, created_at, bots_at }) {
  const times = bots_at ? [created_at, bots_at] : [created_at];
  return live || times.some((at) => Math.abs(at - Date.now()) < SOON_MS) ? 1000 : 15_000;
}

/** @returns {{id: string, live: boolean}[]} */
const followed = () => recall("seeks") ?? [];

/** @param {string} id */
const without = (id) => followed().filter((seek) => seek.id !== id);

/** @param {Seek} seek */
export function followSeek({ id, live }) {
  remember("seeks", [...without(id), { id, live }]);
  resumeSeeks(true);
}

/** @type {ReturnType<typeof setTimeout> | undefined} */
let timer;

/** @param {boolean} evenCorrespondence Only a live table is worth leaving another match for. */
export async function resumeSeeks(evenCorrespondence) {
  clearTimeout(timer);
  const ids = followed().flatMap(({ id, live }) => (live || evenCorrespondence ? [id] : []));
  if (!account || !ids.length) return;
  // Of several tabs, the one that the user looks at goes to the table. An outage has its own banner.
  const waitMs = document.hidden ? 1000 : await check(ids).catch(() => 5000);
  clearTimeout(timer);
  if (waitMs !== null) timer = setTimeout(resumeSeeks, waitMs, evenCorrespondence);
}

/** @param {string[]} ids @returns {Promise<number | null>} When to check again, or null if the page is left. */
async function check(ids) {
  const own = (await api.listOwnSeeks()).items.filter(({ id }) => ids.includes(id));
  const waiting = own.filter(({ status }) => status === "waiting");
  for (const id of ids.filter((id) => !waiting.some((seek) => seek.id === id))) {
    const found = own.find((seek) => seek.id === id)?.match;
    const address = found && !hasEnded(await api.getMatch(found)) && `/matches/${found}`;
    remember("seeks", without(id));
    if (address && address !== location.pathname) {
      navigate(address);
      return null;
    }
  }
  return waiting.length ? Math.min(...waiting.map(pollMs)) : 0;
}
