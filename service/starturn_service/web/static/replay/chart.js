/** The race or score over a whole match. It reads a few dozen past states, however long the match was. */

import { html, svg } from "../dom.js";
import { nameTag } from "../names.js";
import { seatMark } from "../seats.js";
import { api } from "../session.js";
import { aside, fill, row } from "../widgets.js";
import { explain } from "../words.js";

/** @typedef {import("../scene.js").Scene} Scene */
/** @typedef {{seq: number, values: number[]}} Sample */

const SAMPLES = 32;
const MARK_EVERY = 8;
const [WIDTH, HEIGHT] = [320, 130];
const [LEFT, RIGHT, TOP, BOTTOM] = [26, WIDTH - 10, 8, HEIGHT - 16];

export class Chart {
  element = html("section", { class: "race-chart", hidden: true });
  #cursor = svg("line", { class: "race-cursor", y1: TOP, y2: BOTTOM });
  #last = 0;
  #race;
  #seek;

  /**
   * @param {import("../scene.js").Drawing["race"]} race
   * @param {(seq: number) => void} seek
   */
  constructor(race, seek) {
    this.#race = race;
    this.#seek = seek;
  }

  /**
   * @param {Scene} scene The match's end.
   * @param {number} seq The move on the board.
   */
  show(scene, seq) {
    if (!this.#last) {
      this.#last = scene.match.seq;
      this.#load(scene).catch((error) => fill(this.element, aside(explain(error))));
    }
    this.#cursor.setAttribute("transform", `translate(${this.#x(seq)})`);
  }

  /** @param {Scene} scene */
  async #load(scene) {
    if (!this.#race) return;
    const seqs = Array.from(
      { length: SAMPLES + 1 },
      (_, step) => 1 + Math.round(((this.#last - 1) * step) / SAMPLES),
    );
    /** @type {Sample[]} */
    const samples = [];
    for (const seq of new Set(seqs)) {
      const match = await api.getMatch(scene.match.id, { at: seq, as: "all" });
      if (match.status === "open" || !match.view.public) continue;
      samples.push({ seq, values: this.#race.values({ ...scene, match, events: [] }) });
    }
    if (samples.length < 2) return;
    const { label } = this.#race;
    const legend = row(scene.names.map((_, seat) => nameTag(scene.names, seat)));
    fill(this.element, html("h2", {}, label), this.#plot(samples, scene.names, label), legend);
    this.element.hidden = false;
  }

  /** @param {number} seq */
  #x(seq) {
    return LEFT + ((RIGHT - LEFT) * (seq - 1)) / Math.max(this.#last - 1, 1);
  }

  /** @type {(samples: Sample[], names: string[], label: string) => Element} */
  #plot = (samples, names, label) => {
    const all = samples.flatMap(({ values }) => values);
    const low = Math.floor(Math.min(0, ...all));
    const high = Math.ceil(Math.max(low + 1, ...all));
    const y = (/** @type {number} */ value) => BOTTOM - ((BOTTOM - TOP) * (value - low)) / (high - low);
    const levels = [...new Set([low, Math.round((low + high) / 2), high])].flatMap((level) => [
      svg("line", { class: "race-level", x1: LEFT, x2: RIGHT, y1: y(level), y2: y(level) }),
      svg("text", { x: LEFT - 5, y: y(level) + 3, "text-anchor": "end" }, level),
    ]);
    const lines = names.map((_, seat) => {
      const points = samples.map(({ seq, values }) => [this.#x(seq), y(values[seat])]);
      const marked = points.filter((_, step) => step % MARK_EVERY === seat || step === points.length - 1);
      const line = svg("polyline", { class: `seat-${seat}`, points: points.join(" ") });
      return [line, ...marked.map(([across, down]) => seatMark(seat, across, down, 4))];
    });
    const ends = names.map((name, seat) => `${name} ${samples.at(-1)?.values[seat]}`).join(", ");
    const plot = svg(
      "svg",
      {
        viewBox: `0 0 ${WIDTH} ${HEIGHT}`,
        role: "img",
        "aria-label": `${label} by move. At the end: ${ends}.`,
      },
      levels,
      svg("text", { x: LEFT, y: HEIGHT - 2 }, "Move 1"),
      svg("text", { x: RIGHT, y: HEIGHT - 2, "text-anchor": "end" }, this.#last),
      this.#cursor,
      lines,
    );
    plot.addEventListener("click", ({ x }) => {
      const across = new DOMPoint(x, 0).matrixTransform(plot.getScreenCTM()?.inverse()).x;
      this.#seek(1 + Math.round(((across - LEFT) / (RIGHT - LEFT)) * (this.#last - 1)));
    });
    return plot;
  };
}
