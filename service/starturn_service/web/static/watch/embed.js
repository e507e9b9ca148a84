/** A read-only board for a frame: a match as any spectator sees it, live or as a replay. */

import { html } from "../dom.js";
import { loadDrawing } from "../drawing.js";
import { Feed } from "../match/feed.js";
import { LOG_LENGTH, Log, sentence } from "../match/log.js";
import { Painter } from "../match/painter.js";
import { spotlightFollower } from "../match/spotlight.js";
import { Table } from "../match/table.js";
import { learnNames, playersIn, rewordWith, seatNames, withNames } from "../names.js";
import { Playhead } from "../replay/playhead.js";
import { Scrubber } from "../replay/scrubber.js";
import { api } from "../session.js";
import { hasEnded } from "../starturn.js";
import { fill } from "../widgets.js";
import { awaitedAtStart, explain, traitsOf, verdict } from "../words.js";

/** @typedef {import("../scene.js").Scene} Scene */

const narrow = matchMedia("(max-width: 700px)");
const page = /** @type {HTMLElement} */ (document.getElementById("page"));
const [, , id] = location.pathname.split("/");

/** @param {any} error */
function fail(error) {
  const words = error?.status === 404 ? "This match is private, or does not exist." : explain(error);
  fill(page, html("div", { class: "page-message" }, html("h1", {}, words)));
}

async function open() {
  const feed = new Feed(await api.getMatch(id), fail);
  const { game: gameId, pack } = feed.match;
  const [games, drawing, { content }] = await Promise.all([
    api.listGames(),
    loadDrawing(gameId),
    api.getPack(pack),
  ]);
  rewordWith((text) => drawing.reword?.(content, text) ?? text);

  const area = html("div", { class: "embed-page" });
  const painter = new Painter(area, prepare);
  const playhead = new Playhead(feed);
  const scrubber = new Scrubber(playhead, { shares: false });
  const table = new Table(gameId, drawing);
  const log = new Log((seq) => scrubber.seek(seq), drawing.highlights);
  const chips = html("span", { class: "embed-chips" });
  const caption = html("p", { class: "embed-caption" });
  const pane = html(
    "div",
    { class: "embed-pane", role: "region", "aria-label": "The table", tabindex: 0 },
    table.frame,
    table.ownPanel,
    table.panels,
  );
  const followSpotlight = spotlightFollower(pane);

  async function prepare() {
    const { journal, at } = playhead;
    const [latest, match] = [feed.match, await playhead.state()];
    await journal.load(match.seq - LOG_LENGTH + 1, match.seq);
    await learnNames([...playersIn([latest, match]), ...(latest.notaries ?? []), ...journal.sitters]);
    const { events, ...move } = journal.moveAt(match);
    // A seat's view of an ended match can have a prompt, for which a board would draw choices.
    const shown = { ...match, prompt: null };
    /** @type {Scene} */
    const scene = { match: shown, content, names: seatNames(match.seats), events, phone: narrow.matches };
    const live = at === null && !hasEnded(latest);
    return () => {
      table.show(scene, live ? feed.presence : null, null, move);
      scrubber.show(latest, match.seq);
      log.show(journal, match.seq, latest);
      fill(caption, captionOf(scene));
      followSpotlight();
    };
  }

  function refresh() {
    const { match, connection } = feed;
    const live = match.status === "running" && playhead.at === null;
    const state = stateOf(feed, live);
    const lost = connection === "reconnecting" && !hasEnded(match);
    fill(
      chips,
      html(
        "span",
        { class: "ui-chip", "data-status": live && !lost && "running" },
        lost ? "Reconnecting…" : state,
      ),
      traitsOf(match).map((words) => html("span", { class: "ui-chip" }, words)),
    );
    return painter.request();
  }

  const title = games.items.find((each) => each.id === gameId)?.title ?? gameId;
  const link = html("a", { href: `/matches/${feed.match.id}`, target: "_blank" }, "Open on Starturn");
  area.append(
    html("header", {}, html("h1", {}, title), chips, table.zoom.tools, link),
    table.players,
    pane,
    caption,
    scrubber.element,
    log.element,
  );
  feed.onChange = refresh;
  playhead.onChange = refresh;
  narrow.addEventListener("change", refresh);
  fill(page, area);
  await refresh();
}

/** @type {(feed: Feed, live: boolean) => string} */
function stateOf({ match, slowDraw }, live) {
  if (match.status === "open") return awaitedAtStart(match);
  if (!live) return "Replay";
  if (slowDraw) return "Waiting for notaries";
  return match.paused_at === null ? "Live" : "Paused";
}

/**
 * The result, or else what the latest entry did.
 * @param {Scene} scene
 */
function captionOf({ match, events, names }) {
  if (match.result) return [html("strong", {}, withNames(verdict(match.result), names))];
  return events.map((event) => html("span", {}, sentence(event, names), " "));
}

await open().catch(fail);
