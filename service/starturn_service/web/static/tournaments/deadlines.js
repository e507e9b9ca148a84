/** The menus for a tournament's two deadlines. */

import { html } from "../dom.js";
import { field, select } from "../widgets.js";
import { duration } from "../words.js";

const [MINUTE, HOUR, DAY] = [60, 3600, 86400];
const SEATING = [MINUTE, 5 * MINUTE, 10 * MINUTE, 30 * MINUTE, HOUR, 6 * HOUR, DAY, 3 * DAY, 7 * DAY];
const PLAYING = [
  10 * MINUTE,
  30 * MINUTE,
  HOUR,
  2 * HOUR,
  4 * HOUR,
  DAY,
  3 * DAY,
  7 * DAY,
  14 * DAY,
  30 * DAY,
];

/**
 * A new tournament's menus start at the usual lengths.
 * @param {{seating_seconds: number, round_seconds: number}} [present] With these, they start at "leave as it is".
 */
export function deadlineFields(present) {
  /** @type {(lengths: number[], usual: number, now?: number) => HTMLSelectElement} */
  const menu = (lengths, usual, now) => {
    const label = (/** @type {number} */ seconds) =>
      seconds ? duration(seconds) : `Leave at ${duration(now ?? 0)}`;
    return select(
      (now ? [0, ...lengths] : lengths).map((seconds) => [seconds, label(seconds)]),
      now ? 0 : usual,
    );
  };
  const seating = menu(SEATING, DAY, present?.seating_seconds);
  const playing = menu(PLAYING, 14 * DAY, present?.round_seconds);
  return {
    element: html(
      "div",
      { class: "setting-pairs" },
      field("Time to sit down", seating),
      field("Time for a round", playing),
    ),
    read: () => ({
      seating_seconds: Number(seating.value) || undefined,
      round_seconds: Number(playing.value) || undefined,
    }),
  };
}
