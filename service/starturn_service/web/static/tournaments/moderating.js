/** A moderator's controls on a tournament's page. Each act goes into the record of moderation. */

import { html } from "../dom.js";
import { section } from "../home/listing.js";
import { actButton, PUBLIC } from "../safety/acts.js";
import { api, standing } from "../session.js";
import { field, row } from "../widgets.js";
import { isMine } from "./entrant.js";
import { organises } from "./organiser.js";

/** @typedef {import("../starturn.js").Tournament} Tournament */

// The tournament's stream shows each change.
const nothingMore = () => {};

/** @param {Tournament} cup */
export const moderates = (cup) => standing.moderator && !organises(cup);

/** @type {(cup: Tournament, label: string, seq: number) => HTMLElement} */
export function textDeleter({ id }, label, seq) {
  const words = { label, effect: "It goes from the tournament's page." };
  return actButton(words, (reason) => api.deleteTournamentText(id, { reason, seq }), nothingMore);
}

/** @param {Tournament} cup */
export function moderatorPanel(cup) {
  if (!moderates(cup)) return null;
  const name = html("input", { required: true, autocomplete: "off" });
  const rename = {
    label: "Rename",
    effect: "The organiser cannot change it back.",
    fields: [field("New name", name)],
  };
  const cancel = { label: "Cancel as moderator", effect: "The tournament ends here.", hint: PUBLIC };
  const mayCancel = (cup.status === "open" || cup.status === "running") && !cup.standings.some(isMine);
  return section(
    "Moderator",
    row(
      actButton(
        rename,
        (reason) => api.renameTournament(cup.id, { reason, name: name.value.trim() }),
        nothingMore,
      ),
      mayCancel && actButton(cancel, (reason) => api.cancelAnyTournament(cup.id, { reason }), nothingMore),
    ),
  );
}
