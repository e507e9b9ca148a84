/** Arranges the match page's parts so that the board, your holdings and the prompt share one screen. */

import { html } from "../dom.js";
import { fill } from "../widgets.js";

/**
 * @typedef {object} Parts
 * @property {import("./table.js").Table} table
 * @property {import("./status.js").Status} status
 * @property {HTMLElement} notice
 * @property {HTMLElement} prompt
 * @property {HTMLElement} replay
 * @property {HTMLElement} chart
 * @property {HTMLElement} log
 * @property {HTMLElement} chat
 */

const WIDE = matchMedia("(min-width: 981px) and (min-height: 540px)");
// A phone held upright stays "tall" when its keyboard takes half of the height.
const FLAT = matchMedia("(orientation: landscape) and (min-width: 560px)");
const THREE_COLUMNS = matchMedia("(min-width: 1200px)");
const VERY_WIDE = matchMedia("(min-width: 1640px)");
const NARROW = matchMedia("(max-width: 700px)");

export class Layout {
  /** A steady slot of two lines, for the goal and the next step. It is hidden while empty. */
  guide = html("div", { class: "match-guide" });
  /** Room for a longer explanation. It is hidden while empty. */
  coach = html("div", { class: "match-coach" });
  /** What happened since the player's last move. */
  recap = html("div", { class: "match-recap" });
  /** Buttons beside the board, never over it. */
  tools = html("div", { class: "match-tools" });
  /** Scrolls the board, and all that has no fixed place. The page itself never scrolls. */
  pane = html("div", { class: "match-main", role: "region", "aria-label": "The table", tabindex: 0 });
  #stage = html("div", { class: "match-stage" });
  #extra = html("div", { class: "match-extra", role: "region", "aria-label": "Holdings", tabindex: 0 });
  #side = html("div", { class: "match-side" });
  #dock = html("div", { class: "match-dock" });
  #details = html("div", { class: "own-details" });
  #area;
  #parts;
  #tallPanel;

  /**
   * @param {HTMLElement} area
   * @param {Parts} parts
   * @param {boolean} tallPanel Whether the game's panel needs a column of its own.
   * @param {() => void} onChange Called when the window needs another arrangement.
   */
  constructor(area, parts, tallPanel, onChange) {
    this.#area = area;
    this.#parts = parts;
    this.#tallPanel = tallPanel;
    area.append(this.#stage, this.#extra, this.#side);
    for (const query of [WIDE, FLAT, THREE_COLUMNS, VERY_WIDE, NARROW])
      query.addEventListener("change", onChange);
  }

  get arrangement() {
    return WIDE.matches ? "wide" : FLAT.matches ? "flat" : "tall";
  }

  /** Whether the board has only a phone's width. */
  get phone() {
    return NARROW.matches || (!WIDE.matches && FLAT.matches);
  }

  /**
   * Call it after the table has been drawn.
   * @param {import("../scene.js").Match} match As it stands now.
   */
  show({ status, seat, seats, resigned }) {
    const playing = status === "running" && seat !== null && !resigned.includes(seat);
    this.#area.dataset.layout = this.arrangement;
    this.#area.dataset.role = playing ? "playing" : status === "open" ? "seating" : "watching";
    const replaced = playing && Boolean(seats[seat].bot);
    if (WIDE.matches) this.#arrangeWide(replaced);
    else this.#arrangeSmall(playing, replaced);
    this.#splitOwnPanel(WIDE.matches ? this.#tallPanel && !THREE_COLUMNS.matches : playing);
  }

  /** @param {boolean} replaced Whether a bot stands in, so that the menu has the button that matters most. */
  #arrangeWide(replaced) {
    const { table, status, notice, prompt, replay, chart, log, chat } = this.#parts;
    const apart = this.#tallPanel && THREE_COLUMNS.matches;
    const beside = VERY_WIDE.matches || apart;
    hold(this.pane, table.frame, this.#details, !beside && table.panels);
    hold(this.#stage, table.players, this.guide, this.pane, this.tools, chat, replay);
    hold(this.#extra, apart && table.ownPanel, beside && table.panels);
    hold(this.#dock, replaced && status.menu, notice, status.box, this.recap, prompt);
    hold(this.#side, this.#dock, this.coach, chart, !apart && table.ownPanel, log, !replaced && status.menu);
  }

  /** @type {(playing: boolean, replaced: boolean) => void} */
  #arrangeSmall(playing, replaced) {
    const { table, status, notice, prompt, replay, chart, log, chat } = this.#parts;
    const history = [chart, log, playing && replay, !replaced && status.menu];
    hold(this.pane, table.frame, playing ? this.#details : table.ownPanel, table.panels, ...history);
    // In landscape the side is too narrow for the guide's lines.
    const flat = FLAT.matches;
    hold(this.#stage, table.players, flat && this.guide, this.pane, this.tools, chat, this.coach);
    hold(this.#extra);
    hold(this.#dock, replaced && status.menu, notice, status.box, this.recap, prompt);
    hold(this.#side, playing && table.ownPanel, !flat && this.guide, this.#dock, !playing && replay);
  }

  /**
   * Moves what a panel marks with `data-details` under the board, so that the rest is small enough to stay in view.
   * @param {boolean} split
   */
  #splitOwnPanel(split) {
    const { ownPanel } = this.#parts.table;
    ownPanel.classList.toggle("compact", split);
    const details = split && ownPanel.querySelector("[data-details]");
    if (!details) return fill(this.#details);
    /** @type {Node} */
    let wrapped = details;
    // Empty copies of its ancestors keep the game's styles.
    for (let parent = details.parentElement; parent && parent !== ownPanel; parent = parent.parentElement) {
      const copy = parent.cloneNode();
      copy.appendChild(wrapped);
      wrapped = copy;
    }
    this.#details.replaceChildren(wrapped);
  }
}

/**
 * Sets a box's children, moving as few as it can: a moved element loses its focus and its scroll position.
 * @param {Element} box
 * @param {...(Element | false)} children
 */
function hold(box, ...children) {
  const wanted = children.filter((child) => child !== false);
  for (const child of [...box.children]) if (!wanted.includes(child)) child.remove();
  wanted.forEach((child, index) => {
    if (box.children[index] !== child) box.insertBefore(child, box.children[index] ?? null);
  });
}
