/** A player's rating in one game, and its chart. */

import { html, svg } from "../dom.js";
import { api } from "../session.js";
import { aside, fill } from "../widgets.js";
import { explain } from "../words.js";

export const PROVISIONAL =
  "A rating with “?” is provisional, until its player has finished 5 rated matches and met 3 other players.";

const MOST_POINTS = 200;
const START = 1000;
const STEP = 50;
const [WIDTH, HEIGHT] = [320, 130];
const [LEFT, RIGHT, TOP, BOTTOM] = [34, WIDTH - 10, 8, HEIGHT - 16];

/**
 * @param {import("../starturn.js").Standing & {game: string}} standing
 * @param {string} title
 */
export function ratingCard({ player, game, rating, provisional, wins, matches }, title) {
  const chart = html("div");
  api.getRatingHistory(player, game, { limit: MOST_POINTS }).then(
    ({ items, next }) => fill(chart, plot(items.toReversed(), next === null, title)),
    (error) => fill(chart, aside(explain(error))),
  );
  const words = `${title}: rated ${rating}${provisional ? "?" : ""}, with ${wins} of ${matches} won.`;
  return html("div", { class: "rating-card seat-0" }, html("p", {}, words), chart);
}

/**
 * @param {import("../starturn.js").RatingPoint[]} points Oldest first.
 * @param {boolean} isWhole Whether they go back to the player's first match.
 * @param {string} title
 */
function plot(points, isWhole, title) {
  const ratings = [...(isWhole ? [START] : []), ...points.map(({ rating }) => rating)];
  const low = STEP * Math.floor(Math.min(...ratings) / STEP);
  const high = Math.max(low + 2 * STEP, STEP * Math.ceil(Math.max(...ratings) / STEP));
  const x = (/** @type {number} */ step) => LEFT + ((RIGHT - LEFT) * step) / Math.max(ratings.length - 1, 1);
  const y = (/** @type {number} */ rating) => BOTTOM - ((BOTTOM - TOP) * (rating - low)) / (high - low);
  const levels = [low, (low + high) / 2, high].flatMap((level) => [
    svg("line", { class: "plot-level", x1: LEFT, x2: RIGHT, y1: y(level), y2: y(level) }),
    svg("text", { x: LEFT - 5, y: y(level) + 3, "text-anchor": "end" }, level),
  ]);
  const [first, last] = [points[0], points[points.length - 1]].map(({ at }) =>
    new Date(at).toLocaleDateString(undefined, { dateStyle: "medium" }),
  );
  const label = `${title} rating by match, from ${ratings[0]} to ${ratings.at(-1)}. Its best was ${Math.max(...ratings)}.`;
  return svg(
    "svg",
    { class: "plot", viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": label },
    levels,
    svg("text", { x: LEFT, y: HEIGHT - 2 }, first),
    svg("text", { x: RIGHT, y: HEIGHT - 2, "text-anchor": "end" }, last),
    svg("polyline", { points: ratings.map((rating, step) => [x(step), y(rating)]).join(" ") }),
  );
}
