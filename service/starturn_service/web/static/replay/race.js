/** The race or score over a whole match. It reads a few dozen past states, however long the match was. */

import { html } from "../dom.js";
import { nameTag } from "../names.js";
import { api } from "../session.js";
import { aside, fill, row } from "../widgets.js";
import { explain } from "../words.js";
import { Plot } from "./plot.js";

/** @typedef {import("../scene.js").Scene} Scene */

const SAMPLES = 32;

export class Race {
  element = html("div", { class: "race-chart" });
  label;
  #asked = false;
  #race;
  #plot;

  /**
   * @param {NonNullable<import("../scene.js").Drawing["race"]>} race
   * @param {(seq: number) => void} seek
   */
  constructor(race, seek) {
    this.label = race.label;
    this.#race = race;
    this.#plot = new Plot(seek);
  }

  /**
   * @param {Scene} scene The match's end.
   * @param {number} seq The move on the board.
   */
  show(scene, seq) {
    this.#plot.point(seq, scene.match.seq);
    if (this.#asked) return;
    this.#asked = true;
    fill(this.element, aside("Reading the match…"));
    this.#load(scene).catch((error) => fill(this.element, aside(explain(error))));
  }

  /** @param {Scene} scene */
  async #load(scene) {
    const seqs = Array.from(
      { length: SAMPLES + 1 },
      (_, step) => 1 + Math.round(((scene.match.seq - 1) * step) / SAMPLES),
    );
    /** @type {import("./plot.js").Sample[]} */
    const samples = [];
    for (const seq of new Set(seqs)) {
      const match = await api.getMatch(scene.match.id, { at: seq, as: "all" });
      if (match.status === "open" || !match.view.public) continue;
      samples.push({ seq, values: this.#race.values({ ...scene, match, events: [] }) });
    }
    if (samples.length < 2) return fill(this.element, aside("Too little was played for a chart."));
    const all = samples.flatMap(({ values }) => values);
    const low = Math.floor(Math.min(0, ...all));
    const high = Math.ceil(Math.max(low + 1, ...all));
    const ends = scene.names.map((name, seat) => `${name} ${samples.at(-1)?.values[seat]}`).join(", ");
    this.#plot.draw({
      samples,
      levels: [...new Set([low, Math.round((low + high) / 2), high])],
      description: `${this.label} by move. At the end: ${ends}.`,
    });
    fill(this.element, this.#plot.element, row(scene.names.map((_, seat) => nameTag(scene.names, seat))));
  }
}
