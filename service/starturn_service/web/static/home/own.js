/** The user's matches, invitations, sagas and tournaments. */

import { reminder } from "../account/reminder.js";
import { html } from "../dom.js";
import { learnNames, playerName, playersIn } from "../names.js";
import { account, api, checkAccount, onPlayerChange } from "../session.js";
import { ownTournamentRows } from "../tournaments/list.js";
import { complain, fill, redrawer } from "../widgets.js";
import { awaitedAtStart } from "../words.js";
import { matchRow, proofChips, section, titleOf } from "./listing.js";

/** @typedef {import("../starturn.js").Game} Game */
/** @typedef {import("../starturn.js").MatchItem} MatchItem */
/** @typedef {import("../starturn.js").OwnMatch} OwnMatch */

const HOSTED_REFRESH_MS = 8000;
const LONGEST_PAGE = 200;

/** @param {Game[]} games */
export function ownMatches(games) {
  const place = html("div", { class: "home-list" });
  const element = section("Your matches", place);
  const hideIfEmpty = () =>
    element.toggleAttribute("hidden", !element.querySelector(".home-list .home-list a"));
  let stop = () => {};
  function follow() {
    stop();
    // Each player gets new elements, so that a late answer for the last one shows nowhere.
    const lists = [0, 1, 2].map(() => html("div", { class: "home-list" }));
    fill(place, lists, account && reminder());
    hideIfEmpty();
    document.title = "Starturn";
    if (account) stop = keepFilled(games, account.id, lists, hideIfEmpty);
  }
  onPlayerChange(follow);
  follow();
  return element;
}

/**
 * @param {Game[]} games
 * @param {string} player
 * @param {HTMLElement[]} lists
 * @param {() => void} onChange
 * @returns {() => void} Stops it.
 */
function keepFilled(games, player, [matches, unseated, series], onChange) {
  const stream = api.watchAccount();
  const own = () => [...stream.invitations, ...stream.matches];
  const redrawUnseated = redrawer(unseated);
  /** @type {MatchItem[]} */
  let hosted = [];

  async function show() {
    await learnNames([...playersIn([...own(), ...hosted]), ...own().map(({ creator }) => creator)]);
    if (stream.state === "closed") return;
    const sorted = own().sort((a, b) => Number(b.your_move) - Number(a.your_move));
    fill(
      matches,
      sorted.map((match) => matchRow(games, match, noteOn(match))),
    );
    const others = hosted.filter(({ id }) => !sorted.some((match) => match.id === id));
    redrawUnseated(
      others.map(({ id, seats }) => [id, seats]),
      () => others.map((match) => matchRow(games, match, "You host it, with no seat")),
    );
    document.title = sorted[0]?.your_move ? "Your move · Starturn" : "Starturn";
    onChange();
  }

  async function readHosted() {
    hosted = await hostedBy(player);
    await show();
  }
  // The stream tells only of matches with a seat or an invitation. An outage has its own banner.
  const refresh = () => readHosted().catch(() => {});
  const timer = setInterval(() => hosted.length && !document.hidden && refresh(), HOSTED_REFRESH_MS);
  stream.on("gone", refresh);
  stream.on("update", () => show().catch(complain));
  stream.on("state", ({ error }) => error?.status === 401 && checkAccount().catch(complain));
  readHosted().catch(complain);
  Promise.all([ownTournamentRows(games), sagaRows(games)])
    .then((rows) => fill(series, ...rows))
    .then(onChange, complain);
  return () => {
    stream.close();
    clearInterval(timer);
  };
}

/**
 * The open and running matches that the player created, and has no seat in. A tournament lists its own.
 * @param {string} creator
 */
async function hostedBy(creator) {
  const statuses = /** @type {const} */ (["open", "running"]);
  const pages = await Promise.all(
    statuses.map((status) => api.searchMatches({ creator, status, limit: LONGEST_PAGE })),
  );
  return pages
    .flatMap(({ items }) => items)
    .filter((match) => !match.tournament && !playersIn([match]).includes(creator));
}

/** @param {OwnMatch} match */
function noteOn({
  seat,
  seats,
  resigned,
  your_move,
  status,
  creator,
  clock,
  paused_at,
  pause_requests,
  tournament,
}) {
  const urgent = { class: "match-urgent" };
  if (seat === null && tournament)
    return html("b", urgent, `Tournament, round ${tournament.round}: take your seat`);
  if (seat === null) return html("b", urgent, "Invited by ", html("bdi", {}, playerName(creator)));
  if (resigned.includes(seat))
    return clock?.bank_seconds ? "You resigned or ran out of time" : "You resigned";
  if (paused_at !== null) return "Paused";
  if (seats[seat].bot) return html("b", urgent, "You timed out. Take your seat back from the bot");
  const asked = pause_requests.length > 0 && pause_requests.every((each) => each.seat !== seat);
  if (your_move) return html("b", urgent, asked ? "Your move, and you are asked for a pause" : "Your move");
  if (asked) return html("b", urgent, "You are asked for a pause");
  return status === "open" ? awaitedAtStart({ seats }) : "Waiting for others";
}

/** @param {Game[]} games */
async function sagaRows(games) {
  const own = (await api.listOwnSagas()).items;
  return own.map((saga) => {
    const { id, chapters, length } = saga;
    const note = chapters.length ? `Chapter ${chapters.length} of ${length}` : "Waiting for players";
    const title = html("strong", {}, `${titleOf(games, saga)} saga`);
    return html(
      "a",
      { class: "match-row", href: `/sagas/${id}` },
      title,
      html("span", { class: "match-note" }, note),
      proofChips(saga),
    );
  });
}
