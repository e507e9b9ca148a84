/** The dialog that sets up a tournament. */

import { requireAccount } from "../account.js";
import { loadCoaching } from "../coach/coaching.js";
import { html } from "../dom.js";
import { gameOptions } from "../home/game-options.js";
import { proofSettings } from "../home/proof-settings.js";
import { tableSettings } from "../home/table-settings.js";
import { api } from "../session.js";
import { navigate } from "../storage.js";
import { complain, field, fill, form, openDialog, select } from "../widgets.js";
import { deadlineFields } from "./deadlines.js";
import { FORMATS } from "./words.js";

/** @typedef {import("../starturn.js").Game} Game */
/** @typedef {import("../starturn.js").TournamentFormat} TournamentFormat */

const USUAL_SEATS = 4;
const HINTS = {
  swiss: "Everyone plays every round, against those with similar points.",
  round_robin: "It lasts until everyone has shared a table with everyone.",
  knockout: "The better half of each table goes through, until a final.",
};

/** @param {Game[]} games */
export async function openNewTournament(games) {
  const name = html("input", { autocomplete: "off" });
  const gameMenu = select(games.map(({ title }, index) => [index, title]));
  const seats = select([]);
  const format = select(Object.entries(FORMATS));
  const chosenFormat = () => /** @type {TournamentFormat} */ (format.value);
  const hint = html("span", { "aria-live": "polite" });
  const rounds = html("input", { type: "number", min: 1, max: 100, value: 3, required: true });
  const roundsField = field("Rounds", rounds);
  const rated = html("input", { type: "checkbox" });
  const [deadlines, table] = [deadlineFields(), tableSettings({ mayBePrivate: false })];
  const proofs = proofSettings();
  const [modePlace, rulesPlace] = [html("div"), html("div")];

  /** @param {number[]} counts */
  function allowSeats(counts) {
    const usual = counts.findLast((count) => count <= USUAL_SEATS) ?? counts[0];
    fill(
      seats,
      counts.map((count) => html("option", { selected: count === usual }, count)),
    );
  }
  async function chooseGame() {
    const game = games[Number(gameMenu.value)];
    const coaching = await loadCoaching(game);
    if (game !== games[Number(gameMenu.value)]) return null;
    const fewest = Math.max(2, game.seats.min);
    allowSeats(Array.from({ length: game.seats.max - fewest + 1 }, (_, extra) => fewest + extra));
    const options = gameOptions(game, coaching, (seatings) => allowSeats(seatings.map((each) => each.seats)));
    fill(modePlace, options.mode);
    fill(rulesPlace, options.rules);
    return { game, options };
  }
  function chooseFormat() {
    fill(hint, HINTS[chosenFormat()]);
    roundsField.hidden = rounds.disabled = chosenFormat() !== "swiss";
  }
  let choosing = chooseGame();
  gameMenu.addEventListener("change", () => {
    choosing = chooseGame();
    choosing.catch(complain);
  });
  format.addEventListener("change", chooseFormat);
  chooseFormat();
  await choosing;

  /** @param {AbortSignal} cancelled */
  async function create(cancelled) {
    const chosen = await choosing;
    if (!chosen) return;
    const proved = await proofs.read();
    await requireAccount();
    cancelled.throwIfAborted();
    const { id } = await api.createTournament({
      name: name.value.trim() || null,
      game: chosen.game.id,
      seats: Number(seats.value),
      format: chosenFormat(),
      rounds: rounds.disabled ? null : Number(rounds.value),
      settings: { options: chosen.options.read(), rated: rated.checked, ...table.read(), ...proved },
      ...deadlines.read(),
    });
    navigate(`/tournaments/${id}`);
  }
  openDialog(
    "Organise a tournament",
    form(
      "Create",
      create,
      field("Name", name, "Optional."),
      html("div", { class: "setting-pairs" }, field("Game", gameMenu), field("Players at a table", seats)),
      modePlace,
      field("Format", format, hint),
      roundsField,
      deadlines.element,
      table.elements,
      field("Rated", rated, "Its matches count for the leaderboard. It is public, and has no bots."),
      rulesPlace,
      proofs.element,
    ),
  );
}
