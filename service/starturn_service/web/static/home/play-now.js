/** The "Play now" form, and the user's seeks that are waiting. */

import { requireAccount } from "../account.js";
import { html } from "../dom.js";
import { followSeek, pollMs } from "../seek.js";
import { account, api, onPlayerChange } from "../session.js";
import { StarturnError } from "../starturn.js";
import { recall, remember } from "../storage.js";
import { aside, button, field, fill, form, openDialog, redrawer, row, select } from "../widgets.js";
import { clockInWords, countdown, counted, duration } from "../words.js";
import { presetGroups, USUAL_CLOCK } from "./clock-picker.js";
import { titleOf } from "./listing.js";

/** @typedef {import("../starturn.js").Game} Game */
/** @typedef {import("../starturn.js").Seek} Seek */

const BOT_WAITS = [15, 60, 300];
const BOT_PACE_MS = 700;
const [PEOPLE_ONLY, RATED] = ["people", "rated"];

/** @param {Game[]} games */
export function playNow(games) {
  const list = html("div", { class: "home-list" });
  const refresh = keepListed(games, list);
  const open = button("Play now", () => openForm(games, refresh), { class: "ui-primary" });
  return html(
    "section",
    { class: "home-section play-now", "aria-label": "Find a table" },
    row(open, aside("Get a table with whoever is waiting, or with bots.")),
    list,
  );
}

/**
 * @param {Game[]} games
 * @param {() => void} onSeek
 */
function openForm(games, onSeek) {
  const game = select(games.map(({ id, title }) => [id, title]));
  const seats = select([]);
  const pace = html("select", {}, presetGroups());
  pace.value = USUAL_CLOCK;
  const opponents = select([
    ...BOT_WAITS.map(
      (wait) => /** @type {[number, string]} */ ([wait, `Anyone, or bots after ${duration(wait)}`]),
    ),
    [PEOPLE_ONLY, "People only"],
    [RATED, "People only, rated"],
  ]);
  const offerSeats = () => {
    const { min, max } = games[game.selectedIndex].seats;
    fill(
      seats,
      Array.from({ length: max - min + 1 }, (_, extra) => html("option", {}, min + extra)),
    );
  };
  game.addEventListener("change", offerSeats);
  offerSeats();
  const menus = [game, seats, pace, opponents];
  for (const [place, value] of (recall("play-now") ?? []).entries()) choose(menus[place], value);

  /** @param {AbortSignal} cancelled */
  async function seek(cancelled) {
    await requireAccount();
    const made = await api.createSeek({
      game: game.value,
      seats: Number(seats.value),
      clock: JSON.parse(pace.value),
      rated: opponents.value === RATED,
      bots_after_seconds: Number(opponents.value) || null,
      bot_pace_ms: BOT_PACE_MS,
    });
    remember(
      "play-now",
      menus.map(({ value }) => value),
    );
    followSeek(made);
    if (cancelled.aborted) await cancel(made);
    onSeek();
    dialog.close();
  }
  const dialog = openDialog(
    "Play now",
    form(
      "Find a table",
      seek,
      html("div", { class: "setting-pairs" }, field("Game", game), field("Number of players", seats)),
      field("Pace", pace, "You meet those who chose the same game, number and pace."),
      field("Opponents", opponents),
    ),
  );
}

/** Picks the value if the menu still has it. @type {(menu: HTMLSelectElement, value: string) => void} */
function choose(menu, value) {
  if (![...menu.options].some((option) => option.value === value)) return;
  menu.value = value;
  menu.dispatchEvent(new Event("change"));
}

/** If its table came first, `followSeek` goes there. @param {Seek} seek */
async function cancel(seek) {
  try {
    await api.cancelSeek(seek.id);
  } catch (error) {
    if (!(error instanceof StarturnError && error.code === "already_matched")) throw error;
    followSeek(seek);
  }
}

/**
 * @param {Game[]} games
 * @param {HTMLElement} list
 * @returns {() => Promise<void>} Reads the seeks again at once.
 */
function keepListed(games, list) {
  const redraw = redrawer(list);
  /** @type {Map<string, HTMLElement>} The progress line of each seek that this page has seen waiting. */
  const lines = new Map();
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let timer;
  let reads = 0;

  async function refresh() {
    const read = ++reads;
    clearTimeout(timer);
    // An outage has its own banner.
    const page = account ? await api.listOwnSeeks().catch(() => null) : { items: [] };
    if (read !== reads) return;
    if (page) show(page.items);
    const waits = page ? page.items.filter(({ status }) => status === "waiting").map(pollMs) : [5000];
    if (waits.length) timer = setTimeout(refresh, Math.min(...waits));
  }

  /** @param {Seek[]} seeks */
  function show(seeks) {
    const shown = seeks.filter(
      ({ id, status }) => status === "waiting" || (status === "expired" && lines.has(id)),
    );
    for (const seek of shown) {
      if (!lines.has(seek.id)) lines.set(seek.id, aside());
      lines.get(seek.id)?.replaceChildren(progressOf(seek));
    }
    redraw(
      shown.map(({ id, status }) => [id, status]),
      () => shown.map((seek) => card(games, seek, lines.get(seek.id), () => cancel(seek).then(refresh))),
    );
  }
  onPlayerChange(refresh);
  refresh();
  return refresh;
}

/** @type {(games: Game[], seek: Seek, progress: HTMLElement | undefined, stop: () => unknown) => HTMLElement} */
function card(games, seek, progress, stop) {
  const isWaiting = seek.status === "waiting";
  const traits = [counted(seek.seats, "player"), ...(seek.clock ? clockInWords(seek.clock) : [])];
  const chips = [...traits, ...(seek.rated ? ["Rated"] : [])].map((words) =>
    html("span", { class: "ui-chip" }, words),
  );
  const title = `${isWaiting ? "Waiting for a table" : "No table was found"}: ${titleOf(games, seek)}`;
  return html(
    "div",
    { class: "seek-card" },
    html("div", { class: "home-list" }, html("strong", { role: "status" }, title), row(chips), progress),
    isWaiting && button("Cancel", stop),
  );
}

/** @param {Seek} seek */
function progressOf({ status, others, bots_at, expires_at }) {
  if (status !== "waiting") return "Try another pace, or let bots fill the table.";
  const queue = others ? `${counted(others, "other")} waiting.` : "Nobody else is waiting.";
  const left = countdown((bots_at ?? expires_at) - Date.now());
  return `${queue} ${bots_at ? "Bots join in" : "The search ends in"} ${left}.`;
}
