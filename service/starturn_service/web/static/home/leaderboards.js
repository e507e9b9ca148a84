/** Each game's best-rated players. */

import { html } from "../dom.js";
import { isolated } from "../isolated.js";
import { api } from "../session.js";
import { aside, select, table } from "../widgets.js";
import { bindToAddress } from "./address.js";
import { section, showPages } from "./listing.js";
import { PROVISIONAL } from "./ratings.js";

const PAGE = 10;

/** @param {import("../starturn.js").Game[]} games */
export function leaderboards(games) {
  const game = select(
    games.map(({ id, title }) => [id, title]),
    undefined,
    { "aria-label": "Leaderboard's game" },
  );
  const place = html("div");
  /** @param {number | null} after */
  const load = async (after) => {
    const { items, next } = await api.getLeaderboard(game.value, { after, limit: PAGE });
    const rows = items.map(({ place, player, name, rating, provisional, wins, matches }) => {
      const link = html("a", { href: `/?player=${player}` }, html("bdi", {}, isolated(name)));
      return html(
        "tr",
        {},
        [
          provisional ? "–" : place,
          link,
          provisional ? `${rating}?` : rating,
          `${wins}\u00a0of\u00a0${matches}`,
        ].map((cell) => html("td", {}, cell)),
      );
    });
    return { rows, next };
  };
  const show = () =>
    showPages(place, load, (rows) =>
      rows.length
        ? table(["Place", "Player", "Rating", "Won"], rows)
        : aside("No rated match has finished yet."),
    );
  game.addEventListener("change", bindToAddress({ leaderboard: game }));
  game.addEventListener("change", show);
  show();
  return section("Leaderboards", game, place, aside(PROVISIONAL));
}
