/** The key to the map. */

import { html, svg } from "../../dom.js";
import { crown, globe, hull, icon, label, paused, shape, zone } from "./art.js";

export function legend() {
  const lane = "M-17 10L0-8H17";
  /** @type {[SVGElement[], string, string][]} */
  const rows = [
    [[globe("red"), label(5, 0, 0, "bn-garrison")], "Planet", "with its Regiments. Land 5 to colonize it."],
    [[svg("g", { transform: "scale(2)" }, crown())], "Root", "is a player's first planet."],
    [[hull(0), label(6, 0, 2, "bn-crew")], "Ship", "with its crew. It flies 4 blocks a turn."],
    [[hull(1), paused()], "Held Ship", "is new, uncrewed, pulsed or in a ring."],
    [[hull(1, true)], "Damaged Ship", "falls to one more hit."],
    [[shape(lane, "bn-lane-glow"), shape(lane, "bn-lane")], "Lane", "is left or joined only by a tech."],
    [
      [svg("rect", { x: -18, y: -18, width: 36, height: 36, rx: 6, class: "bn-ring seat-0" })],
      "Ring",
      "of 10 or more Regiments slows foes.",
    ],
    [[zone("radioactive")], "Radioactive Zone", "may kill a Regiment."],
    [[zone("unexplored")], "Unexplored Zone", "gives one free tech."],
  ];
  return html(
    "div",
    { class: "bn-legend" },
    html(
      "p",
      {},
      "Win by holding a planet of each colour, among them your Root and one in the opposing field.",
    ),
    html(
      "ul",
      {},
      rows.map(([art, name, words]) =>
        html("li", {}, icon(...art), html("span", {}, html("b", {}, name), ` ${words}`)),
      ),
    ),
  );
}
