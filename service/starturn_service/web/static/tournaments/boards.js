/** The live boards of the first tables in play, as any spectator sees them. */

import { html } from "../dom.js";
import { section } from "../home/listing.js";

const MOST = matchMedia("(max-width: 800px)").matches ? 1 : 4;

export function liveBoards() {
  const grid = html("div", { class: "tournament-boards" });
  const element = section("Live boards", grid);
  /** @type {Map<string, HTMLElement>} A frame loads again if it is moved, so each stays until its table ends. */
  const frames = new Map();

  /** @param {import("../starturn.js").Tournament} cup */
  function show({ rounds }) {
    const playing =
      rounds.at(-1)?.tables.flatMap(({ match, number }) => (match ? { match, number } : [])) ?? [];
    for (const [id, frame] of frames) {
      if (playing.some(({ match }) => match === id)) continue;
      frame.remove();
      frames.delete(id);
    }
    for (const { match, number } of playing) {
      if (frames.has(match) || frames.size >= MOST) continue;
      const title = `Table ${number}`;
      const frame = html("iframe", { src: `/embed/${match}`, title, loading: "lazy" });
      frames.set(match, grid.appendChild(html("div", {}, html("h3", {}, title), frame)));
    }
    element.hidden = !frames.size;
  }
  return { element, show };
}
