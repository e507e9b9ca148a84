/** The new-match form's clock: a preset, or lengths of the creator's own. */

import { html } from "../dom.js";
import { aside, field, fill, select } from "../widgets.js";
import { clockInWords, duration } from "../words.js";

/** @typedef {import("../starturn.js").Clock | import("../starturn.js").BankClock} Clock */

const [MINUTE, HOUR, DAY] = [60, 3600, 86400];
const LONGEST_SECONDS = 30 * DAY;
const CUSTOM = "custom";

/** @type {(bank_seconds: number, increment_seconds: number) => Clock} */
const bank = (bank_seconds, increment_seconds) => ({ bank_seconds, increment_seconds });

// At a table of four, a seat is waited for 25 to 75 times, so the increment sets the pace.
// A correspondence bank outlasts a night's sleep.
/** @type {[string, Clock[]][]} */
const PRESETS = [
  ["Live", [bank(5 * MINUTE, 10), bank(15 * MINUTE, 20), bank(30 * MINUTE, 45)]],
  ["Correspondence", [bank(DAY, 4 * HOUR), bank(3 * DAY, 8 * HOUR), bank(7 * DAY, DAY)]],
  [
    "For each decision",
    [15, 30, MINUTE, 2 * MINUTE, 5 * MINUTE, HOUR, DAY, 3 * DAY].map((decision_seconds) => ({
      decision_seconds,
    })),
  ],
];

/** The preset that a form with no "No clock" starts at. */
export const USUAL_CLOCK = JSON.stringify(bank(15 * MINUTE, 20));

/** A menu's groups of presets. Each value is a clock as JSON. */
export function presetGroups() {
  return PRESETS.map(([label, clocks]) =>
    html(
      "optgroup",
      { label },
      clocks.map((clock) => html("option", { value: JSON.stringify(clock) }, clockInWords(clock).join(", "))),
    ),
  );
}

export function clockPicker() {
  const menu = select([["null", "No clock"]]);
  menu.append(...presetGroups(), html("option", { value: CUSTOM }, "Custom…"));
  const lengths = [
    length("Time bank", "20", MINUTE),
    length("Increment", "15", 1),
    length("Limit for a decision", "", MINUTE),
  ];
  const custom = html("div", { class: "setting-pairs" });
  const hint = aside();

  /** @returns {Clock | null} */
  function read() {
    if (menu.value !== CUSTOM) return JSON.parse(menu.value);
    const [bank_seconds, increment_seconds, decision_seconds] = lengths.map((each) => each.read());
    if (bank_seconds)
      return { ...bank(bank_seconds, increment_seconds), ...(decision_seconds && { decision_seconds }) };
    if (increment_seconds) throw new Error("An increment needs a time bank.");
    if (!decision_seconds) throw new Error("A custom clock needs a time bank or a limit for a decision.");
    return { decision_seconds };
  }

  function draw() {
    fill(custom, menu.value === CUSTOM && lengths.map(({ element }) => element));
    fill(hint, hintFor(menu.value === CUSTOM ? bank(1, 1) : read()));
    custom.hidden = menu.value !== CUSTOM;
    hint.hidden = !hint.textContent;
  }
  menu.addEventListener("change", draw);
  draw();
  return { elements: [field("Clock", menu), custom, hint], read };
}

/** @param {Clock | null} clock */
function hintFor(clock) {
  if (!clock) return null;
  if (!clock.bank_seconds) return "When the time is up, the default move is played for you.";
  return "Your bank runs while the match waits for you, and gains the increment each time that you pass the move on. If it runs out, you forfeit.";
}

/**
 * A number with a unit. It reads as seconds, and as 0 if it is left empty.
 * @type {(label: string, value: string, unit: number) => {element: HTMLElement, read: () => number}}
 */
function length(label, value, unit) {
  const number = html("input", { type: "number", min: 0, step: "any", value, placeholder: "None" });
  const units = select(
    [
      [1, "seconds"],
      [MINUTE, "minutes"],
      [HOUR, "hours"],
      [DAY, "days"],
    ],
    unit,
    { "aria-label": `${label}: unit` },
  );
  function read() {
    const seconds = Number(number.value) * Number(units.value);
    if (seconds > LONGEST_SECONDS) throw new Error(`${label}: at most ${duration(LONGEST_SECONDS)}.`);
    if (seconds > 0 && seconds < 1) throw new Error(`${label}: at least 1 second.`);
    return Math.round(seconds);
  }
  return { element: html("div", { class: "clock-length" }, field(label, number), units), read };
}
