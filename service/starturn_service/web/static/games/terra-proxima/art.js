/** Terra Proxima's pieces and scenery, each about 20 units across. */

import { svg } from "../../dom.js";
import { at, globe, hull, INK, lettering, ORIGIN, rock, scatter } from "../hex-art.js";
import { times } from "../hex-table.js";
import { glyph, LUNAR, MATERIALS } from "./materials.js";

const CRUISER =
  "M0-12C3-9 4.6-6 4.6-1L7 1V-3L9.5 1V10L4.6 7L3 9.5H-3L-4.6 7L-9.5 10V1L-7-3V1L-4.6-1C-4.6-6-3-9 0-12Z";
const SCOUT = "M0-9Q3.5-6 4.5-1L9 5V8L0 6L-9 8V5L-4.5-1Q-3.5-6 0-9Z";
const BASE = "M-9.5 8V3.5H-7.5A7.5 8 0 0 1-.8-4.7V-9H4.5L.8-6.5V-4.7A7.5 8 0 0 1 7.5 3.5H9.5V8Z";

/**
 * @param {string} kind
 * @param {number} seat
 */
export function piece(kind, seat) {
  if (kind === "base") return hull(BASE, seat, 2.2);
  return hull(kind === "scout" ? SCOUT : CRUISER, seat, 1.2);
}

/**
 * A cratered Moon or a ringed Planet. Both are dusky, so that the brightest things on the map are the pieces.
 * @param {string} material
 */
export function body(material) {
  const { colour } = MATERIALS[material];
  const emblem = at({ x: 0, y: -1 }, 0.64, glyph(material, "#fff"));
  const dusk = svg("circle", { r: 9.4, fill: INK, opacity: 0.46 });
  if (LUNAR.includes(material)) {
    const d = "M-7.5 1a1.6 1.6 0 1 0 .1 0ZM6-6.5a1.4 1.4 0 1 0 .1 0ZM7 1a1.1 1.1 0 1 0 .1 0Z";
    return at(ORIGIN, 0.95, globe(colour, dusk, svg("path", { d, opacity: 0.3 })), emblem);
  }
  const ring = { rx: 14, ry: 4.2, transform: "rotate(-24)", fill: "none", "stroke-width": 1.2, opacity: 0.7 };
  return svg("g", {}, svg("ellipse", { ...ring, stroke: colour }), globe(colour, dusk), emblem);
}

export function terraProxima() {
  const land =
    "M-7-5Q-4-9 0-8Q2-6-1-4.5Q-1-1-4-1.5Q-4 2-6.5 0Q-9-2-7-5Z" +
    "M2-1Q5-4 8-2Q9.5 2 6.5 4Q6 8 3 7Q3.5 4 1 3Q0 1 2-1ZM-5 5Q-2 3.5-1.5 6.5Q-3 8.5-5 5Z";
  const clouds = { d: "M1-6H5M-8 2.5H-2M-1-2.5H3M0 8H2", "stroke-linecap": "round", opacity: 0.75 };
  return globe(
    "#3c9cf0",
    svg("path", { d: land, fill: "#69d68b" }),
    svg("path", { ...clouds, stroke: "#fff" }),
  );
}

/**
 * Wormholes of one colour also share a number of arms.
 * @param {string} colour
 * @param {number} arms
 */
export function wormhole(colour, arms) {
  const swirl = times(arms, (arm) =>
    svg("path", { d: "M0-2.5C6-4 9 2 5 8.5C6.5 2 4-1 0-.5Z", transform: `rotate(${(arm * 360) / arms})` }),
  );
  const glow = svg("circle", { r: 10, opacity: 0.18 });
  return svg("g", { fill: colour }, glow, swirl, svg("circle", { r: 2.4, fill: "#000" }));
}

/** @param {string} letter */
export function launchPad(letter) {
  const rim = {
    r: 8.6,
    fill: "none",
    stroke: "#d9c06a",
    "stroke-width": 1.8,
    "stroke-dasharray": "3.38 3.38",
  };
  const deck = svg("circle", { r: 10.4, fill: "#39435f", stroke: INK });
  return svg("g", {}, deck, svg("circle", rim), lettering(letter, 9, "#dfe5f5"));
}

/** @param {number} seed */
export function asteroids(seed) {
  const rocks = times(4, (index) => {
    const angle = index * 1.7 + seed;
    const reach = 3.5 + 4.5 * scatter(seed + index);
    const place = { x: Math.cos(angle) * reach, y: Math.sin(angle) * reach };
    return at(place, 0.36 - index * 0.07, rock(index + Math.abs(seed), index % 2 ? "#75655a" : "#8f7b68"));
  });
  return svg("g", {}, rocks);
}

const GASES = ["#7b45d6", "#d455b8", "#6f8bff"];

/** The gradients that `gas` is painted with. */
export function gasPaints() {
  const paints = GASES.map((colour, index) =>
    svg(
      "radialGradient",
      { id: `tx-gas-${index}` },
      svg("stop", { "stop-color": colour, "stop-opacity": 0.5 }),
      svg("stop", { "stop-color": colour, "stop-opacity": 0, offset: 1 }),
    ),
  );
  return svg("defs", {}, paints);
}

/** @param {number} seed */
export function gas(seed) {
  const puffs = GASES.map((_, index) =>
    svg("circle", {
      cx: scatter(seed + index) * 10 - 5,
      cy: scatter(seed + index + 0.3) * 10 - 5,
      r: 17 - index * 4,
      fill: `url(#tx-gas-${index})`,
    }),
  );
  return svg("g", {}, puffs);
}

export function researchToken() {
  const flask = "M-2.6-6H2.6V-4.6H1.6V-1.5L5 4.5Q5.5 6 4 6H-4Q-5.5 6-5 4.5L-1.6-1.5V-4.6H-2.6Z";
  return svg("g", { class: "tx-token" }, svg("circle", { r: 10 }), svg("path", { d: flask }));
}

export function empToken() {
  const bolt = svg("path", { d: "M2-8L-5 1.5H-.5L-2 8L5-1.5H.5Z" });
  return svg("g", { class: "tx-token tx-emp" }, svg("circle", { r: 10 }), bolt);
}

/** The sign of a paid Repair. */
export function spanner() {
  const d =
    "M4-9A5.5 5.5 0 0 0-1.3-2L-8.5 5A2.4 2.4 0 0 0-5 8.5L2 1.3A5.5 5.5 0 0 0 9-4L5.5-1.5L2-2L1.5-5.5Z";
  return svg("path", { class: "tx-spanner", d });
}
