/** Asking for a pause, agreeing to one, and ending it. */

import { html } from "../dom.js";
import { withNames } from "../names.js";
import { api } from "../session.js";
import { button } from "../widgets.js";
import { seatsInWords } from "../words.js";

/** @typedef {import("../scene.js").Match} Match */

/**
 * The button that starts a request. Once there is one, `pauseNotice` has the buttons.
 * @param {Match} match
 * @param {number} seat
 */
export function pauseButton({ id, clock, seats, paused_at, pause_requests }, seat) {
  if (!clock || paused_at !== null || pause_requests.length > 0) return null;
  const alone = seats.every(({ bot }, other) => bot || other === seat);
  return button(alone ? "Pause" : "Ask for a pause", () => api.requestPause(id));
}

/**
 * What everyone is told of a pause or of a request for one, with a player's buttons.
 * @param {Match} match
 * @param {string[]} names
 */
export function pauseNotice({ id, seat, seats, resigned, prompt, paused_at, pause_requests }, names) {
  const playing = seat !== null && !resigned.includes(seat);
  /** @type {(words: string, action: HTMLElement) => HTMLElement} */
  const notice = (words, action) =>
    html("div", { class: "pause-notice" }, html("p", {}, withNames(words, names)), playing && action);
  if (paused_at !== null) {
    const resume = button("Resume", () => api.resumeMatch(id), { class: "ui-primary" });
    return notice(prompt ? "Paused. A move also ends the pause." : "Paused. Any player can resume.", resume);
  }
  if (!pause_requests.length) return null;
  const asking = pause_requests.map((each) => each.seat);
  if (seat !== null && asking.includes(seat)) {
    const needed = [...seats.keys()].filter((other) => !seats[other].bot && !asking.includes(other));
    const withdraw = button("Withdraw", () => api.withdrawPauseRequest(id));
    return notice(`${seatsInWords(needed)} must still agree to your pause.`, withdraw);
  }
  const agree = button("Agree to pause", () => api.requestPause(id));
  return notice(`${seatsInWords(asking)} ${asking.length > 1 ? "ask" : "asks"} for a pause.`, agree);
}
