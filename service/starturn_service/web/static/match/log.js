/** The running log: each event as a sentence, up to the move on the board. Each turn is folded to a few lines. */

import { html } from "../dom.js";
import { nameTag, playerName, seatNames, withNames } from "../names.js";
import { button, fill } from "../widgets.js";
import { lapseNotes } from "./proof-words.js";
import { beginsTurn, inTurns, summary } from "./turns.js";

/** @typedef {import("./journal.js").Journal} Journal */
/** @typedef {import("../scene.js").GameEvent} GameEvent */
/** @typedef {{seq: number, event: GameEvent, element: HTMLElement, heading: HTMLElement | null}} Line */
/** @typedef {GameEvent & {seq: number}} Note */

export const LOG_LENGTH = 50;
const LATEST_MOVES = 2;
const NEAR_THE_END_PIXELS = 40;

export class Log {
  #list = html("ol", { "aria-live": "polite", "aria-label": "Log" });
  #earlier = button("Earlier moves", () => this.#extend());
  #openingTitle = html("span");
  /** The heading of what comes before the first whole turn. */
  #opening = this.#heading(this.#openingTitle);
  #scroller = html("div", { class: "log-lines", tabindex: 0 }, this.#earlier, this.#opening, this.#list);
  #latest = button("Latest", () => this.#follow(true), {
    hidden: true,
    "aria-label": "Scroll to the latest",
  });
  element = html(
    "section",
    { class: "log-box" },
    html("div", { class: "log-title" }, html("h2", {}, "Log"), this.#latest),
    this.#scroller,
  );
  /** @type {{journal: Journal, names: string[], notes: Note[], first: number, last: number} | null} */
  #shown = null;
  /** @type {Line[]} */
  #lines = [];
  /** @type {WeakSet<Element>} The headings of the turns that are expanded. */
  #expanded = new WeakSet();
  #following = true;
  /** The box as `#follow` last left it. */
  #left = { top: 0, size: "" };
  #goTo;
  #highlights;

  /**
   * @param {(seq: number) => void} goTo
   * @param {string[]} [highlights] The event types that sum up a turn, the most important first.
   */
  constructor(goTo, highlights = []) {
    this.#goTo = goTo;
    this.#highlights = highlights;
    this.#scroller.addEventListener("scroll", () => this.#scrolled());
    const resizes = new ResizeObserver(() => this.#follow());
    resizes.observe(this.#scroller);
    resizes.observe(this.#list);
  }

  /**
   * @param {Journal} journal It has the `LOG_LENGTH` entries up to `last`.
   * @param {number} last
   * @param {import("../scene.js").Match} latest
   */
  show(journal, last, latest) {
    const [names, notes] = [seatNames(latest.seats), lapseNotes(latest)];
    const old = this.#shown;
    const same = old?.journal === journal && String(old.names) === String(names);
    const continues = same && old.last <= last && last - old.last < LOG_LENGTH;
    const recent = Math.max(1, last - LOG_LENGTH + 1);
    const shown = { journal, names, notes, last, first: continues ? old.first : recent };
    this.#shown = shown;
    if (!continues) {
      fill(this.#list);
      this.#lines = [];
      this.#following = true;
    }
    const { items, lines } = this.#entries(continues ? old.last + 1 : recent, last);
    this.#list.append(...items);
    for (; this.#following && shown.first < recent; shown.first++) this.#list.firstChild?.remove();
    this.#lines = [...this.#lines.filter(({ seq }) => seq >= shown.first), ...lines];
    // Nothing may vanish while someone who has scrolled up is reading it.
    this.#fold({ keepVisible: !this.#following });
    this.#follow();
  }

  /** Shows the expanded turns in full. Of the others it shows the highlights, and the latest moves. */
  #fold({ keepVisible = false } = {}) {
    const [opening, ...turns] = inTurns(this.#lines);
    const { first = 1, last = 1, journal } = this.#shown ?? {};
    let older = last;
    for (let moves = 0; moves < LATEST_MOVES; older--) if (!journal?.isSilent(older)) moves++;
    this.#earlier.hidden = first === 1;
    this.#opening.hidden = !turns.length || !opening.length;
    const title = first === 1 ? "Setup" : "The end of an earlier turn";
    if (this.#openingTitle.textContent !== title) fill(this.#openingTitle, title);
    for (const lines of [opening, ...turns]) {
      const heading = lines[0]?.heading ?? this.#opening;
      const [brief, open] = [summary(lines, this.#highlights), this.#expanded.has(heading)];
      const stays = (/** @type {Line} */ line) => !turns.length || brief.has(line) || line.seq > older;
      for (const line of lines)
        line.element.hidden = !open && !stays(line) && !(keepVisible && !line.element.hidden);
      const foldable = lines.filter((line) => (open ? !stays(line) : line.element.hidden));
      label(heading, foldable.length, open);
    }
  }

  /** @param {...(import("../dom.js").Child | import("../dom.js").Child[])} words */
  #heading(...words) {
    const toggle = html("button", { type: "button", "aria-live": "off" });
    const heading = html("div", { class: "log-turn" }, html("span", {}, ...words), toggle);
    heading.addEventListener("click", () => {
      if (toggle.hidden) return;
      if (!this.#expanded.delete(heading)) this.#expanded.add(heading);
      this.#fold();
      this.#follow(this.#nearTheEnd);
    });
    return heading;
  }

  get #nearTheEnd() {
    const { scrollHeight, scrollTop, clientHeight } = this.#scroller;
    return scrollHeight - scrollTop - clientHeight < NEAR_THE_END_PIXELS;
  }

  get #size() {
    return `${this.#scroller.clientHeight} ${this.#scroller.scrollHeight}`;
  }

  /** A scroll event can arrive after the box has changed size. Only the reader's scrolling up stops following. */
  #scrolled() {
    const byReader = this.#size === this.#left.size && this.#scroller.scrollTop < this.#left.top;
    this.#following = this.#nearTheEnd || (this.#following && !byReader);
    this.#latest.hidden = this.#following;
    if (this.#size !== this.#left.size) this.#follow();
  }

  #follow(following = this.#following) {
    this.#following = following;
    this.#latest.hidden = following;
    if (following) this.#scroller.scrollTop = this.#scroller.scrollHeight;
    this.#left = { top: this.#scroller.scrollTop, size: this.#size };
  }

  async #extend() {
    const before = this.#shown;
    if (!before) return;
    const first = Math.max(1, before.first - LOG_LENGTH);
    await before.journal.load(first, before.first - 1);
    const shown = this.#shown;
    if (shown?.first !== before.first) return;
    const fromTheEnd = this.#scroller.scrollHeight - this.#scroller.scrollTop;
    const { items, lines } = this.#entries(first, shown.first - 1);
    this.#list.prepend(...items);
    this.#lines.unshift(...lines);
    shown.first = first;
    this.#fold();
    this.#scroller.scrollTop = this.#scroller.scrollHeight - fromTheEnd;
    this.#follow(false);
  }

  /**
   * A list item for each entry, and the lines in them.
   * @param {number} first
   * @param {number} last
   */
  #entries(first, last) {
    const { journal, names = [], notes = [] } = this.#shown ?? {};
    /** @type {Line[]} */
    const lines = [];
    const items = Array.from({ length: last - first + 1 }, (_, index) => {
      const seq = first + index;
      const events = [...notes.filter((note) => note.seq === seq), ...(journal?.get(seq)?.events ?? [])];
      const own = events.map((event) => {
        const element = html("p", {}, this.#link(seq), html("span", {}, sentence(event, names)));
        return {
          seq,
          event,
          element,
          heading: beginsTurn(event) ? this.#heading(turnTitle(event, names)) : null,
        };
      });
      lines.push(...own);
      return html(
        "li",
        { hidden: !own.length },
        own.map(({ heading, element }) => [heading, element]),
      );
    });
    return { items, lines };
  }

  /** @param {number} seq */
  #link(seq) {
    const link = html(
      "a",
      { href: `?at=${seq}`, tabindex: -1, title: "Show this move", "aria-hidden": "true" },
      seq,
    );
    link.addEventListener("click", (event) => {
      if (event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      this.#goTo(seq);
    });
    return link;
  }
}

/** @type {(event: GameEvent, names: string[]) => import("../dom.js").Child[]} */
function turnTitle({ seat, round }, names) {
  if (!(seat in names)) return ["A new turn"];
  return [nameTag(names, seat), "’s turn", round > 0 && `, round ${round}`];
}

/**
 * @param {HTMLElement} heading
 * @param {number} more How many lines folding hides.
 * @param {boolean} open
 */
function label(heading, more, open) {
  const toggle = /** @type {HTMLElement} */ (heading.lastElementChild);
  const words = !more ? "" : open ? "Less" : `${more} more`;
  toggle.hidden = !more;
  toggle.setAttribute("aria-expanded", String(open));
  if (toggle.textContent !== words) toggle.textContent = words;
}

/**
 * A seat can change hands before the start, so seating events must not use its current holder's name.
 * @param {GameEvent} event
 * @param {string[]} names
 */
export function sentence(event, names) {
  if (event.type === "seat_left") return "A player leaves the table.";
  if (event.notary)
    return [html("bdi", {}, playerName(event.notary)), event.text.replace(/^A notary/, ", a notary,")];
  if (event.type !== "seat_taken") return withNames(event.text, names);
  if (event.bot) return withNames(`Seat ${event.seat} sits down.`, names);
  return [html("bdi", {}, playerName(event.player)), " sits down."];
}
