/** Planets, their rings and Ships, on the map. */

import { svg } from "../../dom.js";
import { seatMark } from "../../seats.js";
import { crown, globe, hull, label } from "./art.js";
import { CELL } from "./chart.js";
import { FIELDS, viewOf } from "./model.js";
import { callSign, counted, nameOf, titled } from "./words.js";

/** @typedef {import("./model.js").Scene} Scene */
/** @typedef {import("./model.js").Planet} Planet */
/** @typedef {import("./model.js").Ship} Ship */
/** @typedef {import("./chart.js").Chart} Chart */

/** Angles round a planet, the first of them clear of its crown and its holder's mark. */
const SLOTS = [-0.45, 0.55, 3.6, 2.6, 1.57, -1.57, 0.05, 3.1, 1.05, -1.05, 2.1, -2.1];

/** The class of a piece that lies over a block that the viewer could fly to. */
function covering(/** @type {Scene} */ scene, /** @type {string} */ block) {
  return scene.match.prompt?.options.some(({ targets }) => targets.includes(block)) ? " bn-covering" : "";
}

/** One square for each step of reach, cut off at the map's edge. */
export function rings(/** @type {Chart} */ chart, /** @type {Planet} */ planet) {
  const { x, y } = chart.centre(planet.at);
  return Array.from({ length: planet.ring }, (_, index) => {
    const reach = (index + 1.5) * CELL - 2;
    const [left, top] = [Math.max(x - reach, 0), Math.max(y - reach, 0)];
    const [width, height] = [
      Math.min(x + reach, chart.width) - left,
      Math.min(y + reach, chart.height) - top,
    ];
    const name = `bn-ring seat-${planet.controller ?? 6}${index + 1 < planet.ring ? " bn-inner" : ""}`;
    return svg("rect", { x: left, y: top, width, height, rx: 10, class: name });
  });
}

/** @type {(scene: Scene, chart: Chart, id: string, planet: Planet) => SVGElement} */
export function planetPiece(scene, chart, id, planet) {
  const { controller, regiments } = planet;
  const visited = Object.values(viewOf(scene).ships).some((ship) => ship.at === planet.at);
  const transform = `${chart.at(planet.at)} scale(${scene.phone ? 1.45 : 1.15})`;
  return svg(
    "g",
    {
      class: `bn-piece bn-${planet.standing} seat-${controller ?? 6}${covering(scene, planet.at)}`,
      "data-target": id,
      transform,
    },
    svg("title", {}, planetWords(scene, id, planet)),
    visited && svg("circle", { r: 27, class: "bn-parking" }),
    svg("circle", { r: 22, class: "bn-orbit" }),
    globe(planet.colour),
    planet.standing !== "uncolonized" && label(regiments, 0, 0, "bn-garrison"),
    controller !== null && seatMark(controller, 0, 21, 6),
    planet.root &&
      svg("g", { transform: "translate(0 -23)", class: `seat-${FIELDS.indexOf(planet.field)}` }, crown()),
  );
}

/** @type {(scene: Scene, id: string, planet: Planet) => string} */
function planetWords(scene, id, planet) {
  const holder =
    planet.controller === null ? titled(planet.standing) : `Held by ${scene.names[planet.controller]}`;
  const lines = [
    `${nameOf(scene, id)}, at ${nameOf(scene, planet.at)}`,
    planet.root && `The Root of ${scene.names[FIELDS.indexOf(planet.field)]}`,
    `${holder}, with ${counted(planet.regiments, "Regiment")}`,
    planet.new_regiments > 0 && `${planet.new_regiments} cannot move until next turn`,
    planet.ring > 0 && `Its ring reaches ${counted(planet.ring, "block")}`,
  ];
  return lines.filter(Boolean).join("\n");
}

/** Ships that share a block with each other or a planet fan out round it, so that each can be clicked. */
export function shipPieces(/** @type {Scene} */ scene, /** @type {Chart} */ chart) {
  const view = viewOf(scene);
  const ships = Object.entries(view.ships);
  return ships.map(([id, ship]) => {
    const sharing = ships.filter(([, other]) => other.at === ship.at).map(([name]) => name);
    const orbiting = Object.values(view.planets).some((planet) => planet.at === ship.at);
    const [x, y] = berth(chart, ship.at, sharing.indexOf(id), sharing.length, orbiting ? 29 : 0, scene.phone);
    const scale = (orbiting || sharing.length > 1 ? 0.8 : 1) * (scene.phone ? 1.35 : 1);
    const spent = view.phase === "conflict" && view.active === ship.owner && hindrance(ship);
    return svg(
      "g",
      {
        class: `bn-piece seat-${ship.owner}${orbiting ? "" : covering(scene, ship.at)}`,
        "data-target": id,
        transform: `translate(${x} ${y}) scale(${scale})`,
      },
      svg("title", {}, shipWords(scene, id, ship)),
      svg("circle", { r: orbiting ? 16 : 20, class: `bn-berth${view.hits.includes(id) ? " bn-hit" : ""}` }),
      shipToken(id, ship),
      (spent || ship.pulsed) && svg("path", { d: "M-19 8v11M-14 8v11", class: "bn-paused" }),
    );
  });
}

/** @type {(chart: Chart, block: string, index: number, count: number, orbit: number, phone: boolean) => number[]} */
function berth(chart, block, index, count, orbit, phone) {
  const { x, y } = chart.centre(block);
  const radius = (orbit || (count > 1 ? 8 + 3 * count : 0)) * (phone ? 1.3 : 1);
  const inward = x > chart.width / 2 ? -1 : 1;
  const angle = orbit ? SLOTS[index % SLOTS.length] : (2 * Math.PI * index) / count;
  return [x + inward * radius * Math.cos(angle), y + radius * Math.sin(angle)];
}

/** @type {(id: string, ship: Ship) => SVGElement[]} */
export function shipToken(id, ship) {
  return [
    hull(ship.owner, ship.durability < 2),
    label(ship.regiments, 0, ship.owner ? -2 : 2, "bn-crew"),
    svg("rect", { x: 4, y: -23, width: 21, height: 12, rx: 4, class: "bn-plate" }),
    label(callSign(id), 14.5, -17, "bn-call-sign"),
  ];
}

/** Why a Ship cannot move, or moves less. */
export function hindrance(/** @type {Ship} */ ship) {
  if (ship.pulsed) return "stopped by a Pulse";
  if (ship.new) return "just built";
  if (ship.hold) return `${ship.hold} by a ring`;
  return ship.regiments ? "" : "no crew";
}

/** @type {(scene: Scene, id: string, ship: Ship) => string} */
export function shipWords(scene, id, ship) {
  const lines = [
    `${nameOf(scene, id)} of ${scene.names[ship.owner]}, at ${nameOf(scene, ship.at)}`,
    `${ship.regiments} of ${ship.capacity} Regiments, Durability ${ship.durability} of 2`,
    hindrance(ship) || `${counted(ship.steps, "step")} left`,
    ship.crossings > 0 && "May step onto or off the lanes",
  ];
  return lines.filter(Boolean).join("\n");
}
