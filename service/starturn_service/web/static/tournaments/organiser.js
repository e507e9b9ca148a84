/** The organiser's controls. Every act but the start takes a reason for the public record. */

import { botAdder } from "../bot-adder.js";
import { html } from "../dom.js";
import { section } from "../home/listing.js";
import { playerChooser } from "../match/invite.js";
import { openPublicWebhooks } from "../notices/public-webhooks.js";
import { account, api, standing } from "../session.js";
import { aside, button, carefulButton, field, form, openDialog, row, select } from "../widgets.js";
import { wordsOf } from "../words.js";
import { deadlineFields } from "./deadlines.js";
import { holderName } from "./words.js";

/** @typedef {import("../dom.js").Child} Child */
/** @typedef {import("../starturn.js").Game} Game */
/** @typedef {import("../starturn.js").Tournament} Tournament */

/** @param {Tournament} cup */
export const organises = ({ organiser }) => organiser === account?.id;

/**
 * @param {string} label
 * @param {string} consequence
 * @param {(reason: string | null) => Promise<unknown>} act
 * @param {...(Child | Child[])} fields
 */
export function openAct(label, consequence, act, ...fields) {
  const reason = html("input", { autocomplete: "off" });
  const submit = () => act(reason.value.trim() || null).then(() => dialog.close());
  const why = field("Reason", reason, "Optional. Everyone can read it in the record.");
  const dialog = openDialog(label, form(label, submit, html("p", {}, consequence), ...fields, why));
}

/**
 * @param {() => Tournament} current The dialogs list the entrants as they are when opened.
 * @param {Game} [game]
 */
export function organiserPanel(current, game) {
  const cup = current();
  const { id, status, paused_at } = cup;
  if (!organises(cup) || (status !== "open" && status !== "running")) return null;
  const bots = cup.rated ? [] : (game?.bots ?? []);
  /** @type {(label: string, consequence: string, act: Parameters<typeof openAct>[2]) => HTMLElement} */
  const plain = (label, consequence, act) => button(label, () => openAct(label, consequence, act));
  const pausing = paused_at
    ? plain("Resume", "Each deadline moves on by the length of the pause.", (reason) =>
        api.resumeTournament(id, { reason }),
      )
    : plain("Pause", "Deadlines stop, and no new round begins. Running matches go on.", (reason) =>
        api.pauseTournament(id, { reason }),
      );
  return section(
    "Organiser",
    status === "open" && bots.length > 0 && botAdder(bots, (bot) => api.enterTournament(id, { bot })),
    row(
      status === "open"
        ? carefulButton("Start", "Entries close, and round 1 is paired.", () => api.startTournament(id))
        : pausing,
      button("Set deadlines", () => openDeadlines(current())),
      button("Substitute", () => openSubstitute(current(), bots)),
      button("Withdraw an entrant", () => openWithdraw(current())),
      standing.manages && button("Post to a chat", () => openPublicWebhooks({ kind: "tournament", id })),
      plain("Cancel the tournament", "It ends here, and cannot be resumed.", (reason) =>
        api.cancelTournament(id, { reason }),
      ),
    ),
    status === "running" &&
      aside("To look into a dispute, pause first. Each table has a button that annuls it."),
  );
}

/** @param {Tournament["standings"]} entrants */
function entrantMenu(entrants) {
  if (!entrants.length) throw new Error("There is no entrant to choose.");
  // The place tells namesakes apart.
  return select(entrants.map((each) => [each.entrant, `${each.place}. ${holderName(each)}`]));
}

/** @param {Tournament} cup */
function openDeadlines(cup) {
  const fields = deadlineFields(cup);
  const act = async (/** @type {string | null} */ reason) => {
    const wanted = fields.read();
    if (!wanted.seating_seconds && !wanted.round_seconds) throw new Error("Choose a new time first.");
    await api.setTournamentDeadlines(cup.id, { ...wanted, reason });
  };
  openAct("Set deadlines", "At the tables in play, a new time counts from now.", act, fields.element);
}

/** @param {Tournament} cup */
function openWithdraw({ id, standings }) {
  const menu = entrantMenu(standings.filter(({ withdrawn }) => !withdrawn));
  openAct(
    "Withdraw",
    "They keep their points, are not paired again and cannot come back.",
    (reason) => api.withdrawEntrant(id, { entrant: Number(menu.value), reason }),
    field("Entrant", menu),
  );
}

/** @type {(cup: Tournament, bots: string[]) => Promise<void>} */
async function openSubstitute({ id, standings }, bots) {
  const menu = entrantMenu(standings);
  const kind = select(["", ...bots].map((bot) => [bot, bot ? `${wordsOf(bot)} bot` : "A player"]));
  const chooser = await playerChooser((player) => standings.some((each) => each.player === player));
  const person = html("fieldset", { class: "ui-fields" }, chooser.fields);
  kind.addEventListener("change", () => {
    person.hidden = person.disabled = kind.value !== "";
  });
  const act = async (/** @type {string | null} */ reason) => {
    const substitute = kind.value ? { bot: kind.value } : { player: chooser.read() };
    await api.substituteEntrant(id, { entrant: Number(menu.value), ...substitute, reason });
  };
  const consequence =
    "The substitute takes over the place and its points. A player must accept first, on this page.";
  openAct(
    "Substitute",
    consequence,
    act,
    field("Entrant to replace", menu),
    bots.length > 0 && field("With", kind),
    person,
  );
}
