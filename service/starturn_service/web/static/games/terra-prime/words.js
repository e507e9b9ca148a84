/** Terra Prime's words for modules, tech, sites and hazards. */

import { capitalised, counted } from "../hex-table.js";

/** @type {Record<string, string>} */
export const MODULES = {
  cargo_hold: "Cargo Hold",
  fuel_cell: "Fuel Cell",
  weapon: "Weapon",
  shield: "Shield",
  shuttle: "Shuttle",
};

/** @type {Record<string, {short: string, effect: string}>} */
export const TECHS = {
  cargo_1: { short: "Max 4", effect: "up to 4 Cargo Holds" },
  cargo_2a: { short: "Shuttle", effect: "a Shuttle, instead of the Cryo Chamber" },
  cargo_2b: { short: "Cryo", effect: "a Cryo Chamber for 3 markers, instead of the Shuttle" },
  fuel_1: { short: "Max 4", effect: "up to 4 Fuel Cells" },
  fuel_2: { short: "+Explore", effect: "a second Explore each turn" },
  fuel_3: { short: "+Action", effect: "one more action each turn" },
  weapons_1: { short: "Max 4", effect: "up to 4 Weapons" },
  weapons_2: { short: "+1 die", effect: "one more weapon die" },
  weapons_3: { short: "Hit 3+", effect: "weapons hit on 3+" },
  shields_1: { short: "Max 4", effect: "up to 4 Shields" },
  shields_2: { short: "+1 die", effect: "one more shield die" },
  shields_3: { short: "Block 4+", effect: "shields cancel on 4+" },
};

/** @param {string} tech */
export function techName(tech) {
  return capitalised(tech.replace("_", " "));
}

/** @param {string} site */
export function siteName(site) {
  return site === "field" ? "asteroid field" : `${site} planet`;
}

/**
 * The asteroids at a tile's corner.
 * @param {string} corner
 */
export function asteroidsAt(corner) {
  return corner.startsWith("field") ? Number(corner.slice(-1)) : 0;
}

/** @param {import("./view.js").Tile} tile */
export function tileWords({ corners, aliens, strays }) {
  const sites = corners
    .filter((corner) => corner !== "space")
    .map((corner) => (asteroidsAt(corner) ? `field of ${asteroidsAt(corner)}` : siteName(corner)));
  const centre = [aliens && counted(aliens, "alien"), strays && counted(strays, "stray asteroid")];
  return [...sites, ...centre].filter(Boolean).join(", ") || "deep space";
}

/** @param {import("./view.js").Hazard} hazard */
export function hazardWords({ kind, slot, dice }) {
  if (kind.endsWith("aliens")) return `${counted(dice, "alien")} on ${slot}`;
  return counted(dice, kind === "strays" ? "stray asteroid" : "asteroid");
}
