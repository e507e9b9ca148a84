/** The galactic map. */

import { svg } from "../../dom.js";
import { zone } from "./art.js";
import { backdrop, CELL, Chart, MARGIN } from "./chart.js";
import { viewOf } from "./model.js";
import { rings, sites } from "./pieces.js";
import { callouts, trails } from "./traces.js";

/** @type {Record<string, string>} */
const ZONES = {
  radioactive: "Radioactive Zone: entering loses a Regiment on a roll of 1 to 3",
  unexplored: "Unexplored Zone: its first visitor gains a free tech, and it is then ticked off",
};

/** @type {WeakMap<object, {chart: Chart, sky: Node, squares: Node}>} */
const sheets = new WeakMap();

/** Most of the map follows from the pack alone, and is quicker to copy than to draw again. */
function sheetOf(/** @type {import("./model.js").Content} */ content) {
  let sheet = sheets.get(content);
  if (!sheet) {
    const chart = new Chart(content);
    sheet = {
      chart,
      sky: backdrop(chart),
      squares: svg(
        "g",
        {},
        content.blocks.map((block) => square(chart, block)),
      ),
    };
    sheets.set(content, sheet);
  }
  return sheet;
}

/** @param {import("./model.js").Scene} scene */
export function map(scene) {
  const { chart, sky, squares } = sheetOf(scene.content);
  const { planets, explored } = viewOf(scene);
  const viewBox = [-MARGIN, -MARGIN, chart.width + 2 * MARGIN, chart.height + 2 * MARGIN].join(" ");
  return svg(
    "svg",
    { class: "bn-map zoomable", viewBox, role: "group", "aria-label": "The galactic map" },
    sky.cloneNode(true),
    Object.values(planets).map((planet) => rings(chart, planet)),
    scene.content.blocks.map(
      ({ id, zone: kind }) =>
        kind && svg("g", { transform: chart.at(id) }, zone(explored.includes(id) ? "explored" : kind)),
    ),
    trails(scene, chart),
    squares.cloneNode(true),
    sites(scene, chart),
    callouts(scene, chart),
  );
}

/** @type {(chart: Chart, block: import("./model.js").Block) => SVGElement} */
function square(chart, block) {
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
    svg("title", {}, block.zone ? `${where}\n${ZONES[block.zone]}` : where),
  );
}
