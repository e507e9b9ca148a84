/** A small picture of a live match's board. */

import { html } from "../dom.js";
import { drawn, loadDrawing } from "../drawing.js";
import { seatNames } from "../names.js";
import { api } from "../session.js";

/** The width that a board is drawn for on a desktop. */
const FULL_WIDTH = 900;

/** @param {string} id */
export function preview(id) {
  const element = html("div", { class: "board-preview", "aria-hidden": "true" });
  new ResizeObserver(() =>
    element.style.setProperty("--shrink", String(element.clientWidth / FULL_WIDTH)),
  ).observe(element);
  /** @type {Promise<[import("../scene.js").Drawing, {content: any}]> | undefined} */
  let loading;
  let shown = 0;

  async function draw() {
    const match = await api.getMatch(id, { as: "public" });
    loading ??= Promise.all([loadDrawing(match.game), api.getPack(match.pack)]);
    const [drawing, { content }] = await loading;
    const scene = { match, content, names: seatNames(match.seats), events: [], phone: false };
    const board = drawn(() => drawing.board(scene));
    const map = board.querySelector("svg.zoomable");
    element.replaceChildren(
      html("div", { class: `game-${match.game}`, "data-whole": !map, inert: true }, map ?? board),
    );
  }

  /** @param {number} seq */
  function update(seq) {
    // The card works without its picture, and the list itself reports an outage.
    if (seq !== shown) draw().catch(() => {});
    shown = seq;
  }
  return { element, update };
}
