/** Opens the page that the address names. */

import { showAccount } from "./account.js";
import { failurePage } from "./failure.js";
import { resumeSeeks } from "./seek.js";
import { api, checkAccount } from "./session.js";
import { fill } from "./widgets.js";

/**
 * @typedef {object} Site
 * @property {HTMLElement} page
 * @property {HTMLElement} heading
 * @property {import("./starturn.js").Game[]} games
 * @property {(error: unknown) => void} fail Replaces the page with the reason.
 */

const part = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));
const [, kind, id] = location.pathname.split("/");

/** @param {unknown} error */
function fail(error) {
  fill(part("heading"));
  fill(part("page"), failurePage(error));
}

function load() {
  if (kind === "matches") return import("./match/page.js");
  if (kind === "account") return import("./account/page.js");
  if (kind === "oauth") return import("./oauth/authorize.js");
  if (kind === "device") return import("./oauth/device.js");
  if (kind === "moderation") return import("./safety/page.js");
  if (kind === "tournaments") return import("./tournaments/page.js");
  if (kind === "tv") return import("./watch/tv.js");
  return kind === "sagas" ? import("./saga/page.js") : import("./home/page.js");
}

// A page restored from the back-forward cache has lost its sockets, and is out of date.
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
showAccount(part("account"));
try {
  const [{ open }, { items: games }] = await Promise.all([load(), api.listGames(), checkAccount()]);
  await open({ page: part("page"), heading: part("heading"), games, fail }, id);
  // The other pages have forms, which going to a table would throw away.
  if (["", "matches", "tv"].includes(kind)) resumeSeeks(kind === "");
} catch (error) {
  fail(error);
}
