/** The board, the row of players above it, and their panels. */

import { html } from "../dom.js";
import { drawn } from "../drawing.js";
import { nameTag } from "../names.js";
import { fill } from "../widgets.js";
import { teamName, wordsOf } from "../words.js";
import { clocksOf, ranOut, tick } from "./clocks.js";
import { leaderMark } from "./leader.js";
import { Motion } from "./motion.js";
import { Zoom } from "./zoom.js";

/** @typedef {import("../scene.js").Scene} Scene */

/**
 * Live state, which a replay lacks. `skew` is the server's time minus this device's.
 * @typedef {{present: number[], watching: number, skew: number}} Presence
 */

const TICK_MS = 250;

export class Table {
  players = html("ul", { class: "player-strip", "aria-label": "Players" });
  frame = html("section", { class: "board-frame", "aria-label": "The board" });
  ownPanel = html("div", { class: "own-panel" });
  panels = html("div", { class: "player-panels" });
  zoom = new Zoom(this.frame);
  #board;
  #motion;
  #drawing;

  /**
   * @param {string} game
   * @param {import("../scene.js").Drawing} drawing
   */
  constructor(game, drawing) {
    this.#drawing = drawing;
    this.#board = html("div", { class: `game-${game}` });
    this.#motion = new Motion(this.#board);
    this.frame.append(this.#board);
    setInterval(() => tick(this.players), TICK_MS);
  }

  /**
   * @param {Scene} scene
   * @param {Presence | null} presence Null in a replay.
   * @param {number | null} own The seat that the user holds.
   * @param {{seq: number, at?: number}} move The one that is shown, and the clocks' time if they do not run.
   */
  show(scene, presence, own, { seq, at }) {
    const { seats, seat: viewed, view } = scene.match;
    const scores = view.public && scene.match.status !== "open" && this.#drawing.race?.values(scene);
    const measure = this.#drawing.race?.label ?? "";
    const score = (/** @type {number} */ seat) =>
      scores &&
      html(
        "b",
        { class: "player-score", title: measure },
        leaderMark(scene.match, seat, scores, measure),
        scores[seat],
      );
    this.#motion.follow(seq);
    fill(
      this.players,
      seats.map((_, seat) => playerChip(scene, seat, presence, score(seat), at)),
    );
    this.#board.replaceChildren(drawn(() => this.#drawing.board(scene)));
    const panels = seats.map((_, seat) => this.#panel(scene, seat, seat === own));
    fill(this.ownPanel, viewed !== null && panels[viewed]);
    fill(
      this.panels,
      panels.filter((_, seat) => seat !== viewed),
    );
    this.zoom.adopt();
    tick(this.players);
  }

  /**
   * @param {Scene} scene
   * @param {number} seat
   * @param {boolean} own
   */
  #panel(scene, seat, own) {
    const { game, seats, awaiting } = scene.match;
    const { team, player, bot } = seats[seat];
    const notes = [own && "You", team !== null && teamName(team), !player && bot && wordsOf(bot)];
    return html(
      "section",
      { class: `player-panel seat-${seat}`, "data-awaited": awaiting.includes(seat) },
      html(
        "h2",
        {},
        nameTag(scene.names, seat),
        notes.map((note) => note && html("span", { class: "ui-chip" }, note)),
      ),
      html(
        "div",
        { class: `game-${game}` },
        drawn(() => this.#drawing.panel(scene, seat)),
      ),
    );
  }
}

/**
 * @param {Scene} scene
 * @param {number} seat
 * @param {Presence | null} presence
 * @param {import("../dom.js").Child} score
 * @param {number} [at]
 */
function playerChip({ match, names }, seat, presence, score, at) {
  const { team } = match.seats[seat];
  return html(
    "li",
    {
      class: `seat-${seat}`,
      "data-awaited": match.awaiting.includes(seat),
    },
    team !== null && html("span", { class: "player-team", "aria-hidden": "true" }, `T${team + 1}`),
    nameTag(names, seat),
    score,
    html("span", { class: "player-state" }, stateOf(match, seat, presence).join(" · ")),
    clocksOf(match, seat, { skew: match.guard?.request ? null : (presence?.skew ?? null), at }),
  );
}

/**
 * @param {import("../scene.js").Match} match
 * @param {number} seat
 * @param {Presence | null} presence
 */
function stateOf(match, seat, presence) {
  const { player, bot, team } = match.seats[seat];
  const resigned = match.resigned.includes(seat);
  return [
    team !== null && teamName(team),
    match.result?.winners.includes(seat) && "Winner",
    match.awaiting.includes(seat) && (match.paused_at === null ? "To move" : "Paused"),
    resigned && (ranOut(match, seat) ? "Out of time" : "Resigned"),
    player && bot && !resigned && "Bot stands in",
    player && presence && !resigned && (presence.present.includes(seat) ? "Here" : "Away"),
  ].filter(Boolean);
}
