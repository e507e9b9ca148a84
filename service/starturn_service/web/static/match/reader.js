/**
 * Shows by touch and by keyboard what a mouse shows on hover.
 *
 * A tap on anything that is no move shows its text. While Explain is on, every tap and key only reads.
 */

import { html } from "../dom.js";
import { button, fill } from "../widgets.js";

const READABLE = '[title], svg:has(> title), svg :has(> title), [role="img"][aria-label]';
const TABLE = ".board-frame, .player-panel, .player-strip";
const GROUP = '[role="group"], section, .own-details, .player-strip';
const HELP = "Tap anything on the table to read it, or use the arrow keys. No move is played.";
const GAP_PIXELS = 10;

export class Reader {
  toggle = button("Explain", () => this.#switch(!this.#on), { "aria-pressed": "false" });
  #card = html("div", { class: "reader-card", role: "status" });
  #on = false;
  /** @type {Element | null} */
  #current = null;
  #area;
  #zoom;

  /**
   * @param {HTMLElement} area
   * @param {import("./zoom.js").Zoom} zoom
   */
  constructor(area, zoom) {
    this.#area = area;
    this.#zoom = zoom;
    area.append(this.#card);
    // These capture, so that they come before the listeners that pick targets and step through moves.
    area.addEventListener("click", (event) => this.#click(event), true);
    addEventListener("keydown", (event) => this.#key(event), true);
    addEventListener("pointerdown", () => this.#read(null));
    area.addEventListener("focusout", () => this.#on || this.#read(null));
    area.addEventListener("focusin", ({ target }) => {
      if (target instanceof Element && target.matches("[data-target]:focus-visible"))
        this.#read(readableAt(target));
    });
  }

  /** @param {boolean} on */
  #switch(on) {
    this.#on = on;
    this.toggle.setAttribute("aria-pressed", String(on));
    this.#area.classList.toggle("explaining", on);
    this.#read(null);
    if (on) this.#say([HELP], this.toggle);
  }

  /** @param {MouseEvent} event */
  #click(event) {
    const { target } = event;
    if (!(target instanceof Element)) return;
    // Whoever turns to the prompt wants to move again.
    if (this.#on && target.closest(".prompt-box")) this.#switch(false);
    if (!target.closest(TABLE) || target.closest("summary, a")) return;
    if (this.#on) event.stopPropagation();
    if (this.#zoom.dragged && target.closest(".zoomable")) return;
    if (this.#on || !target.closest(".offered, .picked")) this.#read(readableAt(target));
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    const { key, target } = event;
    if (key === "Escape" && !this.#on) this.#read(null);
    if (!this.#on || !(target instanceof Element) || target.closest("input, select, dialog, .chat-box"))
      return;
    const way = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 }[key];
    if (way) this.#step(way, key === "ArrowDown" || key === "ArrowUp");
    else if (key === "Escape") this.#switch(false);
    else if ((key === "Enter" || key === " ") && target.closest("[data-target]"))
      this.#read(readableAt(target));
    else return;
    event.preventDefault();
    event.stopPropagation();
  }

  /**
   * @param {number} way
   * @param {boolean} byGroup Whether to skip the rest of a map, a shelf or a panel.
   */
  #step(way, byGroup) {
    const all = [...this.#area.querySelectorAll(READABLE)].filter(
      (each) => each.closest(TABLE) && readableAt(each) === each && each.getBoundingClientRect().width > 0,
    );
    if (way < 0) all.reverse();
    const from = this.#current;
    // A redraw replaces every element, so the one being read is found again by its text.
    const at = from?.isConnected ? all.indexOf(from) : all.findIndex((each) => from && same(each, from));
    const next =
      all.slice(at + 1).find((each) => !byGroup || each.closest(GROUP) !== all[at]?.closest(GROUP)) ?? all[0];
    if (!next) return;
    this.#zoom.panTo(next);
    next.scrollIntoView({ block: "nearest" });
    this.#read(next);
  }

  /** @param {Element | null} element */
  #read(element) {
    this.#current?.classList.remove("being-read");
    this.#current = element;
    if (!element) return fill(this.#card);
    element.classList.add("being-read");
    this.#say(textOf(element).split("\n"), element);
  }

  /**
   * @param {string[]} lines
   * @param {Element} about The card goes above it, or below if there is no room.
   */
  #say(lines, about) {
    const card = this.#card;
    fill(
      card,
      lines.map((line) => html("p", {}, line)),
    );
    const { x, width, top, bottom } = about.getBoundingClientRect();
    const { clientWidth, clientHeight } = document.documentElement;
    const above = top - card.offsetHeight - GAP_PIXELS;
    /** @type {(wanted: number, most: number) => string} */
    const within = (wanted, most) => `${Math.max(GAP_PIXELS, Math.min(wanted, most - GAP_PIXELS))}px`;
    card.style.top = within(
      above >= GAP_PIXELS ? above : bottom + GAP_PIXELS,
      clientHeight - card.offsetHeight,
    );
    card.style.left = within(x + (width - card.offsetWidth) / 2, clientWidth - card.offsetWidth);
  }
}

/** @param {Element} element */
function titleOf(element) {
  return element.getAttribute("title") ?? element.querySelector(":scope > title")?.textContent;
}

/** @param {Element} element */
function textOf(element) {
  return titleOf(element) ?? element.getAttribute("aria-label") ?? "";
}

/** @type {(one: Element, other: Element) => boolean} */
const same = (one, other) => textOf(one) === textOf(other);

/**
 * What hovering here would explain. A symbol on a card gives way to the card's whole text.
 * @param {Element} element
 */
function readableAt(element) {
  for (let each = /** @type {Element | null} */ (element); each; each = each.parentElement)
    if (titleOf(each)) return each;
  const inside = element.matches("[data-target]") ? element.querySelector(READABLE) : null;
  return element.closest(READABLE) ?? inside ?? element.closest("[data-target][aria-label]");
}
