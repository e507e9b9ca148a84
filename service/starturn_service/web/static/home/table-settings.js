/** A form's controls for the settings that every game has: the clock, who watches, and the bots' speed. */

import { html } from "../dom.js";
import { field, select } from "../widgets.js";
import { duration } from "../words.js";
import { clockPicker } from "./clock-picker.js";

const DELAYS = [0, 30, 120, 600, 3600];

export function tableSettings({ mayBePrivate = true } = {}) {
  const clock = clockPicker();
  const delay = select(DELAYS.map((seconds) => [seconds, seconds ? duration(seconds) : "None"]));
  const pace = select(
    [
      [1500, "Slow"],
      [700, "Normal"],
      [200, "Fast"],
      [0, "Instant"],
    ],
    700,
  );
  /** @type {[string, string][]} */
  const audiences = [
    ["public", "Anyone"],
    ["unlisted", "Anyone with the link"],
    ["private", "Only those invited"],
  ];
  const visibility = select(audiences.filter(([name]) => mayBePrivate || name !== "private"));
  const pairs = [
    field("Who can watch", visibility),
    field("Delay for spectators", delay),
    field("Bots' speed", pace),
  ];
  return {
    elements: [clock.elements, html("div", { class: "setting-pairs" }, pairs)].flat(),
    read: () => ({
      visibility: /** @type {import("../starturn.js").Visibility} */ (visibility.value),
      clock: clock.read(),
      spectator_delay_seconds: Number(delay.value),
      bot_pace_ms: Number(pace.value),
    }),
  };
}
