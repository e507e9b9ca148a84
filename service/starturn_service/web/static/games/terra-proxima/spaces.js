/** The hexes of the map and what is printed on them. */

import { svg } from "../../dom.js";
import { at, INK, lettering, ORIGIN, tip } from "../hex-art.js";
import { hexPoints, latticeOf, plot } from "../hexes.js";
import { asteroids, body, gas, gasPaints, launchPad, terraProxima, wormhole } from "./art.js";
import { MATERIALS } from "./materials.js";
import { packOf, pieceName, viewOf } from "./view.js";

/** @typedef {import("./view.js").Scene} Scene */
/** @typedef {import("./view.js").Space} Space */

export const SIDE = 24;

const HEX = hexPoints(SIDE - 0.7);
const SPOT = hexPoints(SIDE - 2);
const KNOWN_TINTS = new Map([
  ["violet", "#b583ff"],
  ["amber", "#ffb83d"],
]);
const SPARE_TINTS = ["#5fe0d0", "#ff7d9c", "#a4e05f", "#6fa8ff", "#f0f0f0"];

/** @param {Space} space */
export function centreOf(space) {
  return plot(latticeOf(space), SIDE);
}

/**
 * The floor, the scenery and the hit areas are three layers, since scenery spills over a hex's edge.
 * @param {Scene} scene
 */
export function spaceLayers(scene) {
  const { spaces } = packOf(scene);
  const colours = [...new Set(spaces.flatMap(({ colour }) => colour ?? []))];
  const floor = spaces.map((space) =>
    svg("polygon", { class: `tx-${space.zone}`, points: HEX, transform: shift(space) }),
  );
  const held = Object.values(viewOf(scene).pieces).map(({ owner, space: id }) => {
    const space = spaces.find((each) => each.id === id);
    return space && svg("polygon", { class: `tx-held seat-${owner}`, points: HEX, transform: shift(space) });
  });
  const backToFront = spaces.toSorted(
    (one, other) => Number(other.terrain === "obstacle") - Number(one.terrain === "obstacle"),
  );
  const scenery = backToFront.map((space) => {
    const drawing = sceneryOf(scene, space, colours);
    return drawing && at(centreOf(space), 1, drawing);
  });
  const spots = spaces.map((space) =>
    svg(
      "g",
      { "data-target": space.id, transform: shift(space) },
      tip(describe(scene, space)),
      svg("polygon", { class: "hx-spot", points: SPOT }),
    ),
  );
  return [
    svg("g", { class: "tx-floor" }, floor, held),
    svg("g", {}, gasPaints(), scenery),
    svg("g", {}, spots),
  ];
}

/** @param {Space} space */
function shift(space) {
  const { x, y } = centreOf(space);
  return `translate(${x} ${y})`;
}

/**
 * @param {Scene} scene
 * @param {Space} space
 * @param {string[]} colours
 */
function sceneryOf(scene, space, colours) {
  const { material, colour, terrain, zone, q, r } = space;
  if (material) return producer(material, space.numbers ?? [], viewOf(scene).turn.roll ?? []);
  if (colour) {
    const index = colours.indexOf(colour);
    const tint = KNOWN_TINTS.get(colour) ?? SPARE_TINTS[index % SPARE_TINTS.length];
    return at(ORIGIN, 1.7, wormhole(tint, 3 + 2 * (index % 4)));
  }
  if (terrain === "pad") return at(ORIGIN, 1.65, launchPad("ABCDEF"[packOf(scene).pads.indexOf(space.id)]));
  if (terrain === "terra_proxima") return at(ORIGIN, 2.6, terraProxima());
  if (zone === "belt") return at(ORIGIN, 2, asteroids(q * 31 + r));
  return zone === "nebula" ? at(ORIGIN, 2.1, gas(q * 31 + r)) : null;
}

/**
 * A body and its numbers, of which those just rolled are lit.
 * @param {string} material
 * @param {number[]} numbers
 * @param {number[]} roll
 */
function producer(material, numbers, roll) {
  const pitch = Math.min(13.5, 44 / numbers.length);
  const chips = numbers.map((number, index) => {
    const rolled = roll.includes(number);
    return at(
      { x: (index - (numbers.length - 1) / 2) * pitch, y: 15 },
      (rolled ? 1.15 : 1) * (pitch / 13.5),
      svg("circle", { r: 7.4, fill: rolled ? "#fff6d8" : "#10162b", stroke: rolled ? INK : "#8390b8" }),
      lettering(number, 11.5, rolled ? INK : "#fff"),
    );
  });
  const paying = numbers.some((number) => roll.includes(number));
  const glow =
    paying && svg("circle", { class: "tx-paying", cy: -2, r: 21, fill: MATERIALS[material].colour });
  return svg("g", {}, glow, at({ x: 0, y: -2 }, 1.6, body(material)), chips);
}

/**
 * @param {Scene} scene
 * @param {Space} space
 */
function describe(scene, space) {
  const { name, material, numbers, colour, zone } = space;
  const here = Object.entries(viewOf(scene).pieces).filter(([, piece]) => piece.space === space.id);
  return [
    name,
    material && `Yields ${MATERIALS[material].name} on a ${numbers?.join(" or ")}`,
    colour && `Joined to every ${colour} wormhole`,
    zone === "belt" && "A Cruiser crosses with 1 Research Token",
    zone === "nebula" && "A Cruiser crosses with 3 Research Tokens",
    zone === "centre" && "Land with 7 Research Tokens and the Repair to win",
    ...here.map(([id, { owner }]) => `${scene.names[owner]}’s ${pieceName(id)}`),
  ]
    .filter(Boolean)
    .join("\n");
}
