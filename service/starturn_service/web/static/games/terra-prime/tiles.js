/** The tiles: face down, being turned, or laid with their aliens. */

import { svg } from "../../dom.js";
import { seatMark } from "../../seats.js";
import { at, lettering, ORIGIN, scatter, tip } from "../hex-art.js";
import { capitalised, counted, happened, times } from "../hex-table.js";
import { hexPoints } from "../hexes.js";
import { alien, cluster, marker, miniature, stray } from "./art.js";
import { centreOf, SIDE } from "./grid.js";
import { packOf, scanOf, tileOf, viewOf } from "./view.js";
import { tileWords } from "./words.js";

/** @typedef {import("./view.js").Scene} Scene */
/** @typedef {import("./view.js").Slot} Slot */

const EDGE = hexPoints(SIDE);
const BACK = hexPoints(SIDE - 4);
const INLAY = hexPoints(SIDE - 12);
const ZONES = ["green", "yellow", "red"];

/** @param {Scene} scene */
export function tiles(scene) {
  const drawn = packOf(scene).slots.map((slot) => {
    const { x, y } = centreOf(slot);
    const spot = svg("polygon", { class: "hx-spot", points: INLAY });
    const look = Object.hasOwn(viewOf(scene).tiles, slot.id) ? "" : " tp-unexplored";
    const attributes = {
      class: `tp-${slot.zone}${look}`,
      "data-target": slot.id,
      transform: `translate(${x} ${y})`,
    };
    return svg("g", attributes, tile(scene, slot), spot);
  });
  return svg("g", {}, drawn);
}

/**
 * @param {Scene} scene
 * @param {Slot} slot
 */
function tile(scene, slot) {
  const view = viewOf(scene);
  if (Object.hasOwn(view.tiles, slot.id)) return faceUp(scene, slot, view.tiles[slot.id]);
  const found = view.turn?.discovery?.slot === slot.id && tileOf(scene, view.turn.discovery.tile);
  if (!found) return faceDown(scene, slot);
  return [
    tip(`${slot.id}, about to be laid: ${tileWords(found)}`),
    svg("polygon", { class: "tp-face tp-fresh", points: EDGE }),
    at(ORIGIN, 2.4, miniature(found)),
  ];
}

/**
 * The zone is told by one, two or three chevrons as well as by colour.
 * @param {Scene} scene
 * @param {Slot} slot
 */
function faceDown(scene, slot) {
  const seen = scanOf(scene, slot.id);
  const scanners = viewOf(scene).players.flatMap(({ scanned }, seat) =>
    scanned.includes(slot.id) ? seat : [],
  );
  const chevrons = times(ZONES.indexOf(slot.zone) + 1, (index) => `M-7 ${7 + index * 5}l7 4l7-4`).join("");
  const lines = [
    `${slot.id}: an unexplored ${slot.zone} tile`,
    ...scanners.map((seat) => `Scanned by ${scene.names[seat]}`),
    ...(seen ? [capitalised(tileWords(seen))] : []),
  ];
  return [
    tip(lines.join("\n")),
    svg("polygon", { class: "tp-lane", points: EDGE }),
    svg("polygon", { class: "tp-back", points: BACK }),
    svg("polygon", { class: "tp-inlay", points: INLAY }),
    seen ? at(ORIGIN, 1.9, miniature(seen)) : svg("path", { class: "tp-chevrons", d: chevrons }),
    seen ? label(slot, 9, 26) : label(slot, 13, -4),
    ...scanners.map((seat, index) => seatMark(seat, (index - (scanners.length - 1) / 2) * 9, -25, 4.5)),
  ];
}

/**
 * @param {Scene} scene
 * @param {Slot} slot
 * @param {import("./view.js").LaidTile} laid
 */
function faceUp(scene, slot, { tile: id, aliens, pacified_by: victor }) {
  const strays = tileOf(scene, id)?.strays ?? 0;
  const fresh = happened(scene, "tile_placed").some((event) => event.slot === slot.id);
  const lines = [
    `${slot.id}: a ${slot.zone} tile`,
    aliens && `${counted(aliens, "hostile alien")}, attacking ships at its corners`,
    victor !== null && `Its aliens were pacified by ${scene.names[victor]}`,
    strays && `${counted(strays, "stray asteroid")}, harmless now`,
  ];
  const centre = centrepiece(aliens, victor, strays);
  return [
    tip(lines.filter(Boolean).join("\n")),
    svg("polygon", { class: `tp-face${fresh ? " tp-fresh" : ""}`, points: EDGE }),
    dust(slot),
    aliens > 0 && svg("polygon", { class: "tp-menace", points: BACK }),
    centre,
    label(slot, 9.5, centre ? 22 : 0),
  ];
}

/**
 * @param {number} aliens
 * @param {number | null} victor
 * @param {number} strays
 */
function centrepiece(aliens, victor, strays) {
  const middle = { x: 0, y: -3 };
  if (aliens) return at(middle, aliens > 1 ? 1.6 : 1.3, cluster(times(aliens, () => alien())));
  if (victor !== null) return at(middle, 1.1, alien("#59628a"), at({ x: 8, y: 5 }, 0.7, marker(victor)));
  return strays ? at(middle, 1, cluster(times(strays, stray))) : null;
}

/** @param {Slot} slot */
function dust({ q, r }) {
  const specks = times(9, (index) => {
    const seed = q * 57 + r * 131 + index;
    return `M${(scatter(seed) * 60 - 30) | 0} ${(scatter(seed + 0.4) * 56 - 28) | 0}h.01`;
  });
  return svg("path", { class: "hx-stars", d: specks.join(""), "stroke-width": 1.2 });
}

/**
 * @param {Slot} slot
 * @param {number} size
 * @param {number} y
 */
function label({ id }, size, y) {
  return lettering(id, Math.min(size, 70 / id.length), "currentColor", 0, y);
}
