/** Says when the server is out of reach, and stops the retries of a change that the user has cancelled. */

import { html } from "./dom.js";
import { StarturnError } from "./starturn.js";

const PROBE_MS = 2000;
/** What a proxy answers for a server that is down, and the server for a database that is. */
const OUTAGES = [502, 503, 504];

const banner = html("p", { class: "outage-banner", role: "status" });
document.body.append(banner);

let unreachable = false;
/** @type {ReturnType<typeof setTimeout> | undefined} */
let probe;
let cancellations = 0;
/** @type {WeakMap<object, number>} A request keeps one headers object through all its attempts. */
const begunAt = new WeakMap();

function show() {
  const offline = !navigator.onLine && "You are offline.";
  const words = offline || (unreachable ? "The server is not answering. Trying again…" : "");
  document.documentElement.toggleAttribute("data-outage", words !== "");
  if (banner.textContent !== words) banner.textContent = words;
}
addEventListener("online", show);
addEventListener("offline", show);

/** @param {boolean} failed */
function note(failed) {
  unreachable = failed;
  show();
  clearTimeout(probe);
  // The page may have no request of its own that would notice the server's return.
  if (failed) probe = setTimeout(() => watchedFetch("/readyz").catch(() => {}), PROBE_MS);
}

/** No change that is waiting for a retry will be sent again. */
export function cancelRetries() {
  cancellations++;
}

/** A command that waited too long for a draw gets a 503 from a server that is well. @param {Response} response */
async function waitsForNotaries(response) {
  if (response.status !== 503) return false;
  // A proxy's 503 is not JSON.
  const problem = await response
    .clone()
    .json()
    .catch(() => null);
  return problem?.field === "notaries";
}

/** @type {typeof fetch} */
export async function watchedFetch(address, init = {}) {
  // The read before a signed command has that command's headers.
  if (init.headers && (init.method !== "GET" || new Headers(init.headers).has("Idempotency-Key"))) {
    if (!begunAt.has(init.headers)) begunAt.set(init.headers, cancellations);
    if (begunAt.get(init.headers) !== cancellations)
      throw new StarturnError({
        status: 499,
        code: "cancelled",
        detail: "That was cancelled. Try it again.",
      });
  }
  try {
    const response = await fetch(address, init);
    note(OUTAGES.includes(response.status) && !(await waitsForNotaries(response)));
    return response;
  } catch (error) {
    note(true);
    throw error;
  }
}
