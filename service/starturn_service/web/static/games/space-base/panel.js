/** A player's three tracks, and the size of their fleet. */

import { html, svg } from "../../dom.js";
import { cardOf, hasExpansion, isColony, viewOf, WINNING_VP } from "./model.js";
import { amount } from "./symbols.js";
import { counted } from "./words.js";

const TRACKS = /** @type {const} */ ([
  ["credits", "Credits"],
  ["income", "Income"],
  ["vp", "VP"],
]);

/** @type {(scene: import("./model.js").Scene, seat: number) => HTMLElement} */
export function panel(scene, seat) {
  const { players, first } = viewOf(scene);
  const player = players[seat];
  const colonies = player.sectors.filter(({ station }) => station && isColony(cardOf(scene, station))).length;
  const facts = [
    `${player.sectors.flatMap((sector) => sector.deployed).length} deployed`,
    colonies > 0 && `${colonies} ${colonies > 1 ? "colonies" : "colony"}`,
    hasExpansion(scene) && counted(player.tokens, "token"),
    seat === first && "goes first",
  ];
  return html(
    "div",
    { class: "sb-panel" },
    TRACKS.map(([resource, name]) => [
      amount(resource, player[resource]),
      html("span", {}, name),
      track(resource, player[resource]),
    ]),
    html("small", {}, facts.filter(Boolean).join(" · ")),
  );
}

/** @type {(resource: string, count: number) => SVGElement} */
function track(resource, count) {
  const notches = (/** @type {number} */ length) => `M0 1H${Math.min(length, WINNING_VP)}`;
  return svg(
    "svg",
    {
      class: `sb-track sb-${resource}`,
      viewBox: `0 0 ${WINNING_VP} 2`,
      preserveAspectRatio: "none",
      "aria-hidden": "true",
    },
    svg("path", { d: notches(WINNING_VP), class: "sb-groove" }),
    svg("path", { d: notches(count) }),
  );
}
