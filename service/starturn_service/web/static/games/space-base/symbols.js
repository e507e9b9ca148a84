/** The symbols that a card's sides are written in. */

import { html, svg } from "../../dom.js";
import { amountWords, CAPTIONS, counted, dieWords, isGreen } from "./words.js";

/** @typedef {import("./model.js").Effect} Effect */

/** Each resource has its own outline, as well as its own colour. */
const OUTLINES = /** @type {Record<string, string>} */ ({
  credits: "M0-10.5A10.5 10.5 0 1 1 0 10.5A10.5 10.5 0 1 1 0-10.5Z",
  income: "M0-12L11 -4V10H-11V-4Z",
  vp: "M-10-10H10V3Q9 8 0 12Q-9 8-10 3Z",
  tokens: "M0-12L12 0L0 12L-12 0Z",
});

/** @type {(name: string, words: string, ...parts: import("../../dom.js").Child[]) => SVGElement} */
const symbol = (name, words, ...parts) =>
  svg(
    "svg",
    { class: `sb-symbol ${name}`, viewBox: "-12 -12 24 24", role: "img", "aria-label": words },
    parts,
  );

/** @type {(resource: string, count?: number) => SVGElement} */
export function amount(resource, count) {
  return symbol(
    `sb-${resource}`,
    count === undefined ? resource : amountWords(resource, count),
    svg("path", { d: OUTLINES[resource] }),
    count !== undefined &&
      svg("text", { y: resource === "income" ? 1.5 : 0, class: count > 9 && "sb-long" }, count),
  );
}

const TURNS = /** @type {Record<string, number>} */ ({
  right: 0,
  down_right: 45,
  down: 90,
  left: 180,
  up: 270,
  up_right: 315,
});

/** @param {string} way */
export function arrow(way) {
  const d = way === "either" ? "M-12 0L-4-8V-3H4V-8L12 0L4 8V3H-4V8Z" : "M-10-3.5H1V-9L11 0L1 9V3.5H-10Z";
  const words = `Arrow ${way === "either" ? "left or right" : way.replace("_", " and ")}`;
  return symbol("sb-arrow", words, svg("path", { d, transform: `rotate(${TURNS[way] ?? 0})` }));
}

const caption = (/** @type {string} */ words) => html("span", { class: "sb-caption" }, words);

/** @type {(lead: string, list: Effect[]) => HTMLElement} */
const clause = (lead, list) => html("span", { class: "sb-clause" }, caption(lead), effects(list));

/** @type {(list?: Effect[]) => Element[]} */
export function effects(list = []) {
  return list.flatMap((effect, index) => {
    switch (effect.type) {
      case "gain":
        return amount(effect.resource, effect.amount);
      case "arrow":
      case "store_die":
        return arrow(effect.way);
      case "cross_arrow":
        return arrow(effect.crossing);
      case "choose_one":
        return /** @type {Effect[][]} */ (effect.branches)
          .flatMap((each) => [caption("or"), ...effects(each)])
          .slice(1);
      case "optional":
        return clause("May:", effect.effects);
      case "each_player":
        return clause("All:", effect.effects);
      case "if_exact_roll":
        return clause(`If ${effect.one}&${effect.other}:`, effect.effects);
      default:
        return captionOnce(list, index);
    }
  });
}

/** An effect that a side repeats is written once, with how many times. */
function captionOnce(/** @type {Effect[]} */ list, /** @type {number} */ index) {
  const all = list.map((effect) => CAPTIONS[effect.type]?.(effect));
  const times = all.filter((words) => words === all[index]).length;
  return all.indexOf(all[index]) < index ? [] : caption(`${all[index]}${times > 1 ? ` ×${times}` : ""}`);
}

/** @type {Record<string, string>} */
const TIMES = { blue: "own turn", red: "rival turn", green: "any turn", yellow: "once", orange: "ongoing" };

/**
 * An ability: its squares with their cubes, what it does, and when.
 * @type {(ability: import("./model.js").Ability, squaresIndex: number, charges: number) => HTMLElement}
 */
export function ability({ colour, squares, linked, effects: list }, squaresIndex, charges) {
  const count = squares[squaresIndex];
  const usable = count > 0 && charges >= (linked || colour === "orange" ? count : 1);
  return html(
    "span",
    { class: `sb-ability sb-when-${colour}${usable ? " sb-usable" : ""}` },
    count > 0 && chargeSquares(count, charges, linked),
    effects(list),
    html("small", {}, TIMES[colour]),
  );
}

/** @type {(count: number, charges: number, linked: boolean) => SVGElement} */
export function chargeSquares(count, charges, linked) {
  const width = count * 13 - 2;
  const words = `${charges} of ${counted(count, linked ? "linked charge" : "charge")}`;
  return svg(
    "svg",
    { class: "sb-squares", viewBox: `0 0 ${width} 11`, width, height: 11, role: "img", "aria-label": words },
    linked && svg("path", { d: `M5 5.5H${width - 5}`, class: "sb-link" }),
    Array.from({ length: count }, (_, index) =>
      svg("rect", {
        x: index * 13 + 1,
        y: 1,
        width: 9,
        height: 9,
        rx: 1.5,
        class: index < charges && "sb-cube",
      }),
    ),
  );
}

/** @type {(die: import("./model.js").Die, target: boolean, state?: string) => HTMLElement} */
export function plutonium(die, target, state = "") {
  const name = `sb-plutonium ${isGreen(die) ? "sb-green-die" : "sb-orange-die"} ${state}`;
  return html(
    "span",
    { class: name, title: dieWords(die), "data-target": target && die.id },
    effects(die.face.reward),
  );
}

/** The patrol ship, on its die and on the shipyard's tokens. */
export function patrolShip() {
  return svg("path", { d: "M0-8L3-1L8 5L2 4L0 7L-2 4L-8 5L-3-1Z", class: "sb-patrol-ship" });
}
