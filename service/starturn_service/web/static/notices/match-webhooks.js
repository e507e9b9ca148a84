/** The dialog in which a match's creator has its public notices posted. */

import { html } from "../dom.js";
import { api } from "../session.js";
import { aside, button, openDialog } from "../widgets.js";
import { deliveryList, keepFresh } from "./deliveries.js";
import { askForWebhook, hostOf, webhookList } from "./webhooks.js";

const ABOUT =
  "Post the start, whose move it is and the result to Discord, Slack or a program. Nothing is sent before a spectator would see it.";

/** @param {string} match */
export async function openMatchWebhooks(match) {
  async function load() {
    const webhooks = (await api.listWebhooks()).items.filter((each) => each.match === match);
    const logs = await Promise.all(webhooks.map(({ id }) => api.listDeliveries({ channel: id, limit: 1 })));
    return { webhooks, deliveries: logs.flatMap(({ items }) => items) };
  }
  const body = html("div", { class: "home-section notice-channels" });
  await keepFresh(body, load, ({ webhooks, deliveries }, refresh) => [
    webhookList(webhooks, refresh),
    deliveries.length > 0 &&
      deliveryList(deliveries, new Map(webhooks.map(({ id, url }) => [id, hostOf(url)]))),
    button("Add a webhook", () => askForWebhook(match, refresh)),
  ]);
  openDialog("Post this match to a chat", aside(ABOUT), body);
}
