/** Where the pack's blocks lie on the drawing, and the parts of the map that never change. */

import { svg } from "../../dom.js";
import { label, shape } from "./art.js";
import { FIELDS } from "./model.js";

export const CELL = 40;
export const MARGIN = 28;

/** @typedef {import("./model.js").Block} Block */
/** @typedef {{x: number, y: number}} Point */

export class Chart {
  /** @param {import("./model.js").Content} content */
  constructor(content) {
    this.content = content;
    this.blocks = new Map(content.blocks.map((block) => [block.id, block]));
    this.mapped = new Set(content.lanes.flatMap((lane) => [lane.start, lane.end]));
    const [xs, ys] = [content.blocks.map(({ x }) => x), content.blocks.map(({ y }) => y)];
    this.left = Math.min(...xs);
    this.top = Math.min(...ys);
    this.width = (Math.max(...xs) - this.left + 1) * CELL;
    this.height = (Math.max(...ys) - this.top + 1) * CELL;
  }

  /** @type {(id: string) => Point} */
  centre(id) {
    const { x, y } = /** @type {Block} */ (this.blocks.get(id));
    return { x: (x - this.left + 0.5) * CELL, y: (y - this.top + 0.5) * CELL };
  }

  /** @param {string} id */
  at(id) {
    const { x, y } = this.centre(id);
    return `translate(${x} ${y})`;
  }

  /** @param {string[]} ids */
  line(ids) {
    const points = ids.map((id) => this.centre(id));
    return `M${points.map(({ x, y }) => `${x} ${y}`).join("L")}`;
  }

  /** @type {(one: string, other: string) => boolean} */
  adjacent(one, other) {
    const [from, to] = [this.centre(one), this.centre(other)];
    return Math.max(Math.abs(from.x - to.x), Math.abs(from.y - to.y)) === CELL;
  }

  /** @param {string} field */
  blocksOf(field) {
    return this.content.blocks.filter((block) => block.field === field);
  }
}

/** @param {Chart} chart */
export function backdrop(chart) {
  const lanes = chart.content.lanes.map((lane) => chart.line([lane.start, lane.end])).join("");
  const stops = [...chart.mapped].map((id) => `${chart.line([id])}h0`).join("");
  return svg(
    "g",
    { class: "bn-backdrop" },
    clouds(chart),
    stars(chart),
    FIELDS.map((field, seat) => shape(squares(chart, field), `bn-field seat-${seat}`)),
    shape(midline(chart), "bn-midline"),
    shape(lanes, "bn-lane-glow"),
    shape(lanes, "bn-lane"),
    shape(stops, "bn-stop"),
    shape(stops, "bn-stop-core"),
    coordinates(chart),
  );
}

/** Colour, then centre and radii as shares of the map, then tilt. */
const CLOUDS = /** @type {const} */ ([
  ["#7b3fe4", 0.5, 0.5, 0.62, 0.2, -24],
  ["#e0489a", 0.72, 0.36, 0.3, 0.15, -38],
  ["#1fa6c9", 0.24, 0.68, 0.34, 0.19, -12],
  ["#c9622f", 0.25, 0.12, 0.34, 0.16, 14],
  ["#2f5fe0", 0.76, 0.88, 0.36, 0.17, 10],
]);

/** @param {Chart} chart */
function clouds({ width, height }) {
  return CLOUDS.flatMap(([colour, x, y, rx, ry, tilt], index) => [
    svg(
      "radialGradient",
      { id: `bn-cloud-${index}` },
      [0.42, 0.16, 0].map((opacity, stop) =>
        svg("stop", { offset: stop / 2, "stop-color": colour, "stop-opacity": opacity }),
      ),
    ),
    svg("ellipse", {
      rx: rx * width,
      ry: ry * height,
      transform: `translate(${x * width} ${y * height}) rotate(${tilt})`,
      fill: `url(#bn-cloud-${index})`,
    }),
  ]);
}

/** The same sky on every draw, so that it does not flicker. It runs on to the sides of a wide frame. */
function stars(/** @type {Chart} */ { width, height }) {
  let seed = 7;
  const next = () => {
    seed = (seed * 48271) % 2147483647;
    return seed / 2147483647;
  };
  const scatter = (/** @type {number} */ count) =>
    Array.from(
      { length: count },
      () => `M${Math.round((next() * 1.8 - 0.4) * width)} ${Math.round(next() * height)}h0`,
    ).join("");
  return [shape(scatter(460), "bn-stars"), shape(scatter(80), "bn-stars bn-bright")];
}

/** @type {(chart: Chart, field: string) => string} */
function squares(chart, field) {
  const half = CELL / 2;
  const square = (/** @type {Block} */ { id }) =>
    `${chart.line([id])}m-${half}-${half}h${CELL}v${CELL}h-${CELL}z`;
  return chart.blocksOf(field).map(square).join("");
}

/** Every edge that the two fields share. */
function midline(/** @type {Chart} */ chart) {
  const fields = new Map(chart.content.blocks.map(({ x, y, field }) => [`${x},${y}`, field]));
  const half = CELL / 2;
  const edges = chart.content.blocks.flatMap(({ id, x, y, field }) => [
    (fields.get(`${x},${y + 1}`) ?? field) === field ? "" : `${chart.line([id])}m-${half} ${half}h${CELL}`,
    (fields.get(`${x + 1},${y}`) ?? field) === field ? "" : `${chart.line([id])}m${half}-${half}v${CELL}`,
  ]);
  return edges.join("");
}

/** Row letters at the sides and column numbers at the ends, where the blocks are named like G6. */
function coordinates(/** @type {Chart} */ chart) {
  const edge = MARGIN / 2;
  return chart.content.blocks.flatMap((block) => {
    const [, row, column] = /\b([A-Z])(\d+)$/.exec(block.name) ?? [];
    if (!row) return [];
    const { x, y } = chart.centre(block.id);
    const name = `bn-coordinate seat-${FIELDS.indexOf(block.field)}`;
    return [
      x < CELL && label(row, -edge, y, name),
      x > chart.width - CELL && label(row, chart.width + edge, y, name),
      y < CELL && label(column, x, -edge, name),
      y > chart.height - CELL && label(column, x, chart.height + edge, name),
    ];
  });
}
