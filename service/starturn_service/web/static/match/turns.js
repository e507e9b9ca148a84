/** Splits the log into turns, and picks the few events that sum each one up. */

/** @typedef {import("../scene.js").GameEvent} GameEvent */

const HIGHLIGHTS = 3;
/** What happens to the match or to a seat, which no game knows how to rank. */
const ALWAYS_SHOWN = new Set([
  "clock_ran_out",
  "bank_ran_out",
  "deadlines_extended",
  "pause_requested",
  "pause_request_withdrawn",
  "pause_request_expired",
  "match_paused",
  "match_resumed",
  "bot_stood_in",
  "seat_reclaimed",
  "seat_resigned",
  "commands_ran_out",
  "seat_lapsed",
  "notary_joined",
  "notary_dropped",
  "draw_extended",
  "match_finished",
  "match_aborted",
]);

/** @param {GameEvent} event */
export const beginsTurn = (event) => event.type === "turn_began";

/**
 * The first group is what came before any turn, and may be empty. Each other starts with its `turn_began`.
 * @template {{event: GameEvent}} Line
 * @param {Line[]} lines
 */
export function inTurns(lines) {
  /** @type {Line[][]} */
  const turns = [[]];
  for (const line of lines) {
    if (beginsTurn(line.event)) turns.push([]);
    turns.at(-1)?.push(line);
  }
  return turns;
}

/**
 * The lines that a folded turn shows. Among equals the latest wins, such as a ship's last step.
 * @template {{event: GameEvent}} Line
 * @param {Line[]} lines
 * @param {string[]} ranking Event types, the most important first. Without it, the last lines are shown.
 */
export function summary(lines, ranking) {
  const rank = (/** @type {Line} */ { event }) => ranking.indexOf(event.type);
  const always = lines.filter(({ event }) => ALWAYS_SHOWN.has(event.type));
  const ranked = lines.filter((line) => !always.includes(line) && (!ranking.length || rank(line) >= 0));
  const best = ranked.reverse().sort((one, other) => rank(one) - rank(other));
  const shown = [...always, ...best.slice(0, HIGHLIGHTS)];
  return new Set(shown.length ? shown : lines.slice(-1));
}
