/** Buttons that scroll the table, whose map can fill the view and hide that there is more. */

import { button } from "../widgets.js";

const NEAR_THE_TOP_PIXELS = 40;

/**
 * @param {HTMLElement} pane
 * @param {HTMLElement} charts
 * @param {HTMLElement} log
 */
export function jumps(pane, charts, log) {
  const atTop = () => pane.scrollTop < NEAR_THE_TOP_PIXELS;
  const more = button("More ↓", () => pane.scrollTo(0, atTop() ? pane.clientHeight : 0));
  pane.addEventListener("scroll", () => more.replaceChildren(atTop() ? "More ↓" : "Top ↑"));
  return [
    more,
    button("Charts", () => pane.scrollTo(0, charts.offsetTop), { class: "jump-to-charts" }),
    button("Log", () => pane.scrollTo(0, log.offsetTop), { class: "jump-to-log" }),
  ];
}
