/** The parts of Terra Prime's view and pack that are drawn. docs/games/terra-prime.md explains them. */

/** @typedef {import("../../scene.js").Scene} Scene */
/** @typedef {Record<string, number>} Counts */
/** @typedef {{id: string, q: number, r: number, zone: string}} Slot */
/** @typedef {{id: string, corners: string[], aliens: number, strays: number}} Tile */
/** @typedef {{tile: string, corners: string[], aliens: number, pacified_by: number | null}} LaidTile */
/** @typedef {{planets: string[], asteroids: number, points: number}} Sector */
/** @typedef {{owner: number, site: string, produces: string, sells: string | null, stocked: boolean}} Colony */
/** @typedef {{kind: string, slot: string | null, dice: number}} Hazard */
/**
 * @typedef {{sector: string, cargo: string[], markers: number, modules: string[], techs: string[]}} Ship
 * @typedef {{actions: number, capacity: number, marker_capacity: number, weapon_dice: number, hits_on: number,
 *   shield_dice: number, cancels_on: number, fitted: Counts, limits: Counts}} Abilities
 * @typedef {{ship: Ship, abilities: Abilities, reserve: number, credits: number, leadership: number,
 *   score: number, scanned: string[]}} Player
 * @typedef {{actions_left: number, explores_left: number, hazards: Hazard[], foes: string[], hits: number,
 *   discovery: {slot: string, tile: string, to: string} | null}} Turn
 * @typedef {{round: number, active: number | null, phase: string, players: Player[],
 *   tiles: Record<string, LaidTile>, sectors: Record<string, Sector>, colonies: Record<string, Colony>,
 *   earth: Counts, prices: Counts, supply: Counts, stock: Counts, turn: Turn | null, idle_rounds: number,
 *   cargo_ship: {capacity: number, cubes: string[], away: boolean},
 *   ending: {trigger: string, seat: number, turns_left: number} | null}} View
 * @typedef {{slots: Slot[], tiles: Tile[],
 *   outposts: {seats: number[], x: number, y: number, links: string[]}[],
 *   tracks: {colour: string, prices: number[]}[], techs: {tech: string, cost: string[]}[],
 *   shops: {planet: string, module: string}[]}} Pack
 */

export const OUTPOST = "outpost";

/** @param {Scene} scene */
export function viewOf(scene) {
  return /** @type {View} */ (scene.match.view.public);
}

/** @param {Scene} scene */
export function packOf(scene) {
  return /** @type {Pack} */ (scene.content);
}

/**
 * @param {Scene} scene
 * @param {string | undefined} id
 */
export function tileOf(scene, id) {
  return packOf(scene).tiles.find((tile) => tile.id === id);
}

/**
 * The face-down tile in a slot, if the viewer has seen it.
 * @param {Scene} scene
 * @param {string} slot
 */
export function scanOf(scene, slot) {
  const seen = scene.match.view.private.find((own) => own && Object.hasOwn(own.scans, slot));
  return seen ? tileOf(scene, seen.scans[slot]) : undefined;
}
