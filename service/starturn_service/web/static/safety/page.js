/** The moderation page: the public record, and for moderators the queue of reports. */

import { html } from "../dom.js";
import { section, showPages } from "../home/listing.js";
import { learnNames } from "../names.js";
import { api, checkAccount, onPlayerChange, standing } from "../session.js";
import { aside, fill, row, select } from "../widgets.js";
import { moment } from "../words.js";
import { actButton, deleteButton, matchAct, playerActs } from "./acts.js";
import { playerLink, quoted, showRecord } from "./record.js";

/** @typedef {import("../starturn.js").Report} Report */

const ABOUT = { player: "", name: "the name of ", message: "a message by ", match: "" };
const CLOSING = {
  label: "Close the report",
  effect: "Say what you did about it.",
  hint: "Only moderators see it.",
};

/** @param {import("../main.js").Site} site */
export async function open({ page, fail }) {
  document.title = "Moderation · Starturn";
  const draw = () => {
    const record = html("div");
    showRecord(record);
    const parts = [
      html("h1", {}, "Moderation"),
      standing.moderator
        ? queue(() => showRecord(record))
        : aside(
            "To report a player, open their page. To report a message or a match, open the match’s chat.",
          ),
      section("What moderators did", record),
    ];
    fill(page, html("div", { class: "home-page account-page" }, parts));
  };
  onPlayerChange(() => checkAccount().then(draw, fail));
  draw();
}

/** @param {() => unknown} onAct */
function queue(onAct) {
  const list = html("div");
  const status = select(
    [
      ["open", "Open"],
      ["closed", "Closed"],
    ],
    "open",
    { "aria-label": "Which reports" },
  );
  /** @param {string | null} after */
  async function load(after) {
    const { items, next } = await api.listReports({
      status: status.value === "open" ? "open" : "closed",
      after,
    });
    await learnNames(items.flatMap(({ reporter, player, closed_by }) => [reporter, player, closed_by]));
    return { rows: items.map((report) => reportCard(report, onAct, show)), next };
  }
  /** @type {() => Promise<void>} */
  const show = () =>
    showPages(list, load, (rows) =>
      rows.length ? html("ul", { class: "home-list" }, rows) : aside("There are none."),
    );
  status.addEventListener("change", show);
  show();
  const note = aside("You see no report about yourself, nor about a match that you are still playing.");
  return section("Reports", note, status, list);
}

/** @type {(report: Report, onAct: () => unknown, onClose: () => unknown) => HTMLElement} */
function reportCard(report, onAct, onClose) {
  const { id, kind, subject, reporter, player, match, evidence, reason, closed_by, outcome } = report;
  const note = html("p", { class: "ui-muted", role: "status" });
  const done = () => {
    fill(note, "Done, and on the record. Close the report when you have finished.");
    return onAct();
  };
  const acts = [
    kind === "message" && evidence !== null && deleteButton(subject, done),
    ...(player && evidence !== null ? playerActs(player, false, done) : []),
    actButton(CLOSING, (reason) => api.closeReport(id, { reason }), onClose),
  ];
  const controls = row(acts);
  // A moderator cannot open a private match, but can still abort it.
  if (match && kind === "match" && !closed_by) {
    const hidden = () => ({ id: match, status: "running", rated: false });
    api
      .getMatch(match)
      .catch(hidden)
      .then((found) => controls.prepend(matchAct(found, done) || ""));
  }
  const where = match && [player ? " in " : "", html("a", { href: `/matches/${match}` }, "a match")];
  return html(
    "li",
    { class: "safety-card" },
    html("p", {}, playerLink(reporter), ` reported ${ABOUT[kind]}`, player && playerLink(player), where, "."),
    kind !== "player" && evidence && quoted(evidence),
    reason && html("p", { class: "user-text" }, "Reason: ", html("bdi", {}, reason)),
    aside(moment(report.at)),
    closed_by
      ? html("p", { class: "user-text" }, "Closed by ", playerLink(closed_by), ": ", html("bdi", {}, outcome))
      : [controls, note],
  );
}
