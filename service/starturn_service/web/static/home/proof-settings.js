/** A form's controls for requiring signatures and naming notaries. They are folded away, as few need them. */

import { html } from "../dom.js";
import { isolated } from "../isolated.js";
import { api } from "../session.js";
import { field, fill, select } from "../widgets.js";
import { duration, explain, tagOf } from "../words.js";
import { notaryIds } from "./notary-ids.js";

const WAITS = [5, 30, 120, 600, 3600];
const USUAL_WAIT = 30;
const TYPING_PAUSE_MS = 400;

export function proofSettings() {
  const signed = html("input", { type: "checkbox" });
  const pasted = html("textarea", {
    rows: 2,
    autocomplete: "off",
    autocapitalize: "off",
    spellcheck: "false",
  });
  const found = html("p", { class: "notaries-found", role: "status" });
  const wait = select(
    WAITS.map((seconds) => [seconds, duration(seconds)]),
    USUAL_WAIT,
  );
  const element = html(
    "details",
    {},
    html("summary", {}, "Signatures and notaries"),
    field(
      "Require signatures",
      signed,
      "These pages sign your moves anyway. This keeps out programs and browsers that cannot.",
    ),
    field(
      "Notaries",
      pasted,
      "The player ids of up to 8 programs that add to each roll, so that the server alone cannot foresee it. Whoever runs one can give you its id.",
    ),
    found,
    field("Time for a notary to answer", wait, "After that, play goes on without it."),
  );

  async function showNames() {
    const text = pasted.value;
    const words = await notariesIn(text).then(
      (players) => players.map(({ id, name }) => `${isolated(name)} ${tagOf(id)}`).join(", "),
      (error) => html("span", { class: "ui-failure" }, explain(error)),
    );
    if (text === pasted.value) fill(found, words || null);
  }
  let timer = 0;
  pasted.addEventListener("input", () => {
    clearTimeout(timer);
    timer = setTimeout(showNames, TYPING_PAUSE_MS);
  });

  return {
    element,
    /** Only what is in use. */
    async read() {
      const players = await notariesIn(pasted.value).catch((error) => {
        // The form shows the refusal, so it is not shown here as well.
        clearTimeout(timer);
        fill(found);
        element.open = true;
        pasted.focus();
        throw error;
      });
      const notaries = players.map(({ id }) => id);
      return {
        ...(signed.checked && { require_signatures: true }),
        ...(notaries.length > 0 && { notaries, notary_seconds: Number(wait.value) }),
      };
    },
  };
}

/** @param {string} text */
async function notariesIn(text) {
  const ids = notaryIds(text);
  const players = ids.length ? (await api.listPlayers({ ids })).items : [];
  return ids.map((id) => {
    const player = players.find((each) => each.id === id);
    if (!player) throw new Error(`No player on this server has the id ${id}.`);
    if (player.erased || player.banned)
      throw new Error(`The player ${id} is ${player.erased ? "erased" : "banned"}, and cannot be a notary.`);
    return player;
  });
}
