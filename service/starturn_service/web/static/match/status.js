/** Where the match stands: the heading, the connection, and the box that seats players or gives the result. */

import { html } from "../dom.js";
import { seatNames, withNames } from "../names.js";
import { noticeOffer } from "../notices/in-match.js";
import { matchAct } from "../safety/acts.js";
import { account, standing } from "../session.js";
import { hasEnded } from "../starturn.js";
import { aside, button, fill, redrawer, row } from "../widgets.js";
import { traitsOf } from "../words.js";
import { ending } from "./ending.js";
import { pauseNotice } from "./pause.js";
import { waitingForNotaries } from "./proof-words.js";
import { manualOf } from "./rules.js";
import { creatorMenu, hostMenu, seatMenu } from "./seat-menu.js";
import { seating } from "./seating.js";

/** @typedef {import("../scene.js").Match} Match */
/** @typedef {import("../scene.js").Scene} Scene */

const STATUSES = {
  open: "Open",
  running: "Live",
  paused: "Paused",
  finished: "Finished",
  aborted: "Aborted",
};

export class Status {
  heading = html("div", { class: "match-heading" });
  outage = html("p", { class: "match-outage", role: "status" });
  box = html("section", { class: "status-box" });
  menu = html("div", { class: "seat-menu" });
  #redrawHeading = redrawer(this.heading);
  #redrawBox = redrawer(this.box);
  #redrawMenu = redrawer(this.menu);
  #feed;
  #playhead;
  #game;
  #drawing;
  #proofs;

  /**
   * @param {import("./feed.js").Feed} feed
   * @param {import("../replay/playhead.js").Playhead} playhead
   * @param {import("../starturn.js").Game} game
   * @param {import("../scene.js").Drawing} drawing
   * @param {HTMLElement} proofs The button that shows them.
   */
  constructor(feed, playhead, game, drawing, proofs) {
    this.#proofs = proofs;
    this.#feed = feed;
    this.#playhead = playhead;
    this.#game = game;
    this.#drawing = drawing;
  }

  /** It needs nothing from the server, so it works while the server is out of reach. */
  showConnection() {
    const { connection, match, unanswered } = this.#feed;
    const lost = connection === "reconnecting" && !hasEnded(match) && "Connection lost. Reconnecting…";
    const words = [lost, unanswered && "Your move is not confirmed yet. Still sending it…"]
      .filter(Boolean)
      .join(" ");
    if (this.outage.textContent !== words) fill(this.outage, words || null);
  }

  /**
   * @param {Match} latest
   * @param {Scene} scene
   */
  show(latest, scene) {
    const { seat, status } = latest;
    const names = seatNames(latest.seats);
    const awaited =
      seat !== null &&
      latest.paused_at === null &&
      latest.awaiting.includes(seat) &&
      !latest.seats[seat].bot &&
      !latest.prompt?.order;
    document.title = `${awaited ? "Your move · " : ""}${this.#game.title} · Starturn`;
    this.#showHeading(latest);
    if (status === "open") {
      const shown = [latest.seq, seat, names, account?.id];
      this.#redrawBox(shown, () => seating(latest, names, this.#game.bots));
    } else if (hasEnded(latest)) {
      const wordFor = (/** @type {string} */ value) => this.#drawing.wordFor?.(scene, value);
      this.#redrawBox([status, seat], () => ending(this.#feed, names, wordFor));
    } else this.#showWaiting(latest, names, awaited);
    const playing = status === "running" && seat !== null;
    const shown = playing && [latest.seats, latest.orders[seat], latest.abortable, latest.resigned];
    const moderates = standing.moderator && !latest.seats.some(({ player }) => player === account?.id);
    const pauses = [latest.paused_at, latest.pause_requests];
    this.#redrawMenu([shown, status, latest.resigned, pauses, account?.id, moderates], () => {
      const own =
        creatorMenu(latest) || (playing ? seatMenu(latest, seat, this.#game.orders) : hostMenu(latest));
      const act = moderates && matchAct(latest, () => location.reload());
      // A small screen's heading has no room for this link.
      const back = status === "running" && latest.tournament && `/tournaments/${latest.tournament.id}`;
      return [...(own || []), back && row(html("a", { href: back }, "The tournament")), act && row(act)];
    });
  }

  /** @param {Match} match */
  #showHeading(match) {
    const watching = this.#feed.presence?.watching;
    const chips = [...traitsOf(match), ...(watching && !hasEnded(match) ? [`${watching} watching`] : [])];
    const { saga, tournament } = match;
    const status = match.paused_at === null ? match.status : "paused";
    this.#redrawHeading([status, chips], () => [
      html("h1", {}, this.#game.title),
      html("span", { class: "ui-chip", "data-status": status }, STATUSES[status]),
      saga && html("a", { class: "ui-chip", href: `/sagas/${saga.id}` }, `Saga, chapter ${saga.chapter}`),
      tournament &&
        html(
          "a",
          { class: "ui-chip", href: `/tournaments/${tournament.id}` },
          `Tournament, round ${tournament.round}`,
        ),
      ...chips.map((words) => html("span", { class: "ui-chip" }, words)),
      // In a tab of its own, so that reading does not take the player away from the table.
      this.#game.manual && html("a", { href: manualOf(match), target: "_blank" }, "How to play"),
      this.#proofs,
    ]);
  }

  /**
   * @param {Match} match
   * @param {string[]} names
   * @param {boolean} awaited
   */
  #showWaiting(match, names, awaited) {
    const { awaiting, prompt, paused_at, pause_requests, seats } = match;
    if (this.#playhead.at !== null) {
      const back = () =>
        button("Back to live", () => this.#playhead.goTo(Number.POSITIVE_INFINITY), { class: "ui-primary" });
      const words = awaited
        ? "It is your move, and you are looking at the past."
        : "You are looking at the past.";
      this.#redrawBox(words, () => [aside(words), back()]);
      return;
    }
    const { slowDraw } = this.#feed;
    if (slowDraw) {
      const words = waitingForNotaries(slowDraw);
      return this.#redrawBox(words, () => html("p", { role: "status" }, words));
    }
    const isQuiet = prompt || paused_at !== null || match.guard?.request;
    const words = isQuiet ? "" : `Waiting for ${awaiting.map((seat) => `seat ${seat}`).join(", ")}`;
    this.#redrawBox([words, names, paused_at, pause_requests, seats, Boolean(prompt)], () => [
      pauseNotice(match, names),
      words !== "" && html("p", {}, withNames(words, names), noticeOffer(match)),
    ]);
  }
}
