/** The lobby, or with `?player=` one player's page. */

import { followLearnLink, learnButton } from "../coach/learn.js";
import { html } from "../dom.js";
import { isolated } from "../isolated.js";
import { playerFinder } from "../player-finder.js";
import { conduct } from "../safety/player.js";
import { account, api } from "../session.js";
import { tournamentsAtHome } from "../tournaments/list.js";
import { aside, button, fill } from "../widgets.js";
import { tagOf } from "../words.js";
import { history } from "./history.js";
import { leaderboards } from "./leaderboards.js";
import { section } from "./listing.js";
import { liveMatches, openSeats } from "./lobby.js";
import { openNewMatch } from "./new-match.js";
import { ownMatches } from "./own.js";
import { playNow } from "./play-now.js";
import { PROVISIONAL, ratingCard } from "./ratings.js";

/** @typedef {import("../starturn.js").Game} Game */

/** @param {import("../main.js").Site} site */
export async function open({ page, games }) {
  const player = new URLSearchParams(location.search).get("player");
  const sections = player ? await playerPage(games, player) : lobby(games);
  fill(page, html("div", { class: "home-page" }, sections));
  followLearnLink(games);
}

/** @param {Game[]} games */
function lobby(games) {
  return [
    html("h1", {}, "Space board games, with dice you can check."),
    playNow(games),
    ownMatches(games),
    section("Start a match", starters(games)),
    liveMatches(games),
    html("div", { class: "home-columns" }, openSeats(games), leaderboards(games)),
    tournamentsAtHome(games),
    section(
      "Find a player",
      playerFinder(({ id }, label) =>
        html("a", { class: "ui-button found-player", href: `/?player=${id}` }, label),
      ),
    ),
    history(games, null),
  ];
}

/**
 * @param {Game[]} games
 * @param {string} [guest]
 */
function starters(games, guest) {
  const tiles = games.map((game) => {
    const { min, max } = game.seats;
    const players = `${min === max ? min : `${min} to ${max}`} players${game.saga ? ", and a saga" : ""}`;
    const label = [html("strong", {}, `Play ${game.title}`), html("small", {}, players)];
    const manual = {
      href: `/games/${encodeURIComponent(game.id)}`,
      "aria-label": `How to play ${game.title}`,
    };
    return html(
      "div",
      { class: "game-starter" },
      button(label, () => openNewMatch(game, guest), { class: "game-tile" }),
      game.coaching && !guest && learnButton(game),
      game.manual && html("a", manual, "How to play"),
    );
  });
  return html("div", { class: "home-grid" }, tiles);
}

/**
 * @param {Game[]} games
 * @param {string} id
 */
async function playerPage(games, id) {
  const [player, ratings] = await Promise.all([api.getPlayer(id), api.getPlayerRatings(id)]);
  document.title = `${isolated(player.name)} · Starturn`;
  const cards = ratings.items.flatMap((standing) => {
    const title = games.find((each) => each.id === standing.game)?.title;
    return title ? [ratingCard(standing, title)] : [];
  });
  const note = ratings.items.some(({ provisional }) => provisional) && aside(PROVISIONAL);
  return [
    html("h1", {}, html("bdi", {}, isolated(player.name))),
    html("p", { class: "ui-muted player-tag" }, tagOf(id)),
    conduct(player),
    section(
      "Ratings",
      cards.length ? html("div", { class: "rating-cards" }, cards) : aside("No rated matches yet."),
      note,
    ),
    ...(player.erased || player.banned || id === account?.id
      ? []
      : [section("Invite to a match", starters(games, id))]),
    history(games, player),
  ];
}
