/** One tournament, live. Without an id, the list of them all. */

import { html } from "../dom.js";
import { titleOf } from "../home/listing.js";
import { learnNames, playerName } from "../names.js";
import { account, api, onPlayerChange } from "../session.js";
import { aside, complain, fill, redrawer, row } from "../widgets.js";
import { duration, traitsOf } from "../words.js";
import { liveBoards } from "./boards.js";
import { entrantPanel, ownPart } from "./entrant.js";
import { allTournaments } from "./list.js";
import { moderatorPanel } from "./moderating.js";
import { organiserPanel } from "./organiser.js";
import { record } from "./record.js";
import { roundsViewer } from "./rounds.js";
import { standings } from "./standings.js";
import { chips, holderTag, progress, tournamentTitle, traits } from "./words.js";

/** @typedef {import("../starturn.js").Game} Game */
/** @typedef {import("../starturn.js").Tournament} Tournament */

// The page stays open for hours, and no frame tells it that a moderator has changed a name.
const NAMES_KEPT_MS = 60_000;

/**
 * @param {import("../main.js").Site} site
 * @param {string} [id]
 */
export async function open({ page, games, fail }, id) {
  if (!id) return fill(page, html("div", { class: "home-page tournament-list" }, allTournaments(games)));
  let latest = await api.getTournament(id);
  const game = games.find((each) => each.id === latest.game);
  const parts = Array.from({ length: 5 }, () => html("div", { class: "tournament-part" }));
  const [redrawHeader, redrawEntrant, redrawOrganiser, redrawStandings, redrawRecord] = parts.map(redrawer);
  const [boards, rounds] = [liveBoards(), roundsViewer()];

  async function show() {
    await learnNames(peopleIn(latest));
    const cup = latest;
    const [me, { status, paused_at, name }] = [account?.id, cup];
    const names = peopleIn(cup).map((player) => player && playerName(player));
    document.title = `${tournamentTitle(games, cup)} · Starturn`;
    redrawHeader([names, name, progress(cup), cup.entrants, cup.seating_seconds, cup.round_seconds], () =>
      header(games, cup),
    );
    redrawEntrant([ownPart(cup), status, paused_at, me], () => entrantPanel(cup));
    redrawOrganiser([status, paused_at, ownPart(cup).entered, me], () => [
      organiserPanel(() => latest, game),
      moderatorPanel(cup),
    ]);
    redrawStandings([names, cup.standings, cup.round > 0, me], () => standings(cup));
    redrawRecord([names, cup.record, name, me], () => record(cup));
    boards.show(cup);
    rounds.show(cup);
  }
  await show();
  const columns = html("div", { class: "home-columns" }, parts[3], rounds.element);
  fill(
    page,
    html("div", { class: "home-page tournament-page" }, parts.slice(0, 3), columns, boards.element, parts[4]),
  );
  const stream = api.watchTournament(id);
  stream.on("update", ({ document }) => {
    latest = document;
    show().catch(complain);
  });
  stream.on("state", ({ error }) => error && fail(error));
  // If it fails, the old names stay until the next try.
  const refreshNames = () => learnNames(peopleIn(latest), { again: true }).then(show, () => {});
  setInterval(() => document.hidden || refreshNames(), NAMES_KEPT_MS);
  onPlayerChange(() => show().catch(complain));
}

/** @param {Tournament} cup */
function peopleIn({ organiser, standings, offers, record }) {
  const inRecord = record.flatMap(({ by, member, substitute }) => [by, member?.player, substitute?.player]);
  return [organiser, ...[...standings, ...offers].map(({ player }) => player), ...inRecord];
}

/** @type {(games: Game[], cup: Tournament) => HTMLElement[]} */
function header(games, cup) {
  const settings = /** @type {Parameters<typeof traitsOf>[0]} */ (cup.settings);
  return [
    html("h1", {}, html("bdi", {}, tournamentTitle(games, cup))),
    row(
      html("span", { class: "ui-chip", "data-status": cup.status }, progress(cup)),
      chips([titleOf(games, cup), ...traits(cup), ...traitsOf(settings)]),
    ),
    aside(
      "Organised by ",
      holderTag({ player: cup.organiser, bot: null }),
      `. Players have ${duration(cup.seating_seconds)} to sit down, and ${duration(cup.round_seconds)} for a round.`,
    ),
  ];
}
