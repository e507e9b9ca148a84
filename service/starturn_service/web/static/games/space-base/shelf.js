import { html } from "../../dom.js";

/**
 * A row of pieces under a small heading.
 * @type {(heading: string, pieces: import("../../dom.js").Child[], name?: string) => HTMLElement}
 */
export function shelf(heading, pieces, name = "sb-wares") {
  return html(
    "div",
    { class: "sb-shelf", role: "group", "aria-label": heading },
    html("div", { class: "sb-label" }, heading),
    html("div", { class: name }, pieces),
  );
}
