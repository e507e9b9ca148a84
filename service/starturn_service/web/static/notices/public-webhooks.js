/** The dialog in which a match's creator or a tournament's organiser has its public notices posted. */

import { html } from "../dom.js";
import { api } from "../session.js";
import { aside, button, openDialog } from "../widgets.js";
import { deliveryList, refresher } from "./deliveries.js";
import { askForWebhook, hostOf, webhookList } from "./webhooks.js";

const ABOUT = {
  match:
    "Post the start, whose move it is and the result to Discord, Slack or a program. Nothing is sent before a spectator would see it.",
  tournament: "Post each round, each table’s result and the winner to Discord, Slack or a program.",
};

/** @param {import("./webhooks.js").Subject} subject */
export async function openPublicWebhooks(subject) {
  async function load() {
    const webhooks = (await api.listWebhooks()).items.filter((each) => each[subject.kind] === subject.id);
    const logs = await Promise.all(webhooks.map(({ id }) => api.listDeliveries({ channel: id, limit: 1 })));
    return { webhooks, deliveries: logs.flatMap(({ items }) => items) };
  }
  const body = html("div", { class: "home-section notice-channels" });
  /** @type {() => Promise<void>} */
  const refresh = refresher(body, load, ({ webhooks, deliveries }) => [
    webhookList(webhooks, refresh),
    deliveries.length > 0 &&
      deliveryList(deliveries, new Map(webhooks.map(({ id, url }) => [id, hostOf(url)]))),
    button("Add a webhook", () => askForWebhook(subject, refresh)),
  ]);
  await refresh();
  openDialog(`Post this ${subject.kind} to a chat`, aside(ABOUT[subject.kind]), body);
}
