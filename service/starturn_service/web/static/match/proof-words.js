/** What a match's document says of its keys and notaries, in sentences. They number seats for `withNames`. */

import { playerName } from "../names.js";

/** @typedef {import("../scene.js").Match} Match */
/** @typedef {import("../starturn.js").Lapse} Lapse */

/** @type {Record<Lapse["reason"], string>} */
export const LAPSES = {
  unsigned: "a command came with no signature",
  key_change:
    "the seat took a new key that its old one did not vouch for. That is what a second device does, " +
    "but the server's operator could do it too",
  late_key: "the seat got its first key, so what it did before is not signed",
  clock: "time ran out, and the clock acted for the seat",
  stand_in: "a bot moved for the seat",
  operator: "the server took the player out of the match",
};

/** The other lapses have events of their own. @type {Partial<Record<Lapse["reason"], string>>} */
const IN_THE_LOG = {
  unsigned: "acts with no signature",
  key_change: "signs with a new key, as from another device",
};

/** @param {Match} match */
export const lapsesOf = ({ seat_keys = [] }) =>
  seat_keys.flatMap((key, seat) => (key?.lapse ? [{ seat, ...key.lapse }] : []));

/** Lines for the log, since no event marks these lapses. @param {Match} match */
export const lapseNotes = (match) =>
  lapsesOf(match).flatMap(({ seat, seq, reason }) =>
    reason in IN_THE_LOG ? [{ seq, type: "seat_lapsed", text: `Seat ${seat} ${IN_THE_LOG[reason]}.` }] : [],
  );

/** @param {import("../starturn.js").DrawRequest} request */
export const waitingForNotaries = ({ awaiting }) =>
  `Waiting for notaries: ${awaiting.map(playerName).join(", ")}`;
