/** A saga: its group, the story so far, and the way into the next chapter. */

import { requireAccount } from "../account.js";
import { botAdder } from "../bot-adder.js";
import { html } from "../dom.js";
import { proofChips, section, titleOf } from "../home/listing.js";
import { learnNames, nameTag, playersIn, seatNames, withNames } from "../names.js";
import { account, api, requireSigning, sitDown } from "../session.js";
import { navigate } from "../storage.js";
import { aside, button, complain, copyable, fill, redrawer, row } from "../widgets.js";
import { verdict } from "../words.js";
import { leaveButton } from "./leave.js";

/** @typedef {import("../starturn.js").Saga} Saga */

const REFRESH_MS = 2000;

/**
 * @param {import("../main.js").Site} site
 * @param {string} id
 */
export async function open({ page, games }, id) {
  const body = html("div", { class: "home-page saga-page" });
  const redraw = redrawer(body);
  async function refresh() {
    const saga = await api.getSaga(id);
    await learnNames(playersIn([saga]));
    const title = `${titleOf(games, saga)} saga`;
    const bots = games.find((game) => game.id === saga.game)?.bots ?? [];
    document.title = `${title} · Starturn`;
    redraw([saga, account?.id], () => [
      html("h1", {}, title),
      proofChips(saga),
      group(saga, bots, refresh),
      ...story(saga),
    ]);
  }
  async function repeat() {
    if (!document.hidden) await refresh().catch(complain);
    setTimeout(repeat, REFRESH_MS);
  }
  await refresh();
  fill(page, body);
  setTimeout(repeat, REFRESH_MS);
}

/** @param {Saga} saga */
function isMember({ seats }) {
  return seats.some(({ player }) => player && player === account?.id);
}

/** @type {(saga: Saga, bots: string[], refresh: () => Promise<void>) => HTMLElement} */
function group(saga, bots, refresh) {
  const names = seatNames(saga.seats);
  const tags = names.map((_, seat) => nameTag(names, seat));
  if (saga.status === "finished") return row(tags);
  if (saga.status === "running") return row(tags, isMember(saga) && leaveButton(saga.id, refresh));
  const join = (/** @type {{seat: number, bot?: string}} */ wanted) => async () => {
    await requireAccount();
    if (!wanted.bot) await requireSigning(saga);
    await api.joinSaga(saga.id, wanted);
    await refresh();
  };
  const seats = saga.seats.map((each, seat) => {
    const free = !each.player && !each.bot;
    return html(
      "li",
      {},
      tags[seat],
      free && !isMember(saga) && button("Sit here", join({ seat }), { class: "ui-primary" }),
      free && saga.creator === account?.id && botAdder(bots, (bot) => join({ seat, bot })()),
      each.player &&
        each.player === account?.id &&
        button("Leave", () => api.leaveSaga(saga.id).then(refresh)),
    );
  });
  return section(
    "Waiting for players",
    html("ul", { class: "seat-list" }, seats),
    copyable("Send a friend this link", location.href),
    aside("One group plays every chapter. The story begins when the last seat is taken."),
  );
}

/**
 * The newest chapter comes first.
 * @param {Saga} saga
 */
function story(saga) {
  const names = seatNames(saga.seats);
  const chapters = saga.chapters.map(({ number, title, text, unlocks, matches, result }) => {
    const href = `/matches/${matches.at(-1)}`;
    const mine = !result && isMember(saga) && saga.match;
    return section(
      `Chapter ${number} of ${saga.length}: ${title}`,
      html("p", { class: "saga-text" }, text),
      unlocks.length > 0 && aside(`New in this chapter: ${unlocks.join(", ")}.`),
      row(
        result && html("p", {}, withNames(verdict(result), names)),
        mine
          ? button(`Play chapter ${number}`, () => play(mine), { class: "ui-primary" })
          : matches.length > 0 && html("a", { class: "ui-button", href }, result ? "Replay" : "Watch"),
      ),
    );
  });
  const ending = saga.chapters.at(-1)?.result ? "The story is complete." : "The story ended early.";
  return [saga.status === "finished" && html("p", {}, ending), ...chapters.reverse()];
}

/** @param {string} id */
async function play(id) {
  const match = await api.getMatch(id);
  if (match.status === "open" && match.seat === null) await sitDown(match);
  navigate(`/matches/${id}`);
}
