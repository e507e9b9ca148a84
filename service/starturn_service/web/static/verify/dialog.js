/** The verify button, and what it does and does not prove. */

import { html } from "../dom.js";
import { isolated } from "../isolated.js";
import { playerName, seatNames, withNames } from "../names.js";
import { api } from "../session.js";
import { recall } from "../storage.js";
import { aside, button, field, fill, openDialog } from "../widgets.js";
import { counted, explain } from "../words.js";
import { verifyExport } from "./export.js";
import { exportIn } from "./file.js";

/** @typedef {import("../match/feed.js").Feed} Feed */

const SIGNS = { passed: "✓", failed: "✗", skipped: "?", trusted: "!" };
const INSECURE =
  "Nothing was checked: a browser lends its cryptography only to pages on HTTPS or localhost. " +
  "Download the export and audit it instead.";

/** @param {Feed} feed */
export function verifyButton(feed) {
  return button("Verify", () => {
    const report = html("div", { class: "verify-report", role: "status" });
    const { id } = feed.match;
    const checkServers = () =>
      check(
        report,
        "the server's copy",
        async () => ({ text: await api.exportMatch(id, { format: 2 }), others: 0 }),
        feed,
      );
    const input = html("input", { type: "file" });
    input.addEventListener("change", () => {
      const file = input.files?.[0];
      if (file) check(report, `your file “${isolated(file.name)}”`, () => exportIn(file, id), feed);
      // Choosing the same file again would otherwise be no change, although its contents may differ.
      input.value = "";
    });
    openDialog(
      "Verify this match",
      report,
      isSecureContext && [
        field("Check a saved export of this match", input),
        button("Check the server's copy again", () => void checkServers()),
      ],
      html("h3", {}, "What this page cannot check"),
      aside(
        "That every move was legal, and that every roll and shuffle follows from the seed and its entropy, takes the game's rules. ",
        "Nor does it know whose the players' and notaries' keys are, and it comes from the server that it checks. Run your own copy of Starturn on the export:",
      ),
      html("code", {}, `starturn audit ${id}.jsonl`),
    );
    if (isSecureContext) checkServers();
    else fill(report, html("p", {}, INSECURE));
  });
}

/**
 * @param {Element} report
 * @param {string} source What is checked, in words.
 * @param {() => ReturnType<typeof exportIn>} read
 * @param {Feed} feed
 */
async function check(report, source, read, feed) {
  // A later check takes this element out of the report, so that a slow answer cannot replace a newer one.
  const own = html("div", {}, aside(`Checking ${source}…`));
  fill(report, own);
  try {
    const [{ text, others }, keys] = await Promise.all([read(), api.listSigningKeys()]);
    const { match, links } = feed;
    const { commitment = match.commitment, entropy } = recall(`seat.${match.id}`) ?? {};
    const publicKeys = keys.items.map((key) => key.public_key);
    const [offered, ownKey] = [recall(`offered.${match.id}`), recall(`key.${match.id}`)];
    const kept = { commitment, entropy, offered, links, ownKey };
    const findings = await verifyExport(text, { match: match.id, publicKeys, nameOf: playerName, ...kept });
    const names = seatNames(match.seats);
    const checks = findings.filter(({ outcome }) => outcome !== "trusted");
    const doubts =
      checks.at(-1)?.outcome === "failed" ? [] : findings.filter((each) => !checks.includes(each));
    const unchecked = others ? `, but not the ${counted(others, "other export")} in it` : "";
    fill(
      own,
      html("h3", {}, verdictOn(findings)),
      aside(`Checked ${source}${unchecked}.`),
      listOf(checks, names),
      doubts.length > 0 && [html("h3", {}, "On the operator's word"), listOf(doubts, names)],
    );
  } catch (error) {
    fill(
      own,
      html("h3", {}, "Nothing was checked."),
      html("p", { class: "ui-failure" }, `Could not check ${source}. ${explain(error)}`),
    );
  }
}

/** @param {import("./export.js").Finding[]} findings */
function verdictOn(findings) {
  const any = (/** @type {string} */ outcome) => findings.some((each) => each.outcome === outcome);
  if (any("failed")) return "The export is not sound.";
  return any("skipped") ? "The log is only partly checked." : "The log is intact.";
}

/** @type {(findings: import("./export.js").Finding[], names: string[]) => HTMLElement} */
function listOf(findings, names) {
  const items = findings.map(({ outcome, text, values = [] }) =>
    html(
      "li",
      { "data-outcome": outcome },
      html("b", { role: "img", "aria-label": outcome }, SIGNS[outcome]),
      html("div", {}, withNames(text, names), values.length > 0 && entropies(values)),
    ),
  );
  return html("ul", {}, items);
}

/** With the seed, these give the dice, for whoever wants to work one out. @param {string[]} values */
function entropies(values) {
  const items = values.map((value) => html("li", {}, html("code", {}, value)));
  return html("details", {}, html("summary", {}, "Each draw's entropy"), html("ol", {}, items));
}
