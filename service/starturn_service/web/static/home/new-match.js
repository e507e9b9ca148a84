/** The dialog that sets up a match or a saga. */

import { requireAccount } from "../account.js";
import { loadCoaching } from "../coach/coaching.js";
import { html } from "../dom.js";
import { Rules } from "../match/rules.js";
import { playerName } from "../names.js";
import { requireSigning } from "../session.js";
import { navigate } from "../storage.js";
import { Annotated, field, fill, form, openDialog, select } from "../widgets.js";
import { defaultBot, explain, teamName, wordsOf } from "../words.js";
import { acquaintances } from "./acquaintances.js";
import { gameOptions } from "./game-options.js";
import { proofSettings } from "./proof-settings.js";
import { startMatch, startSaga } from "./start.js";
import { tableSettings } from "./table-settings.js";

/** @typedef {import("../starturn.js").Game} Game */
/** @typedef {import("./start.js").Place} Place */

/**
 * @param {Game} game
 * @param {string} [guest] A player to invite.
 */
export async function openNewMatch(game, guest) {
  const [known, coaching] = await Promise.all([acquaintances(guest), loadCoaching(game)]);
  const seats = seatPlan(game, known, guest);
  const options = gameOptions(game, coaching, seats.allow);
  tickForPeople(options.rules.querySelector('[data-field="offers_out_of_turn"] input'), seats);
  const saga = html("input", { type: "checkbox" });
  const rated = html("input", { type: "checkbox" });
  const coached = html("input", { type: "checkbox" });
  const table = tableSettings();
  const proofs = proofSettings();

  /** @param {AbortSignal} cancelled */
  async function start(cancelled) {
    const places = seats.read();
    const settings = {
      game: game.id,
      seats: places.length,
      options: options.read(),
      rated: rated.checked,
      coached: coached.checked,
      ...table.read(),
      ...(await proofs.read()),
    };
    await requireAccount();
    if (places.some(({ you }) => you)) await requireSigning(settings);
    cancelled.throwIfAborted();
    const started = (saga.checked ? startSaga : startMatch)(settings, places, cancelled);
    navigate(await started.catch((error) => Promise.reject(withRule(game, error))));
  }

  // In a tab of its own, so that the form keeps what has been filled in.
  const manual = html(
    "a",
    { href: `/games/${encodeURIComponent(game.id)}`, target: "_blank" },
    "How to play",
  );
  openDialog(
    `Play ${game.title}`,
    form(
      "Start",
      start,
      game.manual && html("p", {}, manual),
      options.mode,
      seats.elements,
      game.saga && field("Play the saga", saga, "A story in chapters, each of which unlocks something new."),
      table.elements,
      field("Rated", rated, "It counts for the leaderboard. A rated match is public, and has no bots."),
      game.coaching &&
        field(
          "Coached",
          coached,
          "Each choice is explained, and players can ask for a move. It cannot be rated.",
        ),
      options.rules,
      proofs.element,
    ),
  );
}

/**
 * A refusal with its rule's text, which links to the manual.
 * @param {Game} game
 * @param {any} error
 */
function withRule({ id, rules_version, manual }, error) {
  const rule = manual && error?.problem?.rule;
  if (!rule) return error;
  return new Annotated(`${explain(error)} `, new Rules({ game: id, rules_version }).text(rule));
}

/**
 * Keeps an option ticked while two or more seats are meant for people, until the user sets it themselves.
 * @param {Element | null | undefined} box
 * @param {ReturnType<typeof seatPlan>} seats
 */
function tickForPeople(box, seats) {
  if (!(box instanceof HTMLInputElement)) return;
  const chosen = new AbortController();
  const follow = () => {
    box.checked = seats.read().filter(({ bot }) => !bot).length >= 2;
  };
  for (const element of seats.elements) {
    if (element) element.addEventListener("change", follow, { signal: chosen.signal });
  }
  box.addEventListener("change", () => chosen.abort());
  follow();
}

/**
 * @param {Game} game
 * @param {string[]} known
 * @param {string} [guest]
 */
function seatPlan(game, known, guest) {
  /** @type {(Place & {label: string})[]} */
  const kinds = [
    { label: "You", you: true },
    { label: "Open, for a friend or anyone" },
    ...game.bots.map((bot) => ({ label: `${wordsOf(bot)} bot`, bot })),
    ...known.map((player) => ({ label: `Invite ${playerName(player)}`, invite: player })),
  ];
  const { min, max } = game.seats;
  const bot = kinds.findIndex((kind) => kind.bot === defaultBot(game));
  const invited = kinds.findIndex((kind) => guest && kind.invite === guest);
  const first = [0, invited < 0 ? bot : invited];
  const menus = Array.from({ length: max }, (_, seat) =>
    select(
      kinds.map(({ label }, index) => [index, label]),
      first[seat] ?? bot,
    ),
  );
  const counts = Array.from({ length: max - min + 1 }, (_, extra) => min + extra);
  const count = select(
    counts.map((each) => [each, String(each)]),
    Math.max(min, Math.min(guest ? 2 : 3, max)),
  );
  const list = html("div", { class: "setting-pairs" });
  const shown = () => menus.slice(0, Number(count.value));
  /** @type {import("./modes.js").Seatings} */
  let seatings = [];
  /** @param {number} seat */
  const titleOf = (seat) => {
    const team = seatings.find(({ seats }) => seats === Number(count.value))?.teams[seat] ?? null;
    return `Player ${seat + 1}${team === null ? "" : `, ${teamName(team)}`}`;
  };
  const draw = () =>
    fill(
      list,
      shown().map((menu, seat) => field(titleOf(seat), menu)),
    );
  count.addEventListener("change", draw);
  draw();
  return {
    elements: [min < max && field("Number of players", count), list],
    read: () => shown().map((menu) => kinds[Number(menu.value)]),
    /** @param {typeof seatings} allowed A mode's numbers of seats, with their teams. */
    allow(allowed) {
      seatings = allowed;
      const numbers = allowed.map(({ seats }) => seats);
      const nearest = numbers.find((each) => each >= Number(count.value)) ?? numbers.at(-1);
      fill(
        count,
        numbers.map((each) => html("option", { selected: each === nearest }, each)),
      );
      count.dispatchEvent(new Event("change", { bubbles: true }));
    },
  };
}
