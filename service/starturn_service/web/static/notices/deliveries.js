/** The delivery log, and keeping a view of it fresh. */

import { item, itemList } from "../account/items.js";
import { html } from "../dom.js";
import { aside, complain, redrawer } from "../widgets.js";
import { counted, moment } from "../words.js";
import { KINDS } from "./webhooks.js";

/** @typedef {import("../starturn.js").Delivery} Delivery */

const POLL_MS = 1500;
const STATUSES = { pending: "Pending", delivered: "Delivered", failed: "Failed" };

/**
 * @param {Delivery[]} deliveries
 * @param {Map<string, string>} names Each channel's name.
 */
export function deliveryList(deliveries, names) {
  const items = deliveries.map(
    ({ kind, channel, match, created_at, status, attempts, next_try_at, error }) => {
      const facts = [
        moment(created_at),
        error?.replace(/\.$/, "") ?? null,
        (attempts > 1 || error !== null) && counted(attempts, "attempt"),
        error && next_try_at && `Next try ${moment(next_try_at)}`,
      ];
      const page = `/matches/${match}`;
      return item(
        `${KINDS[kind]}, to ${names.get(channel) ?? "a new channel"}`,
        facts,
        match && page !== location.pathname && html("a", { href: page }, "Match"),
        html("span", { class: "ui-chip" }, STATUSES[status]),
      );
    },
  );
  return itemList(items) || aside("Nothing has been sent yet.");
}

/**
 * Gives a function that draws what `load` gives, and loads it again while a first attempt is under way.
 * @template {{deliveries: Delivery[]}} Shown
 * @param {HTMLElement} element
 * @param {() => Promise<Shown>} load
 * @param {(shown: Shown) => import("../dom.js").Child[]} draw
 */
export function refresher(element, load, draw) {
  const redraw = redrawer(element);
  /** @type {number | undefined} */
  let timer;
  async function refresh() {
    const shown = await load();
    redraw(shown, () => draw(shown));
    clearTimeout(timer);
    if (shown.deliveries.some(({ status, attempts }) => status === "pending" && !attempts)) {
      timer = setTimeout(() => element.isConnected && refresh().catch(complain), POLL_MS);
    }
  }
  return refresh;
}
