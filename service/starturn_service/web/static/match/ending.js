/** An ended match: the standings, what to play next, and the proof. */

import { html } from "../dom.js";
import { nameTag, withNames } from "../names.js";
import { account, api, sitDown } from "../session.js";
import { navigate } from "../storage.js";
import { verifyButton } from "../verify/dialog.js";
import { aside, button, fill, row, save, table } from "../widgets.js";
import { teamName, verdict, wordsOf } from "../words.js";

/** @typedef {import("../scene.js").Match} Match */
/** @typedef {import("../scene.js").Result} Result */

const RATING_TRIES = 5;
const RATING_RETRY_MS = 1000;

/**
 * @param {import("./feed.js").Feed} feed
 * @param {string[]} names
 * @param {(value: string) => string | undefined} wordFor
 */
export function ending(feed, names, wordFor) {
  const { match } = feed;
  const { id, result, saga, tournament } = match;
  return [
    html("h2", { class: "verdict" }, result ? withNames(verdict(result), names) : "The match was aborted."),
    result &&
      result.forfeited.length < result.ranks.length &&
      aside(
        winningTeam(match, result),
        result.reason === "out_of_time"
          ? "Ended by an empty time bank."
          : `Ended by ${(wordFor(result.reason) ?? wordsOf(result.reason)).toLowerCase()}.`,
      ),
    !result &&
      saga &&
      aside("This also happens when a member leaves the saga. Continue, to see the group as it is now."),
    !result &&
      tournament &&
      aside("If the table is still to be played, the tournament's page has your new seat."),
    ...(result ? standings(match, result, names) : []),
    row(
      saga && html("a", { class: "ui-button ui-primary", href: `/sagas/${saga.id}` }, "Continue the saga"),
      tournament &&
        html(
          "a",
          { class: "ui-button ui-primary", href: `/tournaments/${tournament.id}` },
          "Back to the tournament",
        ),
      !saga && !tournament && match.seat !== null && rematchButton(match),
      verifyButton(feed),
      button("Export", async () => save(`${id}.jsonl`, await api.exportMatch(id, { format: 2 }))),
    ),
  ];
}

/** @type {(match: Match, result: Result) => string} */
function winningTeam({ seats }, { winners }) {
  const team = seats[winners[0]]?.team ?? null;
  return team === null ? "" : `${teamName(team)} has won. `;
}

/** @type {(match: Match, result: Result, names: string[]) => HTMLElement[]} */
function standings(match, { ranks, scores, forfeited }, names) {
  const ratings = names.map(() => html("td"));
  const note = html("p", { class: "ui-muted rating-note", hidden: true });
  if (match.rated) showRatings(match.id, ratings, note, RATING_TRIES);
  const teams = match.seats.flatMap(({ team }) => (team === null ? [] : html("td", {}, team + 1)));
  const rows = [...ranks.keys()]
    .sort((a, b) => ranks[a] - ranks[b])
    .map((seat) =>
      html(
        "tr",
        {},
        html("td", {}, ranks[seat]),
        html("td", {}, nameTag(names, seat), forfeited.includes(seat) && " (forfeited)"),
        teams[seat],
        html("td", {}, scores[seat]),
        match.rated && ratings[seat],
      ),
    );
  const titles = [
    "Place",
    "Player",
    ...(teams.length ? ["Team"] : []),
    "Score",
    ...(match.rated ? ["Rating"] : []),
  ];
  return [table(titles, rows), note];
}

/**
 * The ledger takes a moment to rate a match that has just finished.
 * @type {(match: string, cells: HTMLElement[], note: HTMLElement, tries: number) => void}
 */
function showRatings(match, cells, note, tries) {
  /** @param {import("../dom.js").Child[]} words */
  function unrated(...words) {
    for (const cell of cells) fill(cell, "None");
    fill(note, words);
    note.hidden = false;
  }
  api.getMatchRating(match).then(
    ({ changes, annulment }) => {
      if (annulment) return unrated("A moderator annulled the rating: ", html("bdi", {}, annulment.reason));
      for (const { seat, before, after } of changes) {
        const change = (after.rating - before.rating).toLocaleString("en", { signDisplay: "always" });
        fill(cells[seat], `${after.rating} (${change})`);
      }
    },
    (error) => {
      if (error.code === "not_rated") unrated(`Not rated. ${error.message}`);
      else if (tries > 1) setTimeout(() => showRatings(match, cells, note, tries - 1), RATING_RETRY_MS);
    },
  );
}

/** @param {Match} old */
function rematchButton(old) {
  const ask = async () => {
    const match = await api.askRematch(old.id);
    if (match.resigned.some((seat) => match.seats[seat].player === account?.id))
      throw new Error("You have resigned from the rematch. You can ask for another once it has ended.");
    if (match.status !== "open" && match.seat === null)
      throw new Error("The rematch has started without you.");
    if (match.seat === null) await sitDown(match);
    navigate(`/matches/${match.id}`);
  };
  const element = button("Rematch", ask, { class: "ui-primary" });
  if (old.seats.filter(({ player }) => player).length > 1) {
    api.watchAccount().on("update", ({ invitations }) => {
      fill(
        element,
        invitations.some((each) => each.rematch_of === old.id) ? "Accept the rematch" : "Rematch",
      );
    });
  }
  return element;
}
