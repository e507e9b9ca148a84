/** What a draw that notaries guard adds to the log, of which a reader needs little. */

/** @typedef {{type: string}} Typed */

const ROUTINE = new Set(["draw_requested", "notary_answered", "draw_settled"]);
const NEWS = new Set(["notary_joined", "notaries_awaited", "notary_dropped", "draw_extended"]);

/** Every guarded draw has these, so the pages leave them out. @param {Typed} event */
export const isRoutine = ({ type }) => ROUTINE.has(type);

/** @param {Typed} event */
export const isAboutNotaries = ({ type }) => ROUTINE.has(type) || NEWS.has(type);
