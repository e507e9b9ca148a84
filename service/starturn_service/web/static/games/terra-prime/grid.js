/** Where the slots and sectors are, what joins them, and what players call them. */

import { CORNERS, latticeOf, plot } from "../hexes.js";
import { OUTPOST, packOf } from "./view.js";

/** @typedef {import("../hexes.js").Point} Point */
/** @typedef {ReturnType<typeof gridOf>} Grid */

export const SIDE = 46;

const COMPASS = ["north", "north-east", "south-east", "south", "south-west", "north-west"];
/** The order in which the server's text picks the corner that names a sector. */
const NAMING_ORDER = [0, 3, 1, 2, 4, 5];

/** @param {import("./view.js").Slot} slot */
export function centreOf(slot) {
  return plot(latticeOf(slot), SIDE);
}

/**
 * A slot's sectors, clockwise from the top.
 * @param {import("./view.js").Slot} slot
 */
export function ringOf(slot) {
  const centre = latticeOf(slot);
  return CORNERS.map(({ x, y }) => `${centre.x + x},${centre.y + y}`);
}

/** @param {import("./view.js").Scene} scene */
export function gridOf(scene) {
  const { slots, outposts } = packOf(scene);
  const outpost = outposts.find(({ seats }) => seats.includes(scene.match.seats.length)) ?? outposts[0];
  const rings = slots.map(ringOf);
  const names = new Map([[OUTPOST, "the Outpost"]]);
  for (const corner of NAMING_ORDER) {
    rings.forEach((ring, index) => {
      if (!names.has(ring[corner])) names.set(ring[corner], `${slots[index].id} ${COMPASS[corner]}`);
    });
  }
  const edges = rings.flatMap((ring) => ring.map((sector, index) => [sector, ring[(index + 1) % 6]]));
  const steps = [...edges, ...outpost.links.map((link) => [OUTPOST, link])];
  return {
    names,
    links: outpost.links,
    /** @param {string} sector */
    place(sector) {
      const [x, y] = sector === OUTPOST ? [outpost.x, outpost.y] : sector.split(",").map(Number);
      return plot({ x, y }, SIDE);
    },
    /** @param {string} sector */
    neighbours: (sector) =>
      steps.flatMap(([one, other]) => (one === sector ? other : other === sector ? one : [])),
  };
}
