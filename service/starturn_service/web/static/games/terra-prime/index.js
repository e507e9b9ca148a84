/** Terra Prime's board. */

import { html, svg } from "../../dom.js";
import { at, ORIGIN } from "../hex-art.js";
import { capitalised, counted, legend, note, standing, table, times } from "../hex-table.js";
import { hexPoints } from "../hexes.js";
import * as art from "./art.js";
import { encounters } from "./encounters.js";
import { gridOf } from "./grid.js";
import { map } from "./map.js";
import { cargoShip, earth, shops } from "./markets.js";
import { worth } from "./sectors.js";
import { optionsTo, packOf, viewOf } from "./view.js";
import { MODULES, siteName, TECHS, techName } from "./words.js";

export { panel } from "./panel.js";

/** @typedef {import("./view.js").Scene} Scene */

/** @type {Record<string, string>} */
const DOING = {
  production: "chooses what to produce",
  action: "is to act",
  rotation: "is laying a tile",
  aliens: "faces aliens",
  damage: "is taking damage",
  surplus: "must discard cargo",
};

/** @param {Scene} scene */
export function board(scene) {
  const [view, grid] = [viewOf(scene), gridOf(scene)];
  return table({
    heading: [...standing(scene, view, DOING[view.phase]), gauges(view)],
    map: map(scene, grid),
    boxes: [encounters(scene, grid), earth(scene), cargoShip(scene), shops(scene)],
    legend: key(),
  });
}

export const race = {
  label: "Score",
  /** @param {Scene} scene */
  values: (scene) => viewOf(scene).players.map(({ score }) => score),
};

/**
 * @param {Scene} scene
 * @param {string} target
 */
export function nameOf(scene, target) {
  const sector = gridOf(scene).names.get(target);
  if (sector) return capitalised(sector);
  if (packOf(scene).slots.some(({ id }) => id === target)) return `Tile ${target}`;
  if (Object.hasOwn(MODULES, target)) return MODULES[target];
  if (Object.hasOwn(TECHS, target)) return `${techName(target)}: ${TECHS[target].effect}`;
  const isSite = optionsTo(scene, "colonize").some(({ command }) => command.site === target);
  const isCube = optionsTo(scene, "discard").some(({ command }) => command.cube === target);
  if (isSite && isCube) return capitalised(`${target} planet or cube`);
  return capitalised(isSite ? siteName(target) : `${target} cube`);
}

/**
 * @param {Scene} _scene
 * @param {string} value
 */
export function wordFor(_scene, value) {
  return value === "idle_rounds" ? "Idle rounds before the end" : undefined;
}

/** @param {import("./view.js").View} view */
function gauges({ turn, ending, players }) {
  if (!turn) return html("span", { class: "hx-gauges" });
  const last = ending && ending.turns_left < players.length;
  return html(
    "span",
    { class: "hx-gauges" },
    ending && html("b", { class: "tp-ending" }, last ? "Last turns" : "The end is triggered"),
    times(turn.actions_left, () => html("span", { class: "tp-action" })),
    note(`${counted(turn.actions_left, "action")}, ${counted(turn.explores_left, "Explore")} left`),
  );
}

function key() {
  const back = svg("g", { class: "tp-green" }, svg("polygon", { class: "tp-back", points: hexPoints(11) }));
  const colony = [svg("circle", { class: "tp-colony seat-6", r: 10 }), at(ORIGIN, 0.7, art.planet("blue"))];
  return legend([
    [art.ship(6), "Ship", "flies along edges, corner to corner"],
    [back, "Unexplored:", "green, yellow, then red are richer and riskier"],
    [art.planet("green"), "Planet", "makes cubes of its colour once settled"],
    [worth(7, 0), "Leadership Points", "(LP) for settling there"],
    [colony, "Colony,", "ringed and marked by its owner"],
    [art.cube("yellow"), "Cube", "to collect, then sell or spend on tech"],
    [art.field(2), "Asteroids", "strike ships that enter; a mine makes brown"],
    [art.alien(), "Aliens", "attack ships at their tile’s corners"],
    [art.stray(), "Strays", "strike only the explorer"],
    [at(ORIGIN, 0.8, art.outpost()), "Outpost:", "sell, upgrade, scan and load markers"],
  ]);
}
