/** Lists of tournaments: the public ones, and the user's own. */

import { html } from "../dom.js";
import { section, showPages, titleOf } from "../home/listing.js";
import { api } from "../session.js";
import { aside, button, row } from "../widgets.js";
import { chips, progress, tournamentTitle, traits } from "./words.js";

/** @typedef {import("../starturn.js").Game} Game */
/** @typedef {import("../starturn.js").TournamentItem} TournamentItem */

const ON_HOME_PAGE = 4;
const PAGE = 20;

/** @type {(games: Game[], item: TournamentItem) => HTMLElement} */
function tournamentRow(games, item) {
  const labels = [
    ...(item.name ? [titleOf(games, item)] : []),
    ...traits(item),
    ...(item.rated ? ["Rated"] : []),
  ];
  return html(
    "a",
    { class: "match-row", href: `/tournaments/${item.id}` },
    html("strong", {}, html("bdi", {}, tournamentTitle(games, item))),
    html("span", { class: "match-note" }, progress(item)),
    html("span", { class: "ui-row tournament-traits" }, chips(labels)),
  );
}

/** @type {(games: Game[], status: "open" | "running" | "live" | "finished", none: string, limit?: number) => HTMLElement} */
function listOf(games, status, none, limit = PAGE) {
  const place = html("div", { class: "home-list" });
  /** @param {string | null} after */
  const load = async (after) => {
    const { items, next } = await api.listTournaments({ status, after, limit });
    return { rows: items.map((item) => tournamentRow(games, item)), next };
  };
  showPages(place, load, (rows) => html("div", { class: "home-list" }, rows.length ? rows : aside(none)));
  return place;
}

/** @type {(games: Game[], attributes?: import("../dom.js").Attributes) => HTMLElement} */
function organiseButton(games, attributes) {
  const open = async () => (await import("./new.js")).openNewTournament(games);
  return button("Organise a tournament", open, attributes);
}

/** @param {Game[]} games */
export function tournamentsAtHome(games) {
  return section(
    "Tournaments",
    listOf(games, "live", "No tournament is open or running.", ON_HOME_PAGE),
    row(organiseButton(games), html("a", { href: "/tournaments" }, "All tournaments")),
  );
}

/** @param {Game[]} games */
export function allTournaments(games) {
  return [
    html("h1", {}, "Tournaments"),
    row(organiseButton(games, { class: "ui-primary" })),
    section("Open for entries", listOf(games, "open", "None is open.")),
    section("Running", listOf(games, "running", "None is running.")),
    section("Finished", listOf(games, "finished", "None has finished yet.")),
  ];
}

/** @param {Game[]} games */
export async function ownTournamentRows(games) {
  return (await api.listOwnTournaments({ status: "live" })).items.map((item) => tournamentRow(games, item));
}
