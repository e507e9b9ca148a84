/** What the user can do in a tournament as a player. */

import { requireAccount } from "../account.js";
import { html } from "../dom.js";
import { account, api, requireSigning, sitDown } from "../session.js";
import { navigate } from "../storage.js";
import { aside, button, carefulButton, copyable, fill, row } from "../widgets.js";
import { moment } from "../words.js";
import { holderTag } from "./words.js";

/** @typedef {import("../starturn.js").Tournament} Tournament */

/** @param {{player: string | null}} holder */
export const isMine = ({ player }) => player !== null && player === account?.id;

/**
 * All that the panel shows of the tournament.
 * @param {Tournament} cup
 */
export function ownPart({ standings, offers, rounds }) {
  const own = standings.find(isMine);
  const offer = offers.find(isMine);
  const round = rounds.at(-1);
  return {
    entered: own !== undefined,
    withdrawn: own?.withdrawn,
    replaces: offer && standings.find(({ entrant }) => entrant === offer.entrant),
    table: round?.tables.find(({ seats }) => seats.some(isMine)),
    hasBye: own && round?.byes.includes(own.entrant),
  };
}

/** @param {Tournament} cup */
export function entrantPanel(cup) {
  const { id, status } = cup;
  const { entered, withdrawn, replaces } = ownPart(cup);
  if (status !== "open" && status !== "running") return null;
  const ready = () => requireAccount().then(() => requireSigning(cup.settings));
  const enter = () => ready().then(() => api.enterTournament(id));
  const leaving =
    status === "open"
      ? "You can enter again until it starts."
      : "You cannot come back. A match that you have started still counts, so finish it or resign.";
  const withdraw = carefulButton("Withdraw", leaving, () => api.withdrawEntrant(id));
  return [
    replaces &&
      row(
        html("p", {}, "You are asked to take the place and points of ", holderTag(replaces), "."),
        button("Accept", () => ready().then(() => api.acceptSubstitution(id)), { class: "ui-primary" }),
        button("Decline", () => api.declineSubstitution(id)),
      ),
    status === "open" && !entered && row(button("Enter", enter, { class: "ui-primary" })),
    withdrawn && html("p", {}, "You are out of this tournament."),
    entered && !withdrawn && row(nextStep(cup), withdraw),
    status === "open" && copyable("Send players this link", location.origin + location.pathname),
  ];
}

/** @param {Tournament} cup */
function nextStep(cup) {
  const { table, hasBye } = ownPart(cup);
  const say = (/** @type {string} */ words) => [html("p", {}, words)];
  if (cup.status === "open")
    return say("You have entered. You will be invited to your table when it starts.");
  if (hasBye) return say("You have a bye in this round.");
  if (!table) return say("You have no table in this round.");
  if (table.seats.find(isMine)?.no_show) return say("You missed your seat in this round.");
  if (table.ending || table.annulled) return say("Your table has finished. Others are still playing.");
  return table.match
    ? seatButton(table.match, cup.paused_at ? null : table.seat_by)
    : say("Your table has yet to open.");
}

/** @type {(id: string, deadline: number | null) => HTMLElement[]} */
function seatButton(id, deadline) {
  const go = async () => {
    const match = await api.getMatch(id);
    if (match.status === "open" && match.seat === null) await sitDown(match);
    navigate(`/matches/${id}`);
  };
  const element = button("Take your seat", go, { class: "ui-primary" });
  const note = aside(deadline !== null && `by ${moment(deadline)}`);
  api.getMatch(id).then(
    ({ seat }) => {
      if (seat === null) return;
      fill(element, "Go to your table");
      note.remove();
    },
    // The button works either way.
    () => {},
  );
  return [element, note];
}
