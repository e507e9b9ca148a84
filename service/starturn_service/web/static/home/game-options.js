/** A form's controls for a game's own options: its mode, and its variants. */

import { html } from "../dom.js";
import { contextOf, controlFor } from "../schema-form.js";
import { modePicker } from "./modes.js";

/**
 * @param {import("../starturn.js").Game} game
 * @param {import("../coach/coaching.js").Coaching | null} coaching
 * @param {(seatings: import("./modes.js").Seatings) => void} onSeatings
 */
export function gameOptions(game, coaching, onSeatings) {
  const mode = modePicker(game, coaching, onSeatings);
  const rules = controlFor(
    mode.otherOptions,
    contextOf(game.options, () => undefined),
  );
  const defaults = rules.read();
  return {
    mode: mode.element,
    rules: html("details", {}, html("summary", {}, "Variants and house rules"), rules.element),
    /** Only the options that differ from the defaults. */
    read() {
      const changed = Object.entries(rules.read()).filter(
        ([name, value]) => String(value) !== String(defaults[name]),
      );
      return { ...Object.fromEntries(changed), ...mode.read() };
    },
  };
}
