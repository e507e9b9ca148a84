/** A line for each seat over a whole match, with a cursor at the move on the board. A click goes to a move. */

import { svg } from "../dom.js";
import { seatMark } from "../seats.js";

/** @typedef {{seq: number, values: number[]}} Sample */
/**
 * @typedef {object} Lines
 * @property {Sample[]} samples
 * @property {number[]} levels The values that get a line across, from the lowest to the highest.
 * @property {string} description For those who cannot see the plot.
 * @property {string} [unit]
 * @property {number[]} [flagged] Moves to mark on the axis.
 */

const MARKS = 4;
const MOST_SEATS = 8;
const [WIDTH, HEIGHT] = [320, 130];
const [LEFT, RIGHT, TOP, BOTTOM] = [34, WIDTH - 10, 8, HEIGHT - 18];

export class Plot {
  element = svg("svg", { class: "plot", viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img" });
  #cursor = svg("line", { class: "plot-cursor", y1: TOP, y2: BOTTOM });
  #last = 1;

  /** @param {(seq: number) => void} seek */
  constructor(seek) {
    this.element.addEventListener("click", ({ x }) => {
      const across = new DOMPoint(x, 0).matrixTransform(this.element.getScreenCTM()?.inverse()).x;
      seek(1 + Math.round(((across - LEFT) / (RIGHT - LEFT)) * (this.#last - 1)));
    });
  }

  /**
   * @param {number} seq The move on the board.
   * @param {number} last The match's last move.
   */
  point(seq, last) {
    this.#last = last;
    this.#cursor.setAttribute("transform", `translate(${this.#x(seq)})`);
  }

  /** @param {Lines} lines Call `point` first. */
  draw({ samples, levels, description, unit = "", flagged = [] }) {
    const [low, high] = [levels[0], levels[levels.length - 1]];
    const y = (/** @type {number} */ value) => BOTTOM - ((BOTTOM - TOP) * (value - low)) / (high - low);
    const across = levels.flatMap((level) => [
      svg("line", { class: "plot-level", x1: LEFT, x2: RIGHT, y1: y(level), y2: y(level) }),
      svg("text", { x: LEFT - 5, y: y(level) + 3, "text-anchor": "end" }, level, unit),
    ]);
    const flags = flagged.map((seq) =>
      svg("line", { class: "plot-flag", x1: this.#x(seq), x2: this.#x(seq), y1: BOTTOM, y2: BOTTOM + 6 }),
    );
    // Each seat has its marks at other samples, so that lines that overlap still show all their shapes.
    const every = Math.max(MOST_SEATS, Math.round(samples.length / MARKS));
    const seats = samples[0].values.map((_, seat, all) => {
      const points = samples.map(({ seq, values }) => [this.#x(seq), y(values[seat])]);
      const first = Math.floor(((seat + 0.5) * every) / all.length);
      const marked = points.filter((_, step) => step % every === first || step === points.length - 1);
      return {
        line: svg("polyline", { class: `seat-${seat}`, points: points.join(" ") }),
        marks: marked.map(([x, down]) => seatMark(seat, x, down, 4)),
      };
    });
    this.element.setAttribute("aria-label", description);
    this.element.replaceChildren(
      ...across,
      svg("text", { x: LEFT, y: HEIGHT - 2 }, "Move 1"),
      svg("text", { x: RIGHT, y: HEIGHT - 2, "text-anchor": "end" }, this.#last),
      ...flags,
      this.#cursor,
      ...seats.map(({ line }) => line),
      ...seats.flatMap(({ marks }) => marks),
    );
  }

  /** @param {number} seq */
  #x(seq) {
    return LEFT + ((RIGHT - LEFT) * (seq - 1)) / Math.max(this.#last - 1, 1);
  }
}
