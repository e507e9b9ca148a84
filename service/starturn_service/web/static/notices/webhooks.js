/** Lists webhooks, and adds one: the player's own, a match's or a tournament's. */

import { item, itemList } from "../account/items.js";
import { html } from "../dom.js";
import { api } from "../session.js";
import { aside, button, carefulButton, copyable, field, form, openDialog, row, select } from "../widgets.js";

/** @typedef {import("../starturn.js").Webhook} Webhook */
/** @typedef {import("../starturn.js").NoticeKind} NoticeKind */
/** @typedef {import("../starturn.js").WebhookFormat} WebhookFormat */
/** @typedef {{kind: "match" | "tournament", id: string}} Subject */

/** @type {Record<NoticeKind, string>} */
export const KINDS = {
  your_move: "Your move",
  time_low: "Time running low",
  invitation: "Invitation",
  result: "Result",
  start: "Start",
  turn: "Whose move it is",
  round_started: "Round started",
  table_result: "Table result",
  tournament_finished: "Tournament finished",
  test: "Test",
};
/** @type {Record<Subject["kind"] | "player", NoticeKind[]>} */
const OFFERED = {
  player: ["your_move", "time_low", "invitation", "result"],
  match: ["start", "turn", "result"],
  tournament: ["round_started", "table_result", "tournament_finished"],
};
/** @type {Record<WebhookFormat, string>} */
const FORMATS = { standard: "Signed JSON", discord: "Discord", slack: "Slack" };

/** A chat's address is a password, so the pages show only its host. @param {string} url */
export const hostOf = (url) => new URL(url).host;

/**
 * @param {Webhook[]} webhooks
 * @param {() => unknown} refresh
 */
export function webhookList(webhooks, refresh) {
  return itemList(
    webhooks.map(({ id, url, format, kinds, match, tournament, disabled_at }) => {
      const facts = [
        disabled_at !== null && "Off, because its receiver said that it is gone. A test turns it on again",
        FORMATS[format],
        kinds.map((kind) => KINDS[kind]).join(", "),
      ];
      const page = tournament ? `/tournaments/${tournament}` : match && `/matches/${match}`;
      const remove = () => api.deleteWebhook(id).then(refresh);
      const controls = row(
        page !== location.pathname &&
          page &&
          html("a", { href: page }, match ? "Its match" : "Its tournament"),
        button("Test", () => api.sendTestWebhook(id).then(refresh)),
        carefulButton("Delete", `${hostOf(url)} gets no more notices.`, remove),
      );
      return item(hostOf(url), facts, controls);
    }),
  );
}

/**
 * @param {Subject | null} subject Null for a webhook of the player's own.
 * @param {() => unknown} refresh
 */
export function askForWebhook(subject, refresh) {
  const url = html("input", {
    required: true,
    inputmode: "url",
    autocomplete: "off",
    placeholder: "https://",
  });
  const format = select(Object.entries(FORMATS));
  url.addEventListener("input", () => {
    format.value = chatOf(url.value) ?? format.value;
  });
  const kinds = OFFERED[subject?.kind ?? "player"];
  const boxes = kinds.map(() => html("input", { type: "checkbox", checked: true }));
  async function add() {
    const wanted = {
      url: url.value,
      format: /** @type {WebhookFormat} */ (format.value),
      kinds: kinds.filter((_, index) => boxes[index].checked),
    };
    if (!wanted.kinds.length) throw new Error("Choose at least one kind of notice.");
    const { secret } = await create(subject, wanted);
    dialog.close();
    // A chat checks no signature, so its user has no use for the secret.
    if (wanted.format === "standard") {
      const note = aside(
        "It is shown only now. Your program verifies each notice with it, by Standard Webhooks.",
      );
      openDialog("Your webhook’s secret", copyable("Secret", secret), note);
    }
    await refresh();
  }
  const hint = "Discord and Slack give one in a channel’s settings, under its integrations.";
  const choices = kinds.map((kind, index) => field(KINDS[kind], boxes[index]));
  const dialog = openDialog(
    "Add a webhook",
    form(
      "Add",
      add,
      field("Webhook URL", url, hint),
      field("Format", format),
      html("fieldset", { class: "ui-fields" }, html("legend", {}, "Send"), choices),
    ),
  );
}

/**
 * @param {Subject | null} subject
 * @param {import("../starturn.js").NewWebhook} wanted
 */
function create(subject, wanted) {
  if (!subject) return api.createWebhook(wanted);
  return subject.kind === "match"
    ? api.createMatchWebhook(subject.id, wanted)
    : api.createTournamentWebhook(subject.id, wanted);
}

/** @param {string} url */
function chatOf(url) {
  if (/\/\/(\w+\.)?discord(app)?\.com\/api\//i.test(url)) return "discord";
  return /\/\/hooks\.slack\.com\//i.test(url) ? "slack" : null;
}
