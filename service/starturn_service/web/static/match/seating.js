/** An open match: who sits where, and how to fill the rest. */

import { requireAccount } from "../account.js";
import { botAdder } from "../bot-adder.js";
import { html } from "../dom.js";
import { nameTag, playerName } from "../names.js";
import { matchWebhookButton, noticeOffer } from "../notices/in-match.js";
import { leaveButton } from "../saga/leave.js";
import { account, api, sitDown } from "../session.js";
import { navigate } from "../storage.js";
import { aside, button, carefulButton, copyable, row } from "../widgets.js";
import { duration, moment, teamName } from "../words.js";
import { inviteButton } from "./invite.js";
import { waitingForNotaries } from "./proof-words.js";

/** @typedef {import("../scene.js").Match} Match */

/**
 * @param {Match} match
 * @param {string[]} names
 * @param {string[]} bots
 */
export function seating(match, names, bots) {
  const { id, invited } = match;
  const request = match.guard?.request;
  const group = (match.saga ?? match.tournament)?.group;
  const hosting = match.creator === account?.id && !group;
  const waiting = invited.filter((player) => !match.seats.some((each) => each.player === player));
  const seats = match.seats.map((each, seat) => {
    const free = !each.player && !each.bot;
    const keptFor = group?.[seat].player;
    const sit = () => requireAccount().then(() => sitDown(match, seat));
    const mayTake = free && match.seat === null && (!group || keptFor === account?.id);
    return html(
      "li",
      {},
      nameTag(names, seat),
      each.team !== null && html("span", { class: "ui-chip" }, teamName(each.team)),
      free && keptFor && html("bdi", { class: "ui-muted" }, `for ${playerName(keptFor)}`),
      mayTake && button("Sit here", sit, { class: "ui-primary" }),
      free && hosting && !match.rated && botAdder(bots, (bot) => api.takeSeat(id, { seat, bot })),
      seat === match.seat && !request && button("Leave", () => api.leaveSeat(id)),
    );
  });
  if (request)
    return [
      html("h2", {}, waitingForNotaries(request)),
      html("ul", { class: "seat-list" }, seats),
      aside(
        `Play starts once they have answered. One that is silent for ${duration(match.notary_seconds ?? 0)} is left out.`,
      ),
    ];
  return [
    html("h2", {}, "Waiting for players"),
    html("ul", { class: "seat-list" }, seats),
    waiting.map((player) => invitation(match, player, hosting)),
    row(hosting && [inviteButton(match), matchWebhookButton(match)], noticeOffer(match)),
    match.visibility !== "private" &&
      !match.tournament &&
      copyable("Send a friend this link", location.origin + location.pathname),
    aside(
      "Play starts when the last seat is taken.",
      match.expires_at !== null && ` The match expires on ${moment(match.expires_at)}.`,
    ),
    hosting && carefulButton("Abort", "The match is called off for everyone.", () => api.abortMatch(id)),
  ].flat();
}

/** @type {(match: Match, player: string, hosting: boolean) => HTMLElement} */
function invitation({ id, saga, tournament }, player, hosting) {
  const end = () => api.endInvitation(id, player);
  if (saga && player === account?.id) {
    const page = `/sagas/${saga.id}`;
    return row(
      html("a", { href: page }, `Chapter ${saga.chapter} of your saga`),
      leaveButton(saga.id, () => navigate(page)),
    );
  }
  if (tournament && player === account?.id)
    return row(
      html("a", { href: `/tournaments/${tournament.id}` }, `Round ${tournament.round} of your tournament`),
      carefulButton("Decline", "You are a no-show in this round, and score nothing.", end),
    );
  if (player === account?.id) return row("You are invited.", button("Decline", end));
  return row(
    html("span", {}, html("bdi", {}, playerName(player)), " is invited."),
    hosting && button("Withdraw", end),
  );
}
