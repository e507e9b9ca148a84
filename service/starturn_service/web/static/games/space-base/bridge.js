/** What stands above the consoles: the turn, its dice, the race to 40 and Shroom Doom's track. */

import { html, svg } from "../../dom.js";
import { seatBadge, seatMark } from "../../seats.js";
import { awaitedAtStart } from "../../words.js";
import { d6 } from "../pips.js";
import { viewOf, WINNING_VP } from "./model.js";
import { shelf } from "./shelf.js";
import { patrolShip } from "./symbols.js";
import { counted } from "./words.js";

/** @typedef {import("./model.js").Scene} Scene */

/** @type {Record<string, string>} */
const PHASES = {
  setup: "Setting up",
  overrun: "Everyone gives up a sector",
  before_roll: "Abilities, before the roll",
  roll: "About to roll",
  reroll: "May reroll",
  allocate: "Everyone takes the dice",
  before_buy: "Abilities, before buying",
  buy: "Buying",
  after_buy: "Abilities, after buying",
};

/** @param {Scene} scene */
export function bridge(scene) {
  const { round, phase, active, last_round: last, tie_break: tied } = viewOf(scene);
  const { status } = scene.match;
  const running = status === "running";
  const now = running ? PHASES[phase] : status === "open" ? awaitedAtStart(scene.match) : "The match is over";
  return html(
    "section",
    { class: "sb-bridge" },
    html(
      "div",
      { class: "sb-turn" },
      html(
        "div",
        { class: "sb-label" },
        round ? `Round ${round}` : "Before round 1",
        running && last && html("b", {}, tied ? " · Tie-break" : " · Last round"),
      ),
      running && active !== null && html("strong", {}, seatBadge(active), " ", scene.names[active]),
      html("span", {}, now),
    ),
    dice(scene),
    race(scene),
    doom(scene),
  );
}

/** @param {Scene} scene */
function dice(scene) {
  const { turn, players, round, active } = viewOf(scene);
  const faces = turn.dice ?? [turn.set_dice[0] ?? 0, turn.set_dice[1] ?? 0];
  const roll = turn.dice && `${round} ${active} ${faces}`;
  // A seat that has dice on its own console clicks them there.
  const target = !players[scene.match.seat ?? -1]?.roll;
  return html(
    "div",
    { class: "sb-dice" },
    faces.map((face, index) =>
      d6(face, {
        class: `sb-die${face ? "" : " sb-unrolled"}`,
        "data-target": target && `roll-${index}`,
        "data-roll": roll,
      }),
    ),
    html("b", {}, turn.dice && `= ${faces[0] + faces[1]}`),
    turn.patrol !== null && patrolDie(turn.patrol, `patrol ${round} ${active}`),
  );
}

/** @type {(ship: boolean, roll: string) => SVGElement} */
function patrolDie(ship, roll) {
  return svg(
    "svg",
    { class: "sb-die sb-patrol-die", viewBox: "-12 -12 24 24", role: "img", "data-roll": roll },
    svg(
      "title",
      {},
      ship ? "The patrol die shows a ship: a token goes to the shipyard" : "The patrol die is blank",
    ),
    svg("rect", { x: -11, y: -11, width: 22, height: 22, rx: 5 }),
    ship && patrolShip(),
  );
}

/** A lane for each seat, with the finish at 40 VP. */
function race(/** @type {Scene} */ scene) {
  const scores = viewOf(scene).players.map((player) => player.vp);
  const x = (/** @type {number} */ vp) => 10 + (vp * 300) / Math.max(WINNING_VP + 2, ...scores);
  const pitch = Math.min(15, 77 / scores.length);
  const foot = 4 + scores.length * pitch;
  const words = scores.map((vp, seat) => `${scene.names[seat]}: ${vp} VP`).join(", ");
  return svg(
    "svg",
    { class: "sb-race", viewBox: `0 0 340 ${foot + 14}`, role: "img" },
    svg("title", {}, words),
    [0, 10, 20, 30, WINNING_VP].map((vp) => [
      svg("path", { d: `M${x(vp)} 0V${foot}`, class: vp === WINNING_VP ? "sb-finish" : "sb-tick" }),
      svg("text", { x: x(vp), y: foot + 8 }, vp === WINNING_VP ? `${vp} VP` : vp),
    ]),
    scores.map((vp, seat) => {
      const y = 2 + (seat + 0.5) * pitch;
      return svg(
        "g",
        { class: `seat-${seat}` },
        svg("path", { d: `M${x(0)} ${y}H${x(vp)}`, class: "sb-wake" }),
        svg(
          "g",
          { transform: `translate(${x(vp)} ${y})`, "data-piece": `vp-${seat}` },
          seatMark(seat, 0, 0, Math.min(6.5, pitch * 0.6)),
        ),
        svg("text", { x: x(vp) + 16, y, class: "sb-score" }, vp),
      );
    }),
  );
}

/** @param {Scene} scene */
function doom(scene) {
  const { track } = viewOf(scene);
  if (!track) return null;
  const spaces = [0, ...scene.content.tracks[track.index].spaces];
  const wait = spaces.slice(track.space + 1).findIndex((level) => level > 0) + 1;
  const cells = spaces.map((level, index) =>
    html(
      "span",
      {
        class: `${level ? "sb-spore" : ""} ${index < track.space ? "sb-past" : ""}`,
        "aria-current": index === track.space && "step",
      },
      level > 0 && `L${level}`,
    ),
  );
  return shelf(
    `Shroom Doom: ${wait ? `next overrun in ${counted(wait, "turn")}` : "no more overruns"}`,
    cells,
    "sb-doom",
  );
}
