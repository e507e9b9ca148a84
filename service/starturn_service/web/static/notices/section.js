/** The account page's section on notices. */

import { item, itemList } from "../account/items.js";
import { html } from "../dom.js";
import { section } from "../home/listing.js";
import { api } from "../session.js";
import { aside, button, row, showFailure } from "../widgets.js";
import { deliveryList, refresher } from "./deliveries.js";
import { obstacle, ownSubscription, turnOff, turnOn } from "./push.js";
import { askForWebhook, hostOf, webhookList } from "./webhooks.js";

const FIRST_ROWS = 5;
const MOST_ROWS = 200;

export function notices() {
  const body = html("div", { class: "home-section notice-channels" });
  let rows = FIRST_ROWS;

  async function load() {
    // If renewing fails, the device shows as off, and turning it on gives the reason.
    const own = await ownSubscription().catch(() => null);
    const [subscriptions, tokens, webhooks, log] = await Promise.all([
      api.listPushSubscriptions(),
      api.listTokens(),
      api.listWebhooks(),
      api.listDeliveries({ limit: rows }),
    ]);
    const devices = subscriptions.items.map(({ id, token, disabled_at }) => {
      const name = tokens.items.find((each) => each.id === token)?.name ?? "first";
      return {
        id,
        name: id === own ? "this device" : name === "first" ? "another device" : name,
        disabled_at,
      };
    });
    const hasMore = log.next !== null && rows < MOST_ROWS;
    return { own, why: obstacle(), devices, webhooks: webhooks.items, deliveries: log.items, hasMore };
  }

  /** @type {() => Promise<void>} */
  const refresh = refresher(body, load, ({ own, why, devices, webhooks, deliveries, hasMore }) => {
    const names = new Map([
      ...devices.map(({ id, name }) => /** @type {const} */ ([id, name])),
      ...webhooks.map(({ id, url }) => /** @type {const} */ ([id, hostOf(url)])),
    ]);
    const others = devices.filter(({ id, disabled_at }) => id !== own && disabled_at === null);
    const showMore = () => {
      rows = MOST_ROWS;
      return refresh();
    };
    return [
      itemList([thisDevice(own, why, refresh), ...others.map((each) => otherDevice(each, refresh))]),
      html("h3", {}, "Webhooks"),
      webhookList(webhooks, refresh) || aside("Send your notices to Discord, Slack or a program of yours."),
      button("Add a webhook", () => askForWebhook(null, refresh)),
      names.size > 0 && html("h3", {}, "Recent deliveries"),
      names.size > 0 && deliveryList(deliveries, names),
      hasMore && button("Show more", showMore),
    ];
  });
  refresh().catch((error) => showFailure(body, error));

  const about = "Be told when it is your move, when your time is low, and of invitations and results.";
  return { element: section("Notices", aside(about), body), refresh };
}

/** @type {(id: string | null, why: string | null, refresh: () => Promise<void>) => HTMLElement} */
function thisDevice(id, why, refresh) {
  if (id === null) {
    const on = button("Turn on", () => turnOn().finally(refresh), { class: "ui-primary" });
    return item("This device", [why ?? "Notices are off"], !why && on);
  }
  const test = button("Test", () => api.sendTestPush(id).then(refresh));
  return item(
    "This device",
    ["Notices are on"],
    row(
      test,
      button("Turn off", () => turnOff(id).then(refresh)),
    ),
  );
}

/** @type {(device: {id: string, name: string}, refresh: () => Promise<void>) => HTMLElement} */
function otherDevice({ id, name }, refresh) {
  const off = button("Turn off", () => api.deletePushSubscription(id).then(refresh));
  return item(name === "another device" ? "Another device" : name, ["Notices are on"], off);
}
