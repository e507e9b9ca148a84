/** The chat panel and its button. The panel takes its room from the table, never from the prompt. */

import { html } from "../dom.js";
import { learnNames, nameTag, playerName, seatNames } from "../names.js";
import { deleteButton } from "../safety/acts.js";
import { blockButton, reportButton } from "../safety/controls.js";
import { playerLink, quoted } from "../safety/record.js";
import { account, api, standing } from "../session.js";
import { requireAccount } from "../sign-in.js";
import { hasEnded } from "../starturn.js";
import { recall, remember } from "../storage.js";
import { aside, button, fill, form, openDialog, redrawer, row, select } from "../widgets.js";
import { moment } from "../words.js";

/** @typedef {import("../starturn.js").Message} Message */

const NEAR_THE_END_PIXELS = 40;
const TAGS = { table: "", team: "Team", spectators: "Spectator" };

export class Chat {
  toggle = button("Chat", () => this.#setOpen(Boolean(this.element.hidden)), {
    class: "chat-toggle",
    "aria-expanded": "false",
  });
  element = html("section", { class: "chat-box", "aria-label": "Chat", hidden: true });
  #list = html("div", { class: "chat-list", role: "log", "aria-label": "Messages", tabindex: 0 });
  #input = html("textarea", {
    rows: 1,
    maxlength: 500,
    dir: "auto",
    "aria-label": "Your message",
    enterkeyhint: "send",
  });
  #channel = select(
    [
      ["table", "All"],
      ["team", "Team"],
    ],
    "table",
    { "aria-label": "To" },
  );
  #note = aside();
  #redrawToggle = redrawer(this.toggle);
  /** @type {Message[]} */ #messages = [];
  /** @type {Map<string, Element>} */ #rows = new Map();
  /** @type {Set<string>} Those blocked from this page. The server leaves out the others. */ #blocked =
    new Set();
  /** @type {Record<string, number>} For each channel, the time of the last message that was read. */ #read;
  #feed;

  /** @param {import("./feed.js").Feed} feed */
  constructor(feed) {
    this.#feed = feed;
    this.#read = recall(`chat.${feed.match.id}`) ?? {};
    const composer = form("Send", () => this.#send(), this.#channel, this.#input);
    const report = reportButton("Report the match", feed.match.id, [
      ["match", "About this match, such as cheating or its result."],
    ]);
    const close = button("×", () => this.#setOpen(false), { "aria-label": "Close the chat" });
    this.element.append(
      html("header", {}, html("h2", {}, "Chat"), report, close),
      this.#list,
      this.#note,
      composer,
    );
    this.element.addEventListener("keydown", (event) => {
      // The page's shortcuts would play the selected move, or step through the replay.
      event.stopPropagation();
      if (event.key === "Escape") this.#setOpen(false);
      if (event.key !== "Enter" || event.target !== this.#input || event.shiftKey || event.isComposing)
        return;
      event.preventDefault();
      composer.requestSubmit();
    });
    feed.followChat(async (messages) => {
      this.#messages = messages;
      // Without a name, the message is still shown.
      await learnNames(messages.map(({ player }) => player)).catch(() => {});
      this.#draw();
    });
  }

  /** @param {import("../scene.js").Match} match As it stands now. */
  show(match) {
    const { seat, seats, status, spectator_delay_seconds: delay } = match;
    const seated = seats.some(({ player }) => player && player === account?.id);
    this.#channel.hidden = seat === null || seats[seat].team === null || status === "open";
    const delayed = delay > 0 ? " The players’ talk is delayed, like their moves." : "";
    const watching = account
      ? "Players see what you write only after the match."
      : "Sign in to talk with other spectators.";
    const words = seated || hasEnded(match) ? "" : watching + delayed;
    if (this.#note.textContent !== words) fill(this.#note, words || null);
  }

  /** @param {boolean} open */
  #setOpen(open) {
    this.element.hidden = !open;
    this.toggle.setAttribute("aria-expanded", String(open));
    this.#draw();
    this.#list.scrollTop = this.#list.scrollHeight;
    // On a phone, the field would bring up a keyboard that hides the messages.
    (open ? (matchMedia("(pointer: coarse)").matches ? this.#list : this.#input) : this.toggle).focus();
  }

  async #send() {
    const text = this.#input.value;
    if (!text.trim()) return;
    await requireAccount();
    const channel = !this.#channel.hidden && this.#channel.value === "team" ? "team" : undefined;
    await api.sendMessage(this.#feed.match.id, { text, channel });
    // What was typed meanwhile stays.
    if (this.#input.value.startsWith(text)) this.#input.value = this.#input.value.slice(text.length);
    this.#list.scrollTop = this.#list.scrollHeight;
  }

  #draw() {
    const messages = this.#messages.filter(({ player }) => !this.#blocked.has(player));
    if (!this.element.hidden) {
      this.#drawList(messages);
      for (const { channel, at } of messages) this.#read[channel] = at;
      if (messages.length) remember(`chat.${this.#feed.match.id}`, this.#read);
    }
    const unread = messages.filter(
      (each) => each.player !== account?.id && each.at > (this.#read[each.channel] ?? 0),
    ).length;
    this.#redrawToggle(unread, () => ["Chat", unread > 0 && html("b", {}, unread > 99 ? "99+" : unread)]);
    this.toggle.setAttribute("aria-label", unread ? `Chat, ${unread} unread` : "Chat");
  }

  /** Rows are kept, or a screen reader would read them all out again. @param {Message[]} messages */
  #drawList(messages) {
    const list = this.#list;
    const atEnd = list.scrollHeight - list.scrollTop - list.clientHeight < NEAR_THE_END_PIXELS;
    const rows = new Map(messages.map((each) => [each.id, this.#rows.get(each.id) ?? this.#row(each)]));
    for (const [id, old] of this.#rows) if (!rows.has(id)) old.remove();
    let next = list.firstElementChild;
    for (const each of rows.values()) {
      if (each === next) next = next.nextElementSibling;
      else list.insertBefore(each, next);
    }
    this.#rows = rows;
    if (atEnd) list.scrollTop = list.scrollHeight;
  }

  /** @param {Message} message */
  #row(message) {
    const { player, channel, text, at } = message;
    const { seats } = this.#feed.match;
    const seat = seats.findIndex((each) => each.player === player);
    const author =
      seat < 0 ? html("b", {}, html("bdi", {}, playerName(player))) : nameTag(seatNames(seats), seat);
    const label = { "aria-label": `Report or block ${playerName(player)}` };
    return html(
      "div",
      { class: "chat-message", title: moment(at) },
      html("p", {}, author, TAGS[channel] && html("span", { class: "ui-chip" }, TAGS[channel])),
      player !== account?.id && button("⋯", () => this.#openMenu(message), label),
      html("p", { class: "user-text", dir: "auto" }, text),
    );
  }

  /** @param {Message} message */
  #openMenu({ id, player, text, at }) {
    const blocked = () => {
      this.#blocked.add(player);
      this.#draw();
      dialog.close();
    };
    const report = reportButton("Report", id, [["message", "The report keeps a copy of the message."]]);
    const acts = row(
      report,
      blockButton(player, blocked),
      standing.moderator && deleteButton(id, () => dialog.close()),
    );
    const dialog = openDialog(
      "A message",
      html("p", {}, playerLink(player), `, ${moment(at)}`),
      quoted(text),
      acts,
    );
  }
}
