/** A moderator's buttons. Each asks for the reason that goes into the record. */

import { html } from "../dom.js";
import { api } from "../session.js";
import { button, field, form, openDialog, select } from "../widgets.js";
import { reasonInput } from "./controls.js";

/** @typedef {() => unknown} Done */

const HOUR = 3600;
const PRIVATE = "The player and the other moderators see it. It is kept for good, so do not quote abuse.";
export const PUBLIC = "Anyone may see it, for good.";

/**
 * @param {{label: string, effect: string, hint?: string, fields?: HTMLElement[]}} words
 * @param {(reason: string) => Promise<unknown>} act
 * @param {Done} done
 */
export function actButton({ label, effect, hint = PRIVATE, fields = [] }, act, done) {
  return button(label, () => {
    const reason = reasonInput();
    async function submit() {
      await act(reason.value);
      dialog.close();
      await done();
    }
    const dialog = openDialog(
      `${label}?`,
      form(label, submit, html("p", {}, effect), fields, field("Reason", reason, hint)),
    );
  });
}

/** @type {(player: string, banned: boolean, done: Done) => HTMLElement[]} */
export function playerActs(player, banned, done) {
  const name = html("input", { maxlength: 64, placeholder: `Player ${player.slice(0, 6)}` });
  const length = select(
    [
      [HOUR, "An hour"],
      [24 * HOUR, "A day"],
      [7 * 24 * HOUR, "A week"],
      [30 * 24 * HOUR, "30 days"],
    ],
    24 * HOUR,
  );
  const rename = {
    label: "Rename",
    effect: "They keep the new name for 30 days, and can never take the old one again.",
    fields: [field("New name", name)],
  };
  const mute = {
    label: "Mute",
    effect: "They can play, but cannot chat, change their name or write on a tournament’s page.",
    fields: [field("For", length)],
  };
  const ban = {
    label: "Ban",
    effect:
      "They resign their matches, leave the leaderboards, and can no longer play or write. Any tournament that they organise is cancelled for good.",
  };
  const unban = { label: "Unban", effect: "They can play again. What they resigned stays resigned." };
  return [
    actButton(
      rename,
      (reason) => api.renamePlayer(player, { reason, name: name.value.trim() || undefined }),
      done,
    ),
    actButton(mute, (reason) => api.mutePlayer(player, { reason, seconds: Number(length.value) }), done),
    banned
      ? actButton(unban, (reason) => api.unbanPlayer(player, { reason }), done)
      : actButton(ban, (reason) => api.banPlayer(player, { reason }), done),
  ];
}

/** @type {(player: string, done: Done) => HTMLElement} */
export function unmuteButton(player, done) {
  const words = { label: "Unmute", effect: "They can write again." };
  return actButton(words, (reason) => api.unmutePlayer(player, { reason }), done);
}

/** @type {(message: string, done: Done) => HTMLElement} */
export function deleteButton(message, done) {
  const words = { label: "Delete the message", effect: "It goes from everybody’s chat." };
  return actButton(words, (reason) => api.deleteMessage(message, { reason }), done);
}

/**
 * What a moderator who did not play can do to a match, if anything.
 * @param {{id: string, status: string, rated: boolean}} match
 * @param {Done} done
 */
export function matchAct({ id, status, rated }, done) {
  if (status === "open" || status === "running") {
    const words = { label: "Abort as moderator", effect: "The match ends with no result.", hint: PUBLIC };
    return actButton(words, (reason) => api.abortAnyMatch(id, { reason }), done);
  }
  const words = { label: "Annul the rating", effect: "Its rating changes are taken back.", hint: PUBLIC };
  return (
    status === "finished" && rated && actButton(words, (reason) => api.annulRating(id, { reason }), done)
  );
}
