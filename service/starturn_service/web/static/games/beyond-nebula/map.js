/** The galactic map. */

import { svg } from "../../dom.js";
import { zone } from "./art.js";
import { backdrop, CELL, Chart, MARGIN } from "./chart.js";
import { contentOf, viewOf } from "./model.js";
import { planetPiece, rings, shipPieces } from "./pieces.js";
import { callouts, trails } from "./traces.js";

/** @type {Record<string, string>} */
const ZONES = {
  radioactive: "Radioactive Zone: entering loses a Regiment on a roll of 1 to 3",
  unexplored: "Unexplored Zone: its first visitor gains a free tech",
  explored: "An explored zone: its tech is taken",
};

/** @param {import("./model.js").Scene} scene */
export function map(scene) {
  const chart = new Chart(contentOf(scene));
  const { planets, explored } = viewOf(scene);
  const kindOf = (/** @type {import("./model.js").Block} */ block) =>
    explored.includes(block.id) ? "explored" : block.zone;
  const viewBox = [-MARGIN, -MARGIN, chart.width + 2 * MARGIN, chart.height + 2 * MARGIN].join(" ");
  return svg(
    "svg",
    { class: "bn-map zoomable", viewBox, role: "group", "aria-label": "The galactic map" },
    backdrop(chart),
    Object.values(planets).map((planet) => rings(chart, planet)),
    chart.content.blocks.map((block) => {
      const kind = kindOf(block);
      return kind && svg("g", { transform: chart.at(block.id) }, zone(kind));
    }),
    trails(scene, chart),
    chart.content.blocks.map((block) => square(chart, block, kindOf(block))),
    Object.entries(planets).map(([id, planet]) => planetPiece(scene, chart, id, planet)),
    shipPieces(scene, chart),
    callouts(scene, chart),
  );
}

/** @type {(chart: Chart, block: import("./model.js").Block, kind?: string | null) => SVGElement} */
function square(chart, block, kind) {
  const { x, y } = chart.centre(block.id);
  const side = CELL - 3;
  const where = `${block.name}, ${chart.mapped.has(block.id) ? "on" : "off"} the lanes`;
  return svg(
    "rect",
    {
      x: x - side / 2,
      y: y - side / 2,
      width: side,
      height: side,
      rx: 7,
      class: "bn-block",
      "data-target": block.id,
    },
    svg("title", {}, kind ? `${where}\n${ZONES[kind]}` : where),
  );
}
