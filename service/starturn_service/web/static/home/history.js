/** The search through past matches. */

import { html } from "../dom.js";
import { isolated } from "../isolated.js";
import { learnNames, playersIn } from "../names.js";
import { account, api, onPlayerChange } from "../session.js";
import { aside, field, fill, form, select } from "../widgets.js";
import { moment, wordsOf } from "../words.js";
import { bindToAddress, inAddress, putInAddress } from "./address.js";
import { downloads } from "./downloads.js";
import { matchRow, section, showPages } from "./listing.js";

/** @typedef {import("../starturn.js").Player} Player */

const PAGE = 8;
const LONGEST_PAGE = 200;

/**
 * @param {import("../starturn.js").Game[]} games
 * @param {Player | null} subject Whose matches to list, if not everyone's.
 */
export function history(games, subject) {
  const place = html("div", { class: "home-list" });
  // A search finds the player's own private matches too.
  const draw = () => fill(place, searchAndResults(games, subject));
  onPlayerChange(draw);
  draw();
  return section("History", place);
}

/** @type {(games: import("../starturn.js").Game[], subject: Player | null) => HTMLElement[]} */
function searchAndResults(games, subject) {
  /** @type {(all: string, some: string[][]) => [string, string][]} */
  const choices = (all, some) => [
    ["", all],
    ...some.map(([id, words]) => /** @type {[string, string]} */ ([id, words])),
  ];
  const people = subject ? [[subject.id, isolated(subject.name)]] : account ? [[account.id, "You"]] : [];
  const statuses = [
    ["ended", "Ended"],
    ["finished", "Finished"],
    ["aborted", "Aborted"],
    ["running", "Running"],
  ];
  const game = select(
    choices(
      "Any game",
      games.map(({ id, title }) => [id, title]),
    ),
  );
  const player = select(choices("Anyone", people), subject?.id);
  const status = select(choices("Any", statuses), "ended");
  const tag = html("input", { maxlength: 64 });
  const [from, to] = [html("input", { type: "date" }), html("input", { type: "date" })];
  const results = html("div");
  const keep = bindToAddress({ game, seated: player, status, tag, from, to });

  const wanted = () => ({
    game: game.value || undefined,
    player: player.value || undefined,
    status: /** @type {import("../starturn.js").Filters["status"]} */ (status.value || undefined),
    tag: tag.value.trim() || undefined,
    since: midnight(from.value, 0),
    until: midnight(to.value, 1),
  });

  /** @param {number} length Of the first page. */
  function search(length) {
    let shown = 0;
    const filters = wanted();
    /** @param {string | null} after */
    const load = async (after) => {
      const { items, next } = await api.searchMatches({ ...filters, after, limit: after ? PAGE : length });
      shown += items.length;
      if (after) putInAddress({ shown: String(shown) });
      await learnNames(playersIn(items));
      const rows = items.map((match) => {
        const words = match.status === "finished" ? "" : `${wordsOf(match.status)} · `;
        return matchRow(games, match, words + moment(match.created_at));
      });
      return { rows, next };
    };
    return showPages(results, load, (rows) =>
      rows.length ? html("div", { class: "home-list" }, rows) : aside("No match fits."),
    );
  }
  const submit = () => {
    keep();
    putInAddress({ shown: null });
    return search(PAGE);
  };
  search(Math.min(Math.max(PAGE, Number.parseInt(inAddress("shown") ?? "", 10) || 0), LONGEST_PAGE));
  const controls = { Game: game, Player: player, Status: status, Tag: tag, From: from, To: to };
  const fields = Object.entries(controls).map(([label, control]) => field(label, control));
  return [html("search", {}, form("Search", submit, fields)), results, downloads(wanted)];
}

/**
 * The user's own midnight, some days after a date.
 * @param {string} date
 * @param {number} days
 */
function midnight(date, days) {
  const time = new Date(`${date}T00:00`);
  time.setDate(time.getDate() + days);
  return time.toJSON() ?? undefined;
}
