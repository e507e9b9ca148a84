/** Invites a player to an open match. */

import { html } from "../dom.js";
import { acquaintances } from "../home/acquaintances.js";
import { playerName } from "../names.js";
import { playerFinder } from "../player-finder.js";
import { api } from "../session.js";
import { button, field, form, openDialog, select } from "../widgets.js";

/** @param {import("../scene.js").Match} match */
export function inviteButton({ id, invited, seats }) {
  return button("Invite a player", async () => {
    const isHere = (/** @type {string} */ player) =>
      invited.includes(player) || seats.some((each) => each.player === player);
    const chooser = await playerChooser(isHere);
    const invite = async () => {
      const player = chooser.read();
      if (isHere(player)) throw new Error("That player has a seat or an invitation already.");
      await api.invitePlayer(id, { player });
      dialog.close();
    };
    const dialog = openDialog("Invite a player", form("Invite", invite, chooser.fields));
  });
}

/**
 * A form's fields that name another player.
 * @param {(player: string) => boolean} isHere Those who are not worth suggesting.
 */
export async function playerChooser(isHere) {
  const known = (await acquaintances()).filter((player) => !isHere(player));
  const menu = select(known.map((player) => [player, playerName(player)]));
  const page = html("input", { autocomplete: "off" });
  const finder = playerFinder(({ id }, label) =>
    html(
      "label",
      { class: "ui-button found-player" },
      label,
      html("input", { type: "radio", name: "player", value: id }),
    ),
  );
  const name = /** @type {HTMLInputElement} */ (finder.querySelector("input"));
  const hasText = (/** @type {HTMLInputElement} */ input) => input.value.trim() !== "";
  for (const input of [name, page]) {
    input.addEventListener("input", () => menu.toggleAttribute("disabled", hasText(name) || hasText(page)));
  }
  function read() {
    const picked = /** @type {HTMLInputElement | null} */ (finder.querySelector(":checked"));
    if (picked && hasText(page)) throw new Error("Pick a player or give a link, but not both.");
    if (picked) return picked.value;
    if (hasText(page)) return playerIn(page.value.trim());
    if (hasText(name) || !known.length) throw new Error("Type a name, and pick a player from the list.");
    return menu.value;
  }
  return {
    fields: [
      finder,
      known.length > 0 && field("Or a recent opponent", menu),
      field(
        "Or a link to the player's page",
        page,
        "Your friend finds it by pressing their own name, at the top of any page.",
      ),
    ],
    read,
  };
}

/** @param {string} address */
function playerIn(address) {
  const found = /[?&]player=([\w-]+)/.exec(address);
  if (!found) throw new Error("That is not a player's page, whose link has “?player=” in it.");
  return found[1];
}
