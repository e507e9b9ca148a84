/** One round's tables. It follows the latest round, until the user picks an earlier one. */

import { html } from "../dom.js";
import { section } from "../home/listing.js";
import { account, api } from "../session.js";
import { aside, button, fill, redrawer, row } from "../widgets.js";
import { moment } from "../words.js";
import { isMine } from "./entrant.js";
import { openAct, organises } from "./organiser.js";
import { chips, figure, holderName, holderTag } from "./words.js";

/** @typedef {import("../starturn.js").Tournament} Tournament */
/** @typedef {import("../starturn.js").TournamentRound} Round */
/** @typedef {import("../starturn.js").TournamentTable} Table */

const ENDINGS = {
  played: "Finished",
  walkover: "Walkover",
  timed_out: "Decided on time",
  void: "Aborted: a draw",
};

export function roundsViewer() {
  const menu = html("select", { "aria-label": "Round" });
  const list = html("div", { class: "home-list" });
  const redraw = redrawer(list);
  const element = section("Rounds", menu, list);
  /** @type {Tournament} */
  let shown;

  function draw() {
    const round = shown.rounds[menu.selectedIndex];
    const names = shown.standings.map(holderName);
    redraw([names, round, shown.status, shown.paused_at, account?.id], () => tablesOf(shown, round));
  }
  /** @param {Tournament} cup */
  function show(cup) {
    shown = cup;
    element.hidden = !cup.rounds.length;
    if (element.hidden) return;
    if (menu.length !== cup.rounds.length) {
      const kept = menu.selectedIndex < menu.length - 1 ? menu.selectedIndex : cup.rounds.length - 1;
      fill(
        menu,
        cup.rounds.map(({ number }) => html("option", {}, `Round ${number}`)),
      );
      menu.selectedIndex = kept;
    }
    draw();
  }
  menu.addEventListener("change", draw);
  return { element, show };
}

/** @type {(cup: Tournament, round: Round) => (HTMLElement | false)[]} */
function tablesOf(cup, round) {
  const byes = cup.standings.filter(({ entrant }) => round.byes.includes(entrant));
  return [
    ...round.tables.map((table) => tableCard(cup, round, table)),
    byes.length > 0 && row("Bye:", byes.map(holderTag)),
  ];
}

/** @type {(cup: Tournament, table: Table) => string} */
function stateOf({ status }, { annulled, ending, match }) {
  if (annulled) return "Annulled";
  if (ending) return ENDINGS[ending];
  if (status === "aborted") return "Not counted";
  return match ? "In play" : "Yet to open";
}

/** @type {(cup: Tournament, round: Round, table: Table) => HTMLElement} */
function tableCard(cup, round, table) {
  const { number, matches, match, seat_by, ends_by, ending, annulled } = table;
  const seats = table.seats.toSorted(
    (a, b) => (a.rank ?? table.seats.length + 1) - (b.rank ?? table.seats.length + 1),
  );
  const lines = seats.map((seat) =>
    html(
      "li",
      {},
      html("span", {}, holderTag(seat), seat.no_show && html("small", { class: "ui-muted" }, " no-show")),
      seat.points !== null && html("b", {}, figure(seat.points)),
    ),
  );
  const annul = () =>
    openAct(
      "Annul",
      `Nobody scores at table ${number} of round ${round.number}. Its match and ratings stay as they are. This cannot be undone.`,
      (reason) => api.annulTable(cup.id, { round: round.number, table: number, reason }),
    );
  const where = `table ${number}`;
  const verb = match ? "Watch" : "Replay";
  return html(
    "div",
    { class: "tournament-table", "data-own": table.seats.some(isMine) },
    row(
      html("h3", {}, `Table ${number}`),
      chips([stateOf(cup, table)]),
      matches.length > 0 &&
        ending !== "walkover" &&
        html("a", { href: `/matches/${matches.at(-1)}`, "aria-label": `${verb} ${where}` }, verb),
      organises(cup) && !annulled && button("Annul", annul, { "aria-label": `Annul ${where}` }),
    ),
    html("ul", {}, lines),
    !cup.paused_at && [
      seat_by !== null && seat_by > Date.now() && aside(`Players sit down by ${moment(seat_by)}.`),
      ends_by !== null &&
        aside(
          `Ends by ${moment(ends_by)}. If it is unfinished then, the quickest player wins, whatever the score.`,
        ),
    ],
  );
}
