/** The record of what moderators did. */

import { html } from "../dom.js";
import { showPages } from "../home/listing.js";
import { learnNames, playerName } from "../names.js";
import { api } from "../session.js";
import { aside } from "../widgets.js";
import { moment } from "../words.js";

/** @type {Record<string, string>} */
const VERBS = {
  appoint: "gave a moderator’s powers to",
  dismiss: "took a moderator’s powers from",
  rename: "renamed",
  mute: "muted",
  unmute: "unmuted",
  ban: "banned",
  unban: "unbanned",
  delete_message: "deleted a message by",
  annul: "annulled the rating of",
  abort: "aborted",
  rename_tournament: "renamed",
  delete_tournament_text: "deleted a text in",
  cancel_tournament: "cancelled",
};

/** @param {string} player */
export function playerLink(player) {
  return html("a", { href: `/?player=${player}` }, html("bdi", {}, playerName(player)));
}

/** @param {string} text Anybody's. */
export const quoted = (text) => html("blockquote", { class: "user-text", dir: "auto" }, text);

/**
 * @param {Element} place
 * @param {string} [player] To list only the acts on them.
 */
export function showRecord(place, player) {
  /** @param {number | null} after */
  async function load(after) {
    const { items, next } = await api.listActs({ player, after, limit: 20 });
    await learnNames(items.flatMap((act) => [act.moderator, act.player]));
    return { rows: items.map(actRow), next };
  }
  return showPages(place, load, (rows) =>
    rows.length ? html("ul", { class: "home-list" }, rows) : aside("Nothing is on the record."),
  );
}

/** @param {import("../starturn.js").Act} act */
function actRow(act) {
  const { moderator, action, at, until, reason, removed } = act;
  return html(
    "li",
    { class: "safety-card" },
    html(
      "p",
      {},
      moderator ? playerLink(moderator) : "The operator",
      ` ${VERBS[action] ?? action} `,
      objectOf(act),
      ".",
    ),
    removed && quoted(removed),
    reason && html("p", { class: "user-text" }, "Reason: ", html("bdi", {}, reason)),
    aside(moment(at), until && `, until ${moment(until)}`),
  );
}

/** @param {import("../starturn.js").Act} act */
function objectOf({ action, player, match, tournament }) {
  if (tournament) return html("a", { href: `/tournaments/${tournament}` }, "a tournament");
  if (action.includes("tournament")) return "a tournament that is not public";
  if (player) return playerLink(player);
  return match ? html("a", { href: `/matches/${match}` }, "a match") : "a match that is not public";
}
