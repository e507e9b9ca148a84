/** The verify button, and what it does and does not prove. */

import { html } from "../dom.js";
import { api } from "../session.js";
import { recall } from "../storage.js";
import { aside, button, complain, field, fill, openDialog } from "../widgets.js";
import { verifyExport } from "./export.js";

/** @typedef {import("../match/feed.js").Feed} Feed */

const SIGNS = { passed: "✓", failed: "✗", skipped: "?" };
const INSECURE =
  "Nothing was checked: a browser lends its cryptography only to pages on HTTPS or localhost. " +
  "Download the export and audit it instead.";

/** @param {Feed} feed */
export function verifyButton(feed) {
  return button("Verify", async () => {
    const report = html("div", { class: "verify-report", role: "status" }, aside("Checking…"));
    const file = html("input", { type: "file" });
    const check = (/** @type {Promise<string>} */ text) => showFindings(report, text, feed).catch(complain);
    file.addEventListener("change", () => file.files?.[0] && check(file.files[0].text()));
    openDialog(
      "Verify this match",
      report,
      html("h3", {}, "What this page cannot check"),
      aside(
        "That every move was legal, and that every roll and shuffle follows from the seed, takes the game's rules. ",
        "This page also comes from the server that it checks. For both, run your own copy of Starturn on the export:",
      ),
      html("code", {}, `starturn audit ${feed.match.id}.jsonl`),
      isSecureContext && field("Check a saved export of this match", file),
    );
    if (isSecureContext) await check(api.exportMatch(feed.match.id));
    else fill(report, html("p", {}, INSECURE));
  });
}

/**
 * @param {Element} report
 * @param {Promise<string>} exported
 * @param {Feed} feed
 */
async function showFindings(report, exported, { match, links }) {
  fill(report, aside("Checking…"));
  const [text, keys] = await Promise.all([exported, api.listSigningKeys()]);
  const { commitment = match.commitment, entropy } = recall(`seat.${match.id}`) ?? {};
  const publicKeys = keys.items.map((key) => key.public_key);
  const findings = await verifyExport(text, { match: match.id, commitment, entropy, links, publicKeys });
  const any = (/** @type {string} */ outcome) => findings.some((each) => each.outcome === outcome);
  const passed = any("skipped") ? "The log is only partly checked." : "The log is intact.";
  const items = findings.map(({ outcome, text }) =>
    html(
      "li",
      { "data-outcome": outcome },
      html("b", { role: "img", "aria-label": outcome }, SIGNS[outcome]),
      text,
    ),
  );
  fill(report, html("h3", {}, any("failed") ? "The export is not sound." : passed), html("ul", {}, items));
}
