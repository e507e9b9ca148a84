/** What the last entry did on one console. */

import { eventsOf, viewOf } from "./model.js";

/** @typedef {import("./model.js").Scene} Scene */

const PAYING = ["card_activated", "resources_gained", "ongoing_applied"];
const STIRRED = ["ability_used", "charge_placed", "card_activated", "ongoing_applied"];
const PLACED = ["card_stationed", "card_deployed", "upgrade_bought", "cards_swapped"];

/** How each of a seat's cards is to be drawn. Every seat has its own starters, so only the viewer's are targets. */
export function looks(/** @type {Scene} */ scene, /** @type {number} */ seat) {
  const { charges } = viewOf(scene).players[seat];
  const named = (/** @type {string[]} */ types) =>
    new Set(eventsOf(scene, seat, ...types).flatMap((event) => [event.card, event.other]));
  const [stirred, placed] = [named(STIRRED), named(PLACED)];
  return (/** @type {string} */ id) => ({
    target: seat === scene.match.seat,
    charges: Object.hasOwn(charges, id) ? charges[id] : 0,
    news: placed.has(id) ? "new" : stirred.has(id) ? "paid" : "",
  });
}

/** @type {(scene: Scene, seat: number) => Record<string, number>} */
export function gains(scene, seat) {
  /** @type {Record<string, number>} */
  const totals = {};
  for (const { gained } of eventsOf(scene, seat, ...PAYING)) {
    for (const [resource, count] of Object.entries(gained))
      totals[resource] = (totals[resource] ?? 0) + count;
  }
  return totals;
}

/** The sectors that have just paid, and those that the dice before the seat point at. */
export function sectorMarks(/** @type {Scene} */ scene, /** @type {number} */ seat) {
  const { roll } = viewOf(scene).players[seat];
  /** @type {Map<number, string>} */
  const marks = new Map();
  if (roll) {
    const sum = roll.take === "separate" ? [] : [roll.dice[0] + roll.dice[1] + roll.shift];
    for (const sector of [...sum, ...(roll.take === "sum" ? [] : roll.dice)]) marks.set(sector, "sb-rolled");
  }
  for (const { sector } of eventsOf(scene, seat, "sector_activated", "arrow_followed"))
    marks.set(sector, "sb-hit");
  return marks;
}
