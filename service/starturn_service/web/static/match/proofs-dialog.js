/** What the Proofs button shows: each seat's signatures, and the notaries. docs/audit.md limits its claims. */

import { html } from "../dom.js";
import { nameTag, playerName, seatNames } from "../names.js";
import { whyUnsigned } from "../signing-key.js";
import { hasEnded } from "../starturn.js";
import { aside } from "../widgets.js";
import { counted, duration, tagOf } from "../words.js";
import { LAPSES } from "./proof-words.js";

/** @typedef {import("../scene.js").Match} Match */

/**
 * @param {Match} match
 * @param {string | null} ownKey This browser's.
 */
export function proofsOf(match, ownKey) {
  const names = seatNames(match.seats);
  const seats = match.seats.map(
    ({ player, bot }, seat) =>
      (player || bot) && item(nameTag(names, seat), seatInWords(match, seat), match.seat_keys?.[seat]?.lapse),
  );
  return [
    html("h3", {}, "Moves"),
    aside(
      "A signature shows that a move came from the seat's key. Any other move rests on the word of the server's operator.",
      match.require_signatures && " This match refuses unsigned commands.",
    ),
    html("ul", { class: "proof-list" }, seats),
    match.seat !== null && html("p", {}, ownKeyInWords(match, match.seat, ownKey)),
    html("h3", {}, "Dice"),
    ...(match.guard
      ? notaries(match, match.guard)
      : [html("p", {}, "This match has no notaries, so the operator could know every roll in advance.")]),
    html("h3", {}, "What this rests on"),
    aside(
      "All of this is the server's own report, on a page that the server sent. Once the match has ended, " +
        "its export can be checked with your own copy of Starturn. Even that cannot show who holds a key, " +
        "or that the operator kept cards secret.",
    ),
  ];
}

/** @type {(who: Element, words: string, isDoubtful: unknown) => HTMLElement} */
const item = (who, words, isDoubtful) =>
  html("li", { "data-doubt": Boolean(isDoubtful) }, who, " ", html("span", {}, words));

/** @type {(match: Match, seat: number) => string} */
function seatInWords({ seats, seat_keys }, seat) {
  const key = seat_keys?.[seat];
  if (!seats[seat].player) return "A bot, which the server plays.";
  if (!key) return "No key, so its moves are not signed.";
  return key.lapse ? `First gap at move ${key.lapse.seq}: ${LAPSES[key.lapse.reason]}.` : "Signed.";
}

/** @type {(match: Match, seat: number, ownKey: string | null) => string} */
function ownKeyInWords(match, seat, ownKey) {
  const key = match.seat_keys?.[seat];
  if (!ownKey) return whyUnsigned() ?? "";
  if (!key) return "Your seat has no key.";
  if (key.public_key === ownKey) return "Your seat's key is this browser's.";
  const next = hasEnded(match) ? "" : " Your next move here replaces it, which the table will see.";
  return (
    `Your seat's key, logged at move ${key.since}, is not this browser's. Unless you used another device ` +
    `or program, or cleared this browser's data, someone else has acted as you.${next}`
  );
}

/** @type {(match: Match, guard: import("../starturn.js").Guard) => HTMLElement[]} */
function notaries(match, { notaries, draws, unguarded, request }) {
  const made = draws - Number(request !== null && request.number === draws);
  const items = notaries.map(({ player, public_key, joined, drops }) => {
    const presence = joined ? "Present" : public_key ? "Absent" : "Has not joined";
    const state = !hasEnded(match) ? presence : public_key ? "Took part" : "Never joined";
    const words = drops ? `${state}. Dropped ${counted(drops, "time")}.` : `${state}.`;
    const who = html("span", {}, html("bdi", {}, playerName(player)), " ", html("small", {}, tagOf(player)));
    return item(who, words, drops);
  });
  const doubt = `Unguarded: ${unguarded} of ${counted(made, "draw")}. A notary was dropped, or none answered, so the operator could have foreseen or chosen the result.`;
  return [
    aside(
      "Each notary adds a secret value to every roll and shuffle. If one of them is honest and none is dropped, nobody can foresee it. ",
      `A notary that is silent for ${duration(match.notary_seconds ?? 0)} is dropped until it returns.`,
    ),
    html("ul", { class: "proof-list" }, items),
    html(
      "p",
      { "data-doubt": unguarded > 0 },
      unguarded ? doubt : made ? `${counted(made, "draw")}, all guarded.` : "Nothing has been drawn yet.",
    ),
  ];
}
