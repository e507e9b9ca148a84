/** What a seated player or the creator may do besides moving. */

import { html } from "../dom.js";
import { matchWebhookButton } from "../notices/in-match.js";
import { account, api } from "../session.js";
import { aside, button, carefulButton, field, form, openDialog, row } from "../widgets.js";
import { ranOut } from "./clocks.js";
import { pauseButton } from "./pause.js";

/** @typedef {import("../scene.js").Match} Match */
/** @typedef {{kind: string, label: string}} Order */

/**
 * @param {Match} match
 * @param {number} seat
 * @param {Order[]} orders Those that the game has.
 */
export function seatMenu(match, seat, orders) {
  const { id } = match;
  if (match.resigned.includes(seat)) {
    const cause = ranOut(match, seat) ? "Your time bank ran out." : "You have resigned.";
    return [aside(`${cause} A bot plays your seat to the end.`)];
  }
  const standing = match.orders[seat] ?? [];
  const ordersLabel = standing.length ? `Standing orders (${standing.length})` : "Standing orders";
  const reclaim = button("Take back my seat", () => api.reclaimSeat(id), { class: "ui-primary" });
  return [
    Boolean(match.seats[seat].bot) && row("You ran out of time, so a bot is playing for you.", reclaim),
    row(
      orders.length > 0 && button(ordersLabel, () => editOrders(id, orders, standing)),
      pauseButton(match, seat),
      match.seats.some(({ player }, other) => player && other !== seat) && matchWebhookButton(match),
      match.abortable && abortButton(id),
      carefulButton("Resign", "You give up this match, and rank last.", () => api.resignMatch(id)),
    ),
  ];
}

/** The creator of a match that only bots still play may end it. @param {Match} match */
export function creatorMenu(match) {
  const { id, status, creator, abortable, seats, resigned } = match;
  const onlyBots = seats.every(
    ({ player }, seat) => !player || (player === creator && resigned.includes(seat)),
  );
  return (
    status === "running" &&
    abortable &&
    onlyBots &&
    account?.id === creator && [row(matchWebhookButton(match), abortButton(id))]
  );
}

/** For a creator who only watches. @param {Match} match */
export function hostMenu(match) {
  const post = match.status === "running" && matchWebhookButton(match);
  return post && [row(post)];
}

/** @param {string} id */
function abortButton(id) {
  return carefulButton("Abort", "The match ends with no result.", () => api.abortMatch(id));
}

/** @type {(match: string, orders: Order[], standing: string[]) => void} */
function editOrders(match, orders, standing) {
  const boxes = orders.map(({ kind }) =>
    html("input", { type: "checkbox", checked: standing.includes(kind) }),
  );
  const save = async () => {
    await api.setOrders(match, {
      decline: orders.filter((_, index) => boxes[index].checked).map(({ kind }) => kind),
    });
    dialog.close();
  };
  const fields = orders.map(({ label }, index) => field(label, boxes[index]));
  const note = aside(
    "Where an order applies, the server answers for you at once. Other players can see your orders.",
  );
  const dialog = openDialog("Standing orders", form("Save", save, note, fields));
}
