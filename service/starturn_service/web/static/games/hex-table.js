/** The table that the hex boards are laid out on: a heading, the map, boxes beside it and a legend. */

import { html } from "../dom.js";
import { seatBadge } from "../seats.js";
import { awaitedAtStart } from "../words.js";
import { icon } from "./hex-art.js";

/** @typedef {import("../dom.js").Child} Child */
/** @typedef {import("../scene.js").Scene} Scene */

/**
 * @param {{heading: Child[], map: Element, boxes: Child[], legend: Element, aboutMap?: boolean}} parts
 *   With `aboutMap`, a new prompt shows the map even if most of its targets are in the boxes.
 */
export function table({ heading, map, boxes, legend, aboutMap }) {
  return html(
    "div",
    { class: "hx-table" },
    html("div", { class: "hx-heading", "data-in-question": aboutMap }, heading),
    html(
      "div",
      { class: "hx-spread" },
      html("div", { class: "hx-sky" }, map),
      html("div", { class: "hx-boxes" }, boxes),
    ),
    legend,
  );
}

/**
 * @param {string} title
 * @param {string} kind
 * @param {...(Child | Child[])} contents
 */
export function box(title, kind, ...contents) {
  const caption = html("div", { class: "hx-caption" }, title);
  return html("div", { class: `hx-box ${kind}`, role: "group", "aria-label": title }, caption, ...contents);
}

/**
 * The box for what is happening now. It scrolls, so the keyboard must be able to reach it.
 * @param {string} title
 * @param {string} kind
 * @param {...(Child | Child[])} contents
 */
export function nowBox(title, kind, ...contents) {
  const element = box(title, `hx-now ${kind}`, ...contents);
  element.tabIndex = 0;
  return element;
}

/** @param {...(Child | Child[])} contents */
export function row(...contents) {
  return html("div", { class: "hx-row" }, ...contents);
}

/** @param {...(Child | Child[])} contents */
export function note(...contents) {
  return html("span", { class: "hx-note" }, ...contents);
}

/**
 * Whether the user has opened or closed the legend, which must outlast each redrawing.
 * @type {boolean | undefined}
 */
let legendOpen;

/**
 * @param {Scene} scene
 * @param {[drawing: Child | Child[], name: string, meaning: string][]} entries
 */
export function legend({ phone }, entries) {
  const items = entries.map(([drawing, name, meaning]) =>
    html("li", {}, icon(drawing, undefined, 12), html("span", {}, html("b", {}, name), " ", meaning)),
  );
  const summary = html("summary", { class: "hx-caption" }, "Legend");
  const details = html(
    "details",
    { open: legendOpen ?? !phone },
    summary,
    html("ul", { class: "hx-legend" }, items),
  );
  summary.addEventListener("click", () => {
    legendOpen = !details.open;
  });
  return details;
}

/**
 * A seat's badge and name.
 * @param {Scene} scene
 * @param {number} seat
 */
export function who(scene, seat) {
  return html("span", { class: `hx-who seat-${seat}` }, seatBadge(seat), html("bdi", {}, scene.names[seat]));
}

/**
 * The round, and whose turn it is or how the match stands.
 * @param {Scene} scene
 * @param {{round: number, active: number | null}} view
 * @param {string} doing
 */
export function standing(scene, { round, active }, doing) {
  const counter = html("span", { class: "hx-round" }, round ? `Round ${round}` : "Setup");
  return [counter, html("span", { class: "hx-doing" }, stateOfPlay(scene, active, doing))];
}

/**
 * @param {Scene} scene
 * @param {number | null} active
 * @param {string} doing
 * @returns {Child[]}
 */
function stateOfPlay(scene, active, doing) {
  const { status, result } = scene.match;
  if (status === "open") return [note(awaitedAtStart(scene.match))];
  if (status === "aborted") return [note("The match was called off")];
  if (result?.winners.length) return [note("Won by"), ...[...result.winners].map((seat) => who(scene, seat))];
  if (result) return [note("Nobody won")];
  return active === null ? [] : [who(scene, active), note(doing)];
}

/**
 * The entry's events of one type.
 * @param {Scene} scene
 * @param {string} type
 * @returns {any[]}
 */
export function happened(scene, type) {
  return scene.events.filter((event) => event.type === type);
}

/**
 * A line for each event whose type is in `tellings`. Consecutive lines about one seat name it only once.
 * @param {Scene} scene
 * @param {Record<string, (event: any, scene: Scene) => (Child | Child[])[] | null>} tellings
 */
export function told(scene, tellings) {
  const lines = scene.events.flatMap((event) => {
    const words = tellings[event.type]?.(event, scene);
    return words ? { seat: event.seat, words } : [];
  });
  return lines.map(({ seat, words }, index) =>
    row(seat !== undefined && seat !== lines[index - 1]?.seat && who(scene, seat), ...words),
  );
}

/**
 * @param {number} count
 * @param {string} noun
 */
export function counted(count, noun, plural = `${noun}s`) {
  return `${count} ${count === 1 ? noun : plural}`;
}

/** @param {string} text */
export function capitalised(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/**
 * @template T
 * @param {number} count
 * @param {(index: number) => T} make
 */
export function times(count, make) {
  return Array.from({ length: count }, (_, index) => make(index));
}

/**
 * The viewer's options for some types of command.
 * @param {Scene} scene
 * @param {...string} types
 */
export function optionsTo(scene, ...types) {
  return scene.match.prompt?.options.filter(({ command }) => types.includes(command.type)) ?? [];
}

/**
 * A line of holdings for each seat, so that a wide screen needs no scrolling down to the panels.
 * @param {Scene} scene
 * @param {string} title
 * @param {(seat: number) => (Child | Child[])[]} holdings
 */
export function roster(scene, title, holdings) {
  const lines = scene.names.map((name, seat) =>
    html("div", { class: "hx-row", title: name }, seatBadge(seat), ...holdings(seat)),
  );
  return box(title, "hx-roster", lines);
}
