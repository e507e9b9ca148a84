/** The replay's controls: a scrubber, steps, autoplay, whose view, and sharing. */

import { html, svg } from "../dom.js";
import { seatNames } from "../names.js";
import { hasEnded } from "../starturn.js";
import { button, complain, fill, redrawer, select } from "../widgets.js";
import { openShare } from "./share.js";

const ICONS = {
  first: "M3 3h2v10H3zM13 3v10L6 8z",
  back: "M11 3L6 8l5 5-1.5 1.5L3 8l6.5-6.5z",
  play: "M4 2l10 6-10 6z",
  pause: "M3 2h4v12H3zM9 2h4v12H9z",
  forward: "M5 3l5 5-5 5 1.5 1.5L13 8 6.5 1.5z",
  last: "M11 3h2v10h-2zM3 3v10l7-5z",
};
const LEAP = 10;

/** @param {keyof typeof ICONS} name */
const icon = (name) =>
  svg("svg", { viewBox: "0 0 16 16", "aria-hidden": "true" }, svg("path", { d: ICONS[name] }));

export class Scrubber {
  element = html("section", { class: "replay-bar", "aria-label": "Replay" });
  #slider = html("input", { type: "range", min: 1, "aria-label": "Move" });
  #position = html("span", { class: "replay-position" });
  #play = button(icon("play"), () => this.#toggle(), {
    "aria-label": "Play",
    title: "Play or pause (Space)",
  });
  #pace = select(
    [
      [1600, "Slow"],
      [700, "Normal"],
      [200, "Fast"],
    ],
    700,
    { "aria-label": "Speed" },
  );
  #extras = html("span");
  #redrawExtras = redrawer(this.#extras);
  #timer = 0;
  #drawnSeq = 0;
  /** @type {import("../scene.js").Match | null} */
  #latest = null;
  #playhead;

  /**
   * @param {import("./playhead.js").Playhead} playhead
   * @param {{shares?: boolean}} [options]
   */
  constructor(playhead, { shares = true } = {}) {
    this.#playhead = playhead;
    /** @type {(name: keyof typeof ICONS, label: string, key: string) => HTMLElement} */
    const step = (name, label, key) =>
      button(icon(name), () => this.#press(key), {
        "aria-label": label,
        title: `${label} (${key.replace("Arrow", "")})`,
      });
    const share = button("Share", () => this.#latest && openShare(this.#latest, playhead), {
      hidden: !shares,
    });
    this.element.append(
      html(
        "span",
        { class: "replay-steps" },
        step("first", "First move", "Home"),
        step("back", "Previous move", "ArrowLeft"),
        this.#play,
        step("forward", "Next move", "ArrowRight"),
        step("last", "Latest move", "End"),
      ),
      this.#slider,
      this.#position,
      html("span", { class: "replay-extras" }, this.#pace, share, this.#extras),
    );
    this.#slider.addEventListener("input", () => this.seek(this.#slider.valueAsNumber));
    addEventListener("keydown", (event) => this.#onKey(event));
  }

  /** @param {number} seq */
  seek(seq) {
    this.#pause();
    this.#playhead.goTo(seq);
  }

  /**
   * @param {import("../scene.js").Match} latest
   * @param {number} drawnSeq
   */
  show(latest, drawnSeq) {
    const { seq, last } = this.#playhead;
    this.#drawnSeq = drawnSeq;
    this.#latest = latest;
    this.#play.setAttribute("aria-disabled", String(this.#followsLive));
    this.element.hidden = latest.status === "open";
    this.element.classList.toggle("replaying", hasEnded(latest) || seq < last);
    this.#slider.max = String(last);
    this.#slider.value = String(seq);
    this.#position.textContent = `Move ${drawnSeq} of ${last}`;
    const names = hasEnded(latest) && seatNames(latest.seats);
    this.#redrawExtras(names, () => names && this.#audiences(names, latest.seat));
  }

  /**
   * @param {string[]} names
   * @param {number | null} own
   */
  #audiences(names, own) {
    /** @type {[number, string][]} */
    const seats = names.map((name, seat) => [seat, `As ${name}`]);
    const chosen = this.#playhead.audience ?? own ?? "public";
    const menu = select([["public", "As a spectator"], ...seats, ["all", "All secrets shown"]], chosen, {
      "aria-label": "Whose view",
    });
    menu.addEventListener("change", () => this.#playhead.viewAs(menu.value));
    return menu;
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const { target, key } = event;
    if (this.element.hidden || event.altKey || event.ctrlKey || event.metaKey || !(target instanceof Element))
      return;
    const hasOwnKeys = target.closest(
      "input:not([type=range]), select, dialog, .prompt-box, .log-lines, [data-target]",
    );
    if (hasOwnKeys || (key === " " && target.closest("button, summary"))) return;
    if (this.#press(key, event.shiftKey ? LEAP : 1)) event.preventDefault();
  }

  /** @param {string} key */
  #press(key, stride = 1) {
    const to = { Home: 1, End: this.#playhead.last }[key];
    const moves = { ArrowLeft: -stride, ArrowRight: stride }[key];
    if (to !== undefined) this.seek(to);
    if (moves !== undefined) {
      this.#pause();
      this.#playhead.step(moves).catch(complain);
    }
    const toggles = key === " " && !this.#followsLive;
    if (toggles) this.#toggle();
    return to !== undefined || moves !== undefined || toggles;
  }

  /** Then there is nothing ahead to play, and starting over would take the viewer away from the match. */
  get #followsLive() {
    return this.#playhead.at === null && !(this.#latest && hasEnded(this.#latest));
  }

  #toggle() {
    if (this.#timer) return this.#pause();
    if (this.#followsLive) return;
    if (this.#playhead.seq === this.#playhead.last) this.#playhead.goTo(1);
    this.#label("pause", "Pause");
    this.#schedule();
  }

  #schedule() {
    const timer = setTimeout(async () => {
      const playhead = this.#playhead;
      // On a slow connection autoplay slows down instead of skipping moves.
      if (this.#drawnSeq === playhead.seq) await playhead.step(1).catch(complain);
      if (this.#timer !== timer) return;
      if (playhead.at === null) this.#pause();
      else this.#schedule();
    }, Number(this.#pace.value));
    this.#timer = timer;
  }

  #pause() {
    if (this.#timer) this.#label("play", "Play");
    clearTimeout(this.#timer);
    this.#timer = 0;
  }

  /**
   * @param {keyof typeof ICONS} name
   * @param {string} label
   */
  #label(name, label) {
    fill(this.#play, icon(name));
    this.#play.setAttribute("aria-label", label);
  }
}
