/** The sectors at the tiles' corners: planets, fields, colonies and the Outpost. */

import { svg } from "../../dom.js";
import { at, INK, lettering, ORIGIN, tip } from "../hex-art.js";
import { capitalised, counted, optionsTo } from "../hex-table.js";
import { cluster, cube, field, marker, outpost, planet } from "./art.js";
import { OUTPOST, viewOf } from "./view.js";
import { MODULES, siteName } from "./words.js";

/** @typedef {import("./view.js").Scene} Scene */
/** @typedef {import("./view.js").Sector} Sector */
/** @typedef {import("./view.js").Colony} Colony */
/** @typedef {import("./grid.js").Grid} Grid */

/**
 * @param {Scene} scene
 * @param {Grid} grid
 */
export function sectors(scene, grid) {
  const drawn = [...grid.names].map(([id, name]) => {
    const { x, y } = grid.place(id);
    return svg(
      "g",
      { "data-target": id, transform: `translate(${x} ${y})` },
      tip([capitalised(name), ...facts(scene, id)].join("\n")),
      svg("circle", { class: "hx-spot", r: id === OUTPOST ? 30 : 22 }),
      contents(scene, id),
    );
  });
  return svg("g", {}, drawn);
}

/**
 * @param {Scene} scene
 * @param {string} id
 */
function contents(scene, id) {
  if (id === OUTPOST) return [at(ORIGIN, 2.7, outpost()), lettering("OUTPOST", 10, "#cfd8f0", 0, -31)];
  const view = viewOf(scene);
  const [sector, colony] = [view.sectors[id], view.colonies[id]];
  if (!sector) return [svg("circle", { class: "tp-waypoint", r: 2.6 })];
  if (colony) return settlement(scene, id, sector, colony);
  const sites = sitesOf(sector).map(([site, drawing]) => svg("g", {}, drawing, within(scene, id, site, 11)));
  const plate = sites.length > 1 && svg("circle", { class: "tp-system", r: 20 });
  return [
    plate,
    at(ORIGIN, sites.length > 1 ? 1.55 : 1.4, cluster(sites)),
    sector.points > 0 && worth(sector.points),
  ];
}

/**
 * The hit area of a planet or cube, which shows only once its sector is picked. Before that, its colour would
 * be taken for a cube aboard, and a click would discard one.
 * @param {Scene} scene
 * @param {string} sector
 * @param {string} target
 * @param {number} radius
 */
function within(scene, sector, target, radius) {
  const open = optionsTo(scene, "colonize", "collect").some(({ targets }) => targets[0] === sector);
  return (
    open &&
    svg("g", { class: "tp-within", "data-target": target }, svg("circle", { class: "hx-spot", r: radius }))
  );
}

/**
 * @param {Sector} sector
 * @returns {[string, Element][]}
 */
function sitesOf({ planets, asteroids }) {
  const sites = [...planets, ...(asteroids ? ["field"] : [])];
  return sites.map((site) => [site, site === "field" ? field(asteroids) : planet(site)]);
}

/**
 * What a marker would score.
 * @param {number} points
 */
export function worth(points, y = 17) {
  const plate = svg("rect", { x: -9, y: -6.5, width: 18, height: 13, rx: 6.5, fill: "#f5f1e6", stroke: INK });
  return at({ x: 0, y }, 1, plate, lettering(points, 10, INK));
}

/**
 * The chosen site in its owner's ring, with the sector's other sites as its satellites.
 * @param {Scene} scene
 * @param {string} id
 * @param {Sector} sector
 * @param {Colony} colony
 */
function settlement(scene, id, sector, { owner, site, produces, stocked }) {
  const sites = sitesOf(sector);
  const [[, chosen]] = sites.splice(
    sites.findIndex(([each]) => each === site),
    1,
  );
  return [
    svg("circle", { class: `tp-colony seat-${owner}`, r: 16.5 }),
    at(ORIGIN, 1.2, chosen),
    ...sites.map(([, other], index) => at({ x: 15 + index * 4, y: -13 + index * 10 }, 0.62, other)),
    at({ x: -13, y: 12 }, 0.92, marker(owner)),
    stocked && at({ x: 13, y: 13 }, 0.8, cube(produces), within(scene, id, produces, 15)),
  ];
}

/**
 * @param {Scene} scene
 * @param {string} id
 */
function facts(scene, id) {
  const view = viewOf(scene);
  const [sector, colony] = [view.sectors[id], view.colonies[id]];
  const lines = [
    id === OUTPOST && "Deliver, upgrade, refill, scan and buy Weapons here",
    sector?.planets.length && capitalised(sector.planets.map(siteName).join(", ")),
    sector?.asteroids && `${counted(sector.asteroids, "asteroid")}, striking ships that enter`,
    sector && !colony && `A marker here scores ${sector.points} LP`,
    colony && `${scene.names[colony.owner]}’s ${colony.site === "field" ? "mine" : "colony"}`,
    colony && `Makes ${colony.produces} cubes${colony.stocked ? "; one is waiting" : ""}`,
    colony?.sells && `Sells ${MODULES[colony.sells]}s`,
    ...view.players.map(({ ship }, seat) => ship.sector === id && `${scene.names[seat]}’s ship`),
  ];
  return lines.filter(Boolean);
}
