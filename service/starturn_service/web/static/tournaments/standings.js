/** The standings or, before the start, the entrants. */

import { html } from "../dom.js";
import { section } from "../home/listing.js";
import { aside, row, table } from "../widgets.js";
import { wordsOf } from "../words.js";
import { isMine } from "./entrant.js";
import { figure, holderTag } from "./words.js";

/** @type {Record<string, [string, string]>} Each tie-break's short title and meaning. */
const TIE_BREAKS = {
  rounds_survived: ["Won", "rounds come through"],
  last_table: ["Last", "points in their last round"],
  buchholz: ["Opp", "their opponents' points"],
  sonneborn_berger: ["SB", "the points of those they beat"],
  wins: ["Wins", "matches won outright"],
};

/** @param {import("../starturn.js").Tournament} cup */
export function standings({ id, rounds, standings, ranked_by }) {
  if (!rounds.length) {
    const names = standings.map((each) => html("li", {}, holderTag(each)));
    return section(
      "Entrants",
      names.length ? html("ol", { class: "tournament-entrants" }, names) : aside("Nobody has entered yet."),
    );
  }
  const titleOf = (/** @type {string} */ name) => TIE_BREAKS[name]?.[0] ?? wordsOf(name);
  const rows = standings.map((each) =>
    html(
      "tr",
      { "data-own": isMine(each) },
      html("td", {}, each.place),
      html("td", {}, holderTag(each), each.withdrawn && html("small", { class: "ui-muted" }, " withdrawn")),
      ranked_by.map((name) =>
        html(
          "td",
          {},
          name === "points" ? html("b", {}, figure(each.points)) : figure(each.tie_breaks[name]),
        ),
      ),
    ),
  );
  const legend = ranked_by
    .filter((name) => name in TIE_BREAKS)
    .map((name) => ` ${TIE_BREAKS[name].join(": ")}.`);
  return section(
    "Standings",
    html("div", { class: "tournament-standings" }, table(["#", "Entrant", ...ranked_by.map(titleOf)], rows)),
    aside("A table gives the share of your opponents that you beat, and a bye 1 point.", legend),
    row(
      html(
        "a",
        { href: `/v1/tournaments/${id}/standings.csv`, download: "standings.csv" },
        "Download as CSV",
      ),
    ),
  );
}
