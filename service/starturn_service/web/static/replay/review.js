/** The server's review of an ended match: each seat's chance of winning, and the turning points. */

import { html } from "../dom.js";
import { summary } from "../match/turns.js";
import { nameTag, withNames } from "../names.js";
import { api } from "../session.js";
import { aside, fill, row } from "../widgets.js";
import { explain } from "../words.js";
import { Plot } from "./plot.js";

/** @typedef {import("../scene.js").Scene} Scene */
/** @typedef {import("../starturn.js").Review} Answer */
/** @typedef {import("../starturn.js").TurningPoint} TurningPoint */

const MOST_SENTENCES = 3;

/**
 * A half is rounded to the even number, so that two sides add up to 100: 49.5 and 50.5 both read 50.
 * @param {number} chance
 */
function percent(chance) {
  const exact = Math.round(1000 * chance) / 10;
  return `${exact % 1 === 0.5 ? 2 * Math.round(exact / 2) : Math.round(exact)}%`;
}

export class Review {
  element = html("div", { class: "review" });
  label = "Chances";
  #legend = row();
  #list = html("ol", { class: "turning-points", "aria-label": "Turning points" });
  /** @type {Answer | null | undefined} Null once it has been asked for, until it comes. */
  #answer;
  #seq = 0;
  #plot;
  #seek;
  #highlights;

  /**
   * @param {(seq: number) => void} seek
   * @param {string[]} [highlights] The event types that sum up a turn, the most important first.
   */
  constructor(seek, highlights = []) {
    this.#plot = new Plot(seek);
    this.#seek = seek;
    this.#highlights = highlights;
  }

  /**
   * @param {Scene} scene The match's end.
   * @param {number} seq The move on the board.
   */
  show({ match, names }, seq) {
    this.#seq = seq;
    this.#plot.point(seq, match.seq);
    if (this.#answer) this.#follow(this.#answer, names);
    if (this.#answer !== undefined) return;
    this.#answer = null;
    fill(this.element, aside("Reviewing the match…"));
    api.getReview(match.id).then(
      (answer) => this.#draw(answer, names),
      (error) => fill(this.element, aside(explain(error))),
    );
  }

  /** @type {(answer: Answer, names: string[]) => void} */
  #draw(answer, names) {
    const { points, turning_points: turns } = answer;
    if (points.length < 2) return fill(this.element, aside("Too little was played for a review."));
    this.#answer = answer;
    const peaks = names.map((name, seat) => {
      const chances = points.slice(0, -1).map((point) => point.chances[seat]);
      return `${name} ${percent(Math.min(...chances))} to ${percent(Math.max(...chances))}`;
    });
    this.#plot.draw({
      samples: points.map(({ seq, chances }) => ({ seq, values: chances.map((chance) => 100 * chance) })),
      levels: [0, 50, 100],
      unit: "%",
      flagged: turns.map(({ seq }) => seq),
      description: `Chance of winning by move. Before the end it ranged: ${peaks.join(", ")}.`,
    });
    fill(
      this.#list,
      turns.map((turn) => html("li", {}, this.#jump(turn, names))),
    );
    fill(
      this.element,
      this.#plot.element,
      this.#legend,
      aside("An estimate. For the built-in games it is fitted on bots' play, not people's."),
      html("h3", {}, "Turning points"),
      turns.length ? this.#list : aside("No single move changed the chances much."),
      !answer.complete && aside("Only a part of this match was searched for turning points."),
    );
    this.#follow(answer, names);
  }

  /** @type {(answer: Answer, names: string[]) => void} */
  #follow({ points, turning_points: turns }, names) {
    const { seq, chances } = points.findLast((point) => point.seq <= this.#seq) ?? points[0];
    fill(
      this.#legend,
      html("span", { class: "ui-muted" }, `At move ${seq}`),
      names.map((_, seat) =>
        html("span", {}, nameTag(names, seat), " ", html("b", {}, percent(chances[seat]))),
      ),
    );
    turns.forEach((turn, index) => {
      this.#list.children[index].firstElementChild?.setAttribute(
        "aria-current",
        String(turn.seq === this.#seq),
      );
    });
  }

  /** @type {(turn: TurningPoint, names: string[]) => HTMLElement} */
  #jump({ seq, seat, events, dice, before, after }, names) {
    const changes = after.map((chance, each) => Math.abs(chance - before[each]));
    // Chances are rounded, so with two sides the mover's change may be just short of the other's.
    const largest = Math.max(...changes) - 0.002;
    const shown =
      seat !== null && changes[seat] >= largest ? seat : changes.findIndex((each) => each >= largest);
    const lines = events.map((event) => ({ event }));
    const [first, ...others] = lines;
    const chosen = [first, ...summary(others, this.#highlights)].slice(0, MOST_SENTENCES);
    const text = lines.flatMap((line) => (chosen.includes(line) ? line.event.text : [])).join(" ");
    const jump = html(
      "button",
      { type: "button" },
      html(
        "span",
        { class: "turning-head" },
        html(
          "span",
          {},
          nameTag(names, shown),
          html("b", {}, ` ${percent(before[shown])} to ${percent(after[shown])}`),
        ),
        html("span", { class: "ui-muted" }, ` Move ${seq}`, dice && ", with luck involved", " "),
      ),
      html("span", {}, withNames(text, names)),
    );
    jump.addEventListener("click", () => this.#seek(seq));
    return jump;
  }
}
