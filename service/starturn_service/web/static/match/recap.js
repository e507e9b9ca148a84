/** What happened while the player waited: a few sentences, and marks on the places that they name. */

import { html } from "../dom.js";
import { aside, button, openDialog, redrawer } from "../widgets.js";
import { sentence } from "./log.js";
import { beginsTurn, inTurns, summary } from "./turns.js";

/** @typedef {import("./journal.js").Journal} Journal */
/** @typedef {import("./journal.js").Entry} Entry */
/** @typedef {import("../scene.js").GameEvent} GameEvent */

/** How many entries back it looks. A round of seven players fits. */
export const RECAP_LENGTH = 150;

/** An event's fields that name something other than where it happened. */
const NO_PLACES = new Set(["origin", "cube", "cubes", "site"]);
const PLACES = ".zoomable [data-target], .board-frame [data-piece]";
const KEY = "Dashed blue lines mark these places. The log has every move.";

export class Recap {
  #element;
  #redraw;
  #area;
  #ranking;

  /**
   * @param {HTMLElement} area
   * @param {HTMLElement} element
   * @param {string[]} [ranking] Event types, the most important first.
   */
  constructor(area, element, ranking = []) {
    this.#area = area;
    this.#element = element;
    this.#redraw = redrawer(element);
    this.#ranking = ranking;
  }

  /**
   * Call it after the table has been drawn.
   * @param {import("../scene.js").Scene} scene
   * @param {Journal} journal
   * @param {boolean} live
   */
  show({ match, names }, journal, live) {
    const { seat, seq, status, prompt, resigned } = match;
    if (!live || seat === null || status !== "running" || resigned.includes(seat))
      return this.#redraw(null, () => null);
    const lines = lastWait(journal, seq, seat, Boolean(prompt)).flatMap(({ events }) =>
      events.map((event) => ({ event })),
    );
    const told = inTurns(lines).flatMap((turn) => {
      const shown = summary(turn, this.#ranking);
      return turn
        .filter((line) => (shown.has(line) || this.#concerns(line.event, seat)) && !beginsTurn(line.event))
        .map(({ event }) => event);
    });
    this.#element.classList.toggle("waiting", !prompt);
    this.#redraw([told, names, Boolean(prompt)], () =>
      prompt ? this.#headline(told, names, seat) : told.length > 0 && list(told, names),
    );
    const places = new Set(told.flatMap(placesIn));
    for (const element of this.#area.querySelectorAll(PLACES)) {
      const id = element.getAttribute("data-target") ?? element.getAttribute("data-piece") ?? "";
      element.classList.toggle("changed", places.has(id));
    }
  }

  /** @type {(event: GameEvent, seat: number) => boolean} */
  #concerns(event, seat) {
    return event.seat === seat && this.#ranking.includes(event.type);
  }

  /**
   * The player's own and then the most important sentences first, since few may fit.
   * It is never empty, or the prompt would shift.
   * @param {GameEvent[]} events
   * @param {string[]} names
   * @param {number} seat
   */
  #headline(events, names, seat) {
    if (!events.length) return html("p", { class: "recap-line" }, "Nobody else has moved yet.");
    const rank = (/** @type {GameEvent} */ { type }) =>
      this.#ranking.includes(type) ? this.#ranking.indexOf(type) : this.#ranking.length;
    const own = (/** @type {GameEvent} */ event) => Number(this.#concerns(event, seat));
    const sentences = events
      .toSorted((one, other) => own(other) - own(one) || rank(one) - rank(other))
      .map((event) => html("span", {}, sentence(event, names), " "));
    return button(
      [html("span", {}, html("b", {}, "Meanwhile: "), sentences), html("u", {}, `All ${events.length}`)],
      () => openDialog("While you waited", list(events, names), aside(KEY)),
      { class: "recap-line" },
    );
  }
}

/**
 * The entries since the seat's player last moved. During their own turn, it is those before that turn.
 * @param {Journal} journal
 * @param {number} last
 * @param {number} seat
 * @param {boolean} moving
 */
function lastWait(journal, last, seat, moving) {
  /** @type {Entry[]} */
  const entries = [];
  for (let seq = last; seq > last - RECAP_LENGTH; seq--) {
    const entry = journal.get(seq);
    if (!entry || entry.events.some(({ type }) => type === "match_started")) break;
    if (journal.isSilent(seq)) continue;
    const { kind, seat: actor } = journal.moverOf(entry);
    // A standing order or the clock moves without the player having seen anything.
    if (kind !== "player" || actor !== seat) entries.unshift(entry);
    else if (!moving || entries.some((each) => each.isMove && journal.moverOf(each).seat !== seat)) break;
    else entries.length = 0;
  }
  return entries;
}

/** @type {(events: GameEvent[], names: string[]) => HTMLElement} */
function list(events, names) {
  return html(
    "ul",
    { class: "recap-list", "aria-label": "While you waited" },
    events.map((event) => html("li", {}, sentence(event, names))),
  );
}

/** Of a path, only the end is marked. @param {GameEvent} event */
function placesIn(event) {
  return Object.entries(event)
    .filter(([field]) => !NO_PLACES.has(field))
    .flatMap(([field, value]) => (field === "path" ? value.at(-1) : value))
    .filter((value) => typeof value === "string");
}
