/** How the tournaments' pages name things. */

import { html } from "../dom.js";
import { titleOf } from "../home/listing.js";
import { isolated } from "../isolated.js";
import { playerName } from "../names.js";
import { counted, wordsOf } from "../words.js";

/** @typedef {import("../starturn.js").TournamentItem} TournamentItem */
/** @typedef {{entrant?: number, player: string | null, bot: string | null}} Holder */

export const FORMATS = { swiss: "Swiss", round_robin: "Round robin", knockout: "Knockout" };

/** @type {(games: import("../starturn.js").Game[], item: TournamentItem) => string} */
export function tournamentTitle(games, item) {
  return item.name ? isolated(item.name) : `${titleOf(games, item)} tournament`;
}

/** @param {TournamentItem} item */
export function progress({ status, round, length, paused_at }) {
  if (status === "open") return "Open for entries";
  if (status !== "running") return status === "finished" ? "Finished" : "Cancelled";
  return `Round ${Math.max(1, round)}${length ? ` of ${length}` : ""}${paused_at ? ", paused" : ""}`;
}

/** @param {TournamentItem} item */
export function traits({ format, seats, entrants }) {
  return [FORMATS[format], `${seats} at a table`, counted(entrants, "entrant")];
}

/** @param {string[]} labels */
export function chips(labels) {
  return labels.map((words) => html("span", { class: "ui-chip" }, words));
}

/**
 * Bots of one kind are told apart by their entrants' numbers.
 * @param {Holder} holder
 */
export function holderName({ entrant, player, bot }) {
  return player ? playerName(player) : `${wordsOf(bot ?? "")} bot ${entrant ?? ""}`.trim();
}

/** @param {Holder} holder */
export function holderTag(holder) {
  const name = html("bdi", {}, holderName(holder));
  return holder.player ? html("a", { href: `/?player=${holder.player}` }, name) : name;
}

/** @param {number} points */
export function figure(points) {
  return points.toLocaleString("en", { maximumFractionDigits: 2 });
}
