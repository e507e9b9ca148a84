/** Who sits where, by name. */

import { html } from "./dom.js";
import { seatBadge, shapeName } from "./seats.js";
import { api } from "./session.js";
import * as client from "./starturn.js";

/** @typedef {import("./scene.js").Occupant} Occupant */

const PER_LOOKUP = 100;

/** @type {Map<string, string>} The pages draw without waiting, so they cannot use the client's cache. */
const known = new Map();
/** @type {Set<string>} */
const erased = new Set();
let reword = (/** @type {string} */ text) => text;

/** @param {(text: string) => string} rewrite A board's own words for the server's, on this page. */
export function rewordWith(rewrite) {
  reword = rewrite;
}

/**
 * Fetches the names that are not known yet.
 * @param {(string | null | undefined)[]} players
 * @param {{again?: boolean}} [options] With `again`, it fetches the known ones too.
 */
export async function learnNames(players, { again = false } = {}) {
  const wanted = [...new Set(players)].flatMap((id) => (id && (again || !known.has(id)) ? [id] : []));
  for (let from = 0; from < wanted.length; from += PER_LOOKUP) {
    const ids = wanted.slice(from, from + PER_LOOKUP);
    const found = await api.listPlayers({ ids });
    for (const id of ids) known.set(id, "A former player");
    for (const player of found.items) {
      known.set(player.id, player.name);
      if (player.erased) erased.add(player.id);
    }
  }
}

/** @param {{seats: Occupant[]}[]} matches */
export function playersIn(matches) {
  return matches.flatMap(({ seats }) => seats.flatMap(({ player }) => player ?? []));
}

/** @param {string} player */
export function playerName(player) {
  return client.isolated(known.get(player) ?? "A player");
}

/** @param {string} player One whose name has been fetched. */
export function isErased(player) {
  return erased.has(player);
}

/**
 * The pages never show the API's seat numbers, so namesakes are told apart by their shapes.
 * @param {Occupant[]} seats
 */
export function seatNames(seats) {
  const bots = client.seatNames(seats, known);
  const plain = seats.map(({ player, bot }, seat) => (player ? playerName(player) : bot ? bots[seat] : null));
  return plain.map((name, seat) => {
    if (name === null) return "Free seat";
    return plain.indexOf(name) === plain.lastIndexOf(name) ? name : `${name} (${shapeName(seat)})`;
  });
}

/**
 * @param {string[]} names
 * @param {number} seat
 */
export function nameTag(names, seat) {
  return html("span", { class: `name-tag seat-${seat}` }, seatBadge(seat), html("bdi", {}, names[seat]));
}

/**
 * The server's sentence, with a name tag wherever it numbers a seat.
 * @param {string} text
 * @param {string[]} names
 */
export function withNames(text, names) {
  const pieces = client.splitAtSeats(reword(text), names.length);
  return pieces.map((piece) => (typeof piece === "number" ? nameTag(names, piece) : piece));
}

/**
 * The same as plain text.
 * @param {string} text
 * @param {string[]} names
 */
export function namedText(text, names) {
  return client.withNames(reword(text), names);
}
