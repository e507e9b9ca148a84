/** The parts of a player's page for blocking, reporting and moderating them. */

import { html } from "../dom.js";
import { section } from "../home/listing.js";
import { account, api, standing } from "../session.js";
import { aside, button, fill, row } from "../widgets.js";
import { playerActs, unmuteButton } from "./acts.js";
import { blockButton, reportButton } from "./controls.js";
import { showRecord } from "./record.js";

/** @param {import("../starturn.js").Player} player */
export function conduct({ id, erased, banned = false, moderator }) {
  const status = [
    moderator && aside("A moderator of this server."),
    banned && aside("Banned by a moderator."),
  ];
  if (erased || id === account?.id) return html("div", { class: "home-list" }, status);
  const report = reportButton("Report", id, [
    ["player", "How they behave"],
    ["name", "Their name"],
  ]);
  return html(
    "div",
    { class: "home-list" },
    status,
    row(blockToggle(id), report),
    standing.moderator && moderation(id, banned),
  );
}

/** @param {string} player */
function blockToggle(player) {
  const place = html("span");
  /** @param {boolean} blocked */
  const draw = (blocked) => {
    const unblock = () => api.unblockPlayer(player).then(() => draw(false));
    fill(place, blocked ? button("Unblock", unblock) : blockButton(player, () => draw(true)));
  };
  draw(false);
  // If this fails the button still says Block, and blocking twice does no harm.
  if (standing.manages)
    api.listBlocks().then(
      ({ items }) => items.some((each) => each.player === player) && draw(true),
      () => {},
    );
  return place;
}

/** @type {(player: string, banned: boolean) => HTMLElement} */
function moderation(player, banned) {
  const [record, done] = [html("div"), () => location.reload()];
  showRecord(record, player);
  return section("Moderation", row(playerActs(player, banned, done), unmuteButton(player, done)), record);
}
