/** The public lists, which have no stream and so are read again every few seconds. */

import { html } from "../dom.js";
import { learnNames, playersIn } from "../names.js";
import { api } from "../session.js";
import { aside, button, fill, redrawer } from "../widgets.js";
import { counted, explain } from "../words.js";
import { matchRow, proofChips, seated, section, titleOf } from "./listing.js";
import { preview } from "./preview.js";

/** @typedef {import("../starturn.js").Game} Game */
/** @typedef {import("../starturn.js").MatchItem} MatchItem */

const REFRESH_MS = 4000;
const PREVIEWS = 4;
const PAGE = 8;
const LONGEST_PAGE = 200;

/** @param {Game[]} games */
export function liveMatches(games) {
  const [cards, rows] = [html("div", { class: "home-grid" }), html("div", { class: "home-list" })];
  const [redrawCards, redrawRows] = [redrawer(cards), redrawer(rows)];
  /** @type {Map<string, ReturnType<typeof preview>>} */
  let previews = new Map();
  const controls = keepListing(
    (limit) => api.listLiveMatches({ limit, active: true }),
    (matches) => {
      const [first, rest] = [matches.slice(0, PREVIEWS), matches.slice(PREVIEWS)];
      previews = new Map(first.map(({ id }) => [id, previews.get(id) ?? preview(id)]));
      redrawCards([...previews.keys()], () =>
        first.map((match) => card(games, match, previews.get(match.id)?.element)),
      );
      redrawRows([rest.map(({ id }) => id), first.length], () =>
        first.length
          ? rest.map((match) => matchRow(games, match, "Watch"))
          : aside("Nobody is playing right now. Start a match above."),
      );
      for (const { id, seq } of first) previews.get(id)?.update(seq);
    },
  );
  const tv = html("p", {}, html("a", { href: "/tv" }, "Watch TV"), ", which follows the best live match.");
  return section("Live now", cards, rows, controls, tv);
}

/** @type {(games: Game[], match: MatchItem, picture?: Element) => HTMLElement} */
function card(games, match, picture) {
  const title = html("strong", {}, `Watch ${titleOf(games, match)}`);
  return html(
    "a",
    { class: "live-card", href: `/matches/${match.id}` },
    picture,
    title,
    seated(match),
    proofChips(match),
  );
}

/** @param {Game[]} games */
export function openSeats(games) {
  const rows = html("div", { class: "home-list" });
  const redraw = redrawer(rows);
  const row = (/** @type {MatchItem} */ match) =>
    matchRow(games, match, counted(match.vacancies, "free seat"));
  const controls = keepListing(
    (limit) => api.listOpenMatches({ limit }),
    (matches) =>
      redraw(matches, () => (matches.length ? matches.map(row) : aside("No table is waiting for players."))),
  );
  return section("Open seats", rows, controls);
}

/**
 * @param {(limit: number) => Promise<{items: MatchItem[], next: unknown}>} load
 * @param {(matches: MatchItem[]) => void} show
 */
function keepListing(load, show) {
  let limit = PAGE;
  const failure = html("p", { class: "ui-failure" });
  const longer = () => {
    limit = Math.min(2 * limit, LONGEST_PAGE);
    return refresh();
  };
  const more = button("Show more", longer, { hidden: true });
  async function refresh() {
    const { items, next } = await load(limit);
    await learnNames(playersIn(items));
    show(items);
    fill(failure);
    more.hidden = next === null || limit === LONGEST_PAGE;
  }
  async function repeat(first = false) {
    if (first || !document.hidden) await refresh().catch((error) => fill(failure, explain(error)));
    setTimeout(() => repeat(), REFRESH_MS);
  }
  repeat(true);
  return [failure, more];
}
