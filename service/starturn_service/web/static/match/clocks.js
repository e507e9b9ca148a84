/** A seat's time bank and the countdown of its decision, as the row of players shows them. */

import { html } from "../dom.js";
import { account } from "../session.js";
import { countdown, limitsDecisions } from "../words.js";

/** @typedef {import("../scene.js").Match} Match */

/**
 * The match's time. `skew` is the server's time minus this device's, and is null when no clock may tick, as
 * in a replay or during a draw. `at` is then the time of the entry that is shown, if that is known.
 * @typedef {{skew: number | null, at?: number}} Time
 */

const HURRY_MS = 10_000;
const LOW_SHARE = 0.1;

/**
 * @param {Match} match
 * @param {number} seat
 * @param {Time} time
 */
export function clocksOf(match, seat, { skew, at }) {
  const bank = match.seats[seat].player && match.banks[seat];
  const deadline = match.deadlines.find((each) => each.seat === seat);
  // A spectator who is kept behind sees the clocks as they were then.
  const seated = match.seats.some(({ player }) => player === account?.id);
  const delay = seated ? 0 : 1000 * match.spectator_delay_seconds;
  /** @type {(kind: string, title: string, end: number, most: number, low: number) => HTMLElement} */
  const running = (kind, title, end, most, low) => {
    const time =
      skew === null ? { "data-left": end - (at ?? end - most) } : { "data-deadline": end + delay - skew };
    return html("span", { class: kind, title, role: "timer", "data-most": most, "data-low": low, ...time });
  };
  const clocks = [];
  const empty = bank && bank.since !== null ? bank.since + bank.left_ms : Number.POSITIVE_INFINITY;
  if (deadline && deadline.at < empty && skew !== null) {
    const most = 1000 * (match.clock?.decision_seconds ?? 0);
    clocks.push(running("player-clock", "Time for this decision", deadline.at, most, HURRY_MS));
  }
  if (bank) {
    const low = Math.max(HURRY_MS, LOW_SHARE * 1000 * (match.clock?.bank_seconds ?? 0));
    clocks.push(
      bank.since === null
        ? html("span", { class: "player-bank stopped", title: "Time bank", "data-left": bank.left_ms })
        : running("player-bank", "Time bank", empty, bank.left_ms, low),
    );
  }
  const kinds = ["player-clocks", bank && "banked", match.clock && limitsDecisions(match.clock) && "limited"];
  return clocks.length > 0 && html("span", { class: kinds.filter(Boolean).join(" ") }, clocks);
}

/** Writes the time into each clock. @param {Element} place */
export function tick(place) {
  for (const clock of place.querySelectorAll("[data-deadline], [data-left]")) {
    const left = clock.getAttribute("data-left") ?? Number(clock.getAttribute("data-deadline")) - Date.now();
    show(clock, Number(left));
  }
}

/** Whether the seat gave up the match because its bank ran out. @type {(match: Match, seat: number) => boolean} */
export const ranOut = ({ resigned, banks }, seat) => resigned.includes(seat) && banks[seat]?.left_ms === 0;

/** @type {(clock: Element, left: number) => void} */
function show(clock, left) {
  const words = countdown(Math.min(left, Number(clock.getAttribute("data-most") ?? left)));
  // A phone's row of banks has no room for "23 h 59 min".
  const text = clock.closest(".banked") ? words.replace(/ (d|h|m)(in)?/g, "$1") : words;
  if (clock.textContent !== text) clock.textContent = text;
  clock.classList.toggle("hurry", left < Number(clock.getAttribute("data-low")));
}
