/** What the account page's lists have in common. */

import { html } from "../dom.js";
import { isolated } from "../isolated.js";
import { aside } from "../widgets.js";

/** @typedef {import("../dom.js").Child} Child */

/**
 * @param {string} name Anybody's text.
 * @param {(string | null | false | 0)[]} facts
 * @param {...Child} controls
 */
export function item(name, facts, ...controls) {
  const about = [
    html("strong", {}, html("bdi", {}, isolated(name))),
    aside(facts.filter(Boolean).join(" · ")),
  ];
  return html("li", { class: "account-item" }, html("div", {}, about), controls);
}

/** @param {Element[]} items */
export const itemList = (items) => items.length > 0 && html("ul", { class: "home-list" }, items);
