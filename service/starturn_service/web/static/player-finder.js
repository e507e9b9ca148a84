/** A box that lists players by the start of their name, as the user types. */

import { html } from "./dom.js";
import { showPages } from "./home/listing.js";
import { isolated } from "./isolated.js";
import { account, api } from "./session.js";
import { aside, field, fill } from "./widgets.js";
import { tagOf } from "./words.js";

/** @typedef {import("./starturn.js").Player & {created_at: number}} FoundPlayer */

const PAGE = 6;
const TYPING_PAUSE_MS = 200;

/** @param {(player: FoundPlayer, label: HTMLElement[]) => HTMLElement} rowOf */
export function playerFinder(rowOf) {
  const input = html("input", { type: "search", maxlength: 256, autocomplete: "off", spellcheck: "false" });
  const results = html("div", { class: "home-list", "aria-live": "polite" });

  function search() {
    const name = input.value.trim();
    if (!name) return fill(results);
    /** @param {string | null} after */
    const load = async (after) => {
      const { items, next } = await api.listPlayers({ name, after, limit: PAGE });
      return { rows: items.map((player) => rowOf(player, labelOf(player))), next };
    };
    return showPages(results, load, (rows) =>
      rows.length ? html("div", { class: "home-list" }, rows) : aside("No player’s name starts with that."),
    );
  }
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let timer;
  input.addEventListener("input", () => {
    clearTimeout(timer);
    timer = setTimeout(search, TYPING_PAUSE_MS);
  });
  return html("div", { class: "home-list player-finder" }, field("Name to look for", input), results);
}

/** @param {FoundPlayer} player */
function labelOf({ id, name, created_at, moderator, banned }) {
  const joined = new Date(created_at).toLocaleDateString(undefined, { dateStyle: "medium" });
  const notes = [
    tagOf(id),
    `joined ${joined}`,
    id === account?.id && "you",
    moderator && "moderator",
    banned && "banned",
  ];
  return [html("bdi", {}, isolated(name)), html("small", {}, notes.filter(Boolean).join(" · "))];
}
