/** What the lobby's lists have in common. */

import { html } from "../dom.js";
import { nameTag, seatNames } from "../names.js";
import { button, fill, row } from "../widgets.js";
import { explain, proofTraitsOf, traitsOf } from "../words.js";

/** @typedef {import("../dom.js").Child} Child */
/** @typedef {import("../starturn.js").Game} Game */
/** @typedef {import("../starturn.js").MatchItem} MatchItem */

/**
 * @param {string} title
 * @param {...(Child | Child[])} children
 */
export function section(title, ...children) {
  return html("section", { class: "home-section", "aria-label": title }, html("h2", {}, title), ...children);
}

/** @type {(games: Game[], match: {game: string}) => string} */
export const titleOf = (games, { game }) => games.find(({ id }) => id === game)?.title ?? "Another game";

/** @param {MatchItem} match */
export function seated({ seats, result }) {
  const names = seatNames(seats);
  const tags = seats.map(({ player, bot }, seat) => {
    return (
      (player || bot) && html("span", {}, nameTag(names, seat), result?.winners.includes(seat) && " (won)")
    );
  });
  return html("span", { class: "listed-players" }, tags);
}

/** For where a match's other traits are not shown. @param {import("../words.js").ProofSettings} settings */
export function proofChips(settings) {
  const traits = proofTraitsOf(settings);
  return traits.length > 0 && row(traits.map((words) => html("span", { class: "ui-chip" }, words)));
}

/**
 * @param {Game[]} games
 * @param {MatchItem} match
 * @param {Child} note
 */
export function matchRow(games, match, note) {
  const chips = traitsOf(match).map((words) => html("span", { class: "ui-chip" }, words));
  return html(
    "a",
    { class: "match-row", href: `/matches/${match.id}` },
    html("span", { class: "ui-row" }, html("strong", {}, titleOf(games, match)), chips),
    html("span", { class: "match-note" }, note),
    seated(match),
  );
}

/**
 * A list with a button for its next page. Only the latest call for one `place` is shown.
 * @template Cursor
 * @param {Element} place
 * @param {(after: Cursor | null) => Promise<{rows: Element[], next: Cursor | null}>} load
 * @param {(rows: Element[]) => Element} wrap Holds the first page, which may be empty.
 */
export async function showPages(place, load, wrap) {
  const own = html("div", { class: "home-list" });
  fill(place, own);
  try {
    let { rows, next } = await load(null);
    const list = wrap(rows);
    const more = button("Show more", async () => {
      ({ rows, next } = await load(next));
      list.append(...rows);
      more.hidden = next === null;
    });
    more.hidden = next === null;
    fill(own, list, more);
  } catch (error) {
    fill(own, html("p", { class: "ui-failure" }, explain(error)));
  }
}
