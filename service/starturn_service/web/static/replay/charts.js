/** The charts of an ended match, one at a time, so that the log keeps its room. Each loads when first shown. */

import { html } from "../dom.js";
import { button, fill, row } from "../widgets.js";
import { Race } from "./race.js";
import { Review } from "./review.js";

export class Charts {
  element = html("section", { class: "match-charts", "aria-label": "Charts", hidden: true });
  /** @type {(Race | Review)[]} */
  #charts;
  /** @type {HTMLElement[]} */
  #buttons;
  #chosen = 0;
  #redraw = () => {};

  /**
   * @param {import("../starturn.js").Game} game
   * @param {import("../scene.js").Drawing} drawing
   * @param {(seq: number) => void} seek
   */
  constructor({ review }, { race, highlights }, seek) {
    this.#charts = [
      ...(review ? [new Review(seek, highlights)] : []),
      ...(race ? [new Race(race, seek)] : []),
    ];
    this.#buttons = this.#charts.map(({ label }, index) =>
      button(label, () => {
        this.#chosen = index;
        this.#redraw();
      }),
    );
    fill(
      this.element,
      this.#charts.length > 1 ? row(this.#buttons) : html("h2", {}, this.#charts[0]?.label),
      this.#charts.map(({ element }) => element),
    );
  }

  /**
   * @param {import("../scene.js").Scene} scene The match's end.
   * @param {number} seq The move on the board.
   */
  show(scene, seq) {
    this.#redraw = () => this.show(scene, seq);
    this.element.hidden = !this.#charts.length;
    this.#charts.forEach((chart, index) => {
      chart.element.hidden = index !== this.#chosen;
      this.#buttons[index].setAttribute("aria-pressed", String(index === this.#chosen));
    });
    this.#charts[this.#chosen]?.show(scene, seq);
  }

  /**
   * On a small screen the charts are under the table, whose height differs from move to move.
   * Returns a function that scrolls them back to where they are now, if the viewer has scrolled to them.
   * @param {HTMLElement} pane
   */
  notePlace(pane) {
    if (this.element.hidden || !pane.contains(this.element)) return () => {};
    const [{ top }, view] = [this.element.getBoundingClientRect(), pane.getBoundingClientRect()];
    const reached = pane.scrollTop > 0 && top < view.bottom;
    return () => reached && pane.scrollBy(0, this.element.getBoundingClientRect().top - top);
  }
}
