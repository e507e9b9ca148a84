/** The ways in which the viewer may lay a revealed tile. */

import { html, svg } from "../../dom.js";
import { at, icon } from "../hex-art.js";
import { optionsTo } from "../hex-table.js";
import { cornerSites, miniature } from "./art.js";
import { centreOf, ringOf, SIDE } from "./grid.js";
import { OUTPOST, packOf, tileOf, viewOf } from "./view.js";
import { asteroidsAt } from "./words.js";

/** @typedef {import("./view.js").Scene} Scene */
/** @typedef {import("./grid.js").Grid} Grid */

/**
 * Each option's tile as it would lie, without any planet that would be too near another (TP-80).
 * @param {Scene} scene
 * @param {Grid} grid
 */
export function lies(scene, grid) {
  const { turn, sectors } = viewOf(scene);
  const slot = packOf(scene).slots.find(({ id }) => id === turn?.discovery?.slot);
  const tile = tileOf(scene, turn?.discovery?.tile);
  if (!slot || !tile) return [];
  const crowded = ringOf(slot).map((sector) =>
    grid.neighbours(sector).some((near) => near === OUTPOST || sectors[near]?.planets.length),
  );
  return optionsTo(scene, "place_tile").map(({ command: { rotation }, targets: [target] }) => {
    const turned = tile.corners.map((_, index) => tile.corners[(index + 6 - rotation) % 6]);
    const corners = turned.map((corner, index) =>
      crowded[index] && !asteroidsAt(corner) ? "space" : corner,
    );
    return { slot, target, rotation, tile: { ...tile, corners } };
  });
}

/**
 * On the map, each choice is the tile's first corner. Pointing at it shows the rest.
 * @param {Scene} scene
 * @param {Grid} grid
 */
export function ghosts(scene, grid) {
  return lies(scene, grid).flatMap(({ slot, target, rotation, tile }) => {
    const first = tile.corners.map((corner, index) => (index === rotation ? corner : "space"));
    const { x, y } = grid.place(target);
    const spot = svg("circle", { class: "hx-spot", cx: x, cy: y, r: 22 });
    return [
      svg(
        "g",
        { class: "tp-ghost", "data-target": target },
        spot,
        at(centreOf(slot), 1, cornerSites(first, SIDE, 1.1)),
      ),
      svg("g", { class: "tp-preview" }, at(centreOf(slot), 1, cornerSites(tile.corners, SIDE, 1.4))),
    ];
  });
}

/**
 * Beside the map, each choice is the whole tile.
 * @param {Scene} scene
 * @param {Grid} grid
 */
export function choices(scene, grid) {
  return lies(scene, grid).map(({ target, tile }) =>
    html("span", { class: "tp-choice", "data-target": target }, icon(miniature(tile))),
  );
}
