/** Terra Prime's pieces and scenery, each about 20 units across. */

import { html, svg } from "../../dom.js";
import { seatMark } from "../../seats.js";
import { at, globe, hull, INK, icon, lettering, ORIGIN, rock } from "../hex-art.js";
import { times } from "../hex-table.js";
import { CORNERS, hexPoints, plot } from "../hexes.js";
import { asteroidsAt } from "./words.js";

/** @type {Record<string, {fill: string, letter: string}>} */
export const COLOURS = {
  green: { fill: "#58b85c", letter: "G" },
  blue: { fill: "#5b8ff5", letter: "B" },
  yellow: { fill: "#e8bd3a", letter: "Y" },
  brown: { fill: "#b58a62", letter: "Br" },
  red: { fill: "#f0625d", letter: "R" },
};

const SHIP = "M0-12C4-9 5.5-4 5 2L9 6.5V11L3.5 8H-3.5L-9 11V6.5L-5 2C-5.5-4-4-9 0-12Z";

/** @type {Record<string, string>} */
const MODULE_GLYPHS = {
  cargo_hold: "M-8-7H8V-3H-8ZM-7-1.5H7V8H-7ZM-3 .8V3H3V.8Z",
  fuel_cell: "M-2.5-9H2.5V-7H6V9H-6V-7H-2.5ZM1.5-5L-3.5 2H-.5L-1.5 7L3.5 0H.5Z",
  weapon: "M-9 8V5Q-9-1-3.5-1L6-9L9-5.5L1 1.5Q3 4 3 8ZM-3.5 2a2 2 0 1 0 .1 0Z",
  shield: "M0-9Q4-6 8-6Q8 5 0 9.5Q-8 5-8-6Q-4-6 0-9ZM0-6V6.5Q5 3 5.5-4Q2.5-4.5 0-6Z",
  shuttle: "M0-9Q3-6 3-1L9 6V8H-9V6L-3-1Q-3-6 0-9ZM0-4a1.5 1.5 0 1 0 .1 0Z",
};

/** @param {number} seat */
export function ship(seat, heading = 0) {
  return hull(SHIP, seat, 0, heading);
}

/** @param {string} module */
export function moduleGlyph(module) {
  return svg("path", { d: MODULE_GLYPHS[module], fill: "currentColor", "fill-rule": "evenodd" });
}

/** @param {string} colour */
export function planet(colour) {
  const { fill, letter } = COLOURS[colour];
  const bands = "M-9-4.3Q0-1.5 9.5-3L9.9-1Q0 1-9.8-2ZM-9.5 3Q0 6 8.9 4.5L7.6 6.5Q0 8-8.3 5.5Z";
  return svg(
    "g",
    {},
    globe(fill, svg("path", { d: bands, fill: "#fff", opacity: 0.2 })),
    lettering(letter, 10, INK),
  );
}

/** @param {string} colour */
export function cube(colour) {
  const { fill, letter } = COLOURS[colour];
  return svg(
    "g",
    {},
    svg("path", { d: "M-9.5-6L-6-9.5H9.5V6L6 9.5H-9.5Z", fill, stroke: INK, "stroke-width": 1.2 }),
    svg("path", { d: "M-9-6L-6-9H9L6-6Z", fill: "#fff", opacity: 0.45 }),
    svg("path", { d: "M6-6L9-9V6L6 9Z", opacity: 0.3 }),
    lettering(letter, letter.length > 1 ? 10 : 12, INK, -1.6, 1.6),
  );
}

/**
 * Cubes for use beside text.
 * @param {string[]} colours
 */
export function cubes(colours) {
  const each = colours.map((colour) => icon(cube(colour), `A ${colour} cube`));
  return html("span", { class: "tp-cubes" }, each);
}

/**
 * Lays out to be counted at a glance: one large, or several smaller in a ring.
 * @param {Element[]} drawings
 */
export function cluster(drawings) {
  const { length } = drawings;
  const scale = [0, 1, 0.64, 0.58][length] ?? 1.35 / Math.sqrt(length + 3);
  const reach = length > 1 ? 12.5 - 10 * scale : 0;
  const placed = drawings.map((drawing, index) => {
    const angle = (index / length) * 2 * Math.PI + (length === 2 ? 1.2 : 0);
    return at({ x: Math.sin(angle) * reach, y: -Math.cos(angle) * reach }, scale, drawing);
  });
  return svg("g", {}, placed);
}

/** @param {number} count */
export function field(count) {
  return at(ORIGIN, count > 1 ? 0.9 : 0.7, cluster(times(count, (index) => rock(index + count, "#b58a62"))));
}

export function alien(fill = "#ff6fd8") {
  const d =
    "M0-9C7-9 9.5-4 8.5 1L10.5 8L6 5L4.5 10L2 5.5L0 10L-2 5.5L-4.5 10L-6 5L-10.5 8L-8.5 1C-9.5-4-7-9 0-9Z";
  const eyes = "M-6.5-3.5Q-1.5-3-1.2 1.5Q-6 1.5-6.5-3.5ZM6.5-3.5Q1.5-3 1.2 1.5Q6 1.5 6.5-3.5Z";
  return svg(
    "g",
    {},
    svg("path", { d, fill, stroke: INK, "stroke-linejoin": "round" }),
    svg("path", { d: eyes, fill: INK }),
  );
}

export function stray() {
  const tail = { d: "M-4-3L5-12M0 0L11-10M3 4L12-4", stroke: "#8a93ad", "stroke-linecap": "round" };
  return svg("g", {}, svg("path", tail), at({ x: -3, y: 3 }, 0.6, rock(1, "#8a93ad")));
}

/** @param {number} seat */
export function marker(seat) {
  return svg("g", {}, svg("circle", { r: 10, fill: INK }), seatMark(seat, 0, 0, 9.5));
}

export function outpost() {
  const panels = "M-15-3.5h6v7h-6ZM9-3.5h6v7h-6ZM-12-3.5v7M12-3.5v7M-15 0h30";
  return svg(
    "g",
    { stroke: "#cfd8f0", "stroke-width": 0.5 },
    svg("path", { d: panels, fill: "#2c56a8" }),
    svg("circle", { r: 6.5, fill: INK, "stroke-width": 2.6 }),
    svg("circle", {
      r: 6.5,
      fill: "none",
      stroke: "#3b6fd6",
      "stroke-width": 0.9,
      "stroke-dasharray": "1.4 2",
    }),
    svg("path", { d: "M0-6V6M-5.2-3L5.2 3M-5.2 3L5.2-3", "stroke-width": 0.8 }),
    svg("circle", { r: 2.6, fill: "#8fd6ff" }),
  );
}

/**
 * What is printed at a tile's corners.
 * @param {string[]} corners
 * @param {number} side
 * @param {number} scale
 */
export function cornerSites(corners, side, scale) {
  return corners.map((corner, index) => {
    if (corner === "space") return null;
    const drawing = asteroidsAt(corner) ? field(asteroidsAt(corner)) : planet(corner);
    return at(plot(CORNERS[index], side), scale, drawing);
  });
}

/**
 * A whole tile, small.
 * @param {{corners: string[], aliens: number, strays: number}} tile
 */
export function miniature({ corners, aliens, strays }) {
  const centre = [...times(aliens, () => alien()), ...times(strays, stray)];
  return svg(
    "g",
    {},
    svg("polygon", { points: hexPoints(8), fill: "#10172e", stroke: "#8390b8", "stroke-width": 0.4 }),
    at(ORIGIN, 0.34, cluster(centre)),
    cornerSites(corners, 7.6, 0.32),
  );
}
