/** Invites a player to an open match. Names are not unique, so a stranger is named by their page's address. */

import { html } from "../dom.js";
import { acquaintances } from "../home/acquaintances.js";
import { playerName } from "../names.js";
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
  const page = html("input", { required: !known.length, autocomplete: "off" });
  page.addEventListener("input", () => menu.toggleAttribute("disabled", page.value.trim() !== ""));
  const label = known.length ? "Or a link to a player's page" : "A link to the player's page";
  return {
    fields: [
      known.length > 0 && field("A recent opponent", menu),
      field(label, page, "Your friend finds it by pressing their own name, at the top of any page."),
    ],
    read: () => (page.value.trim() ? playerIn(page.value.trim()) : menu.value),
  };
}

/** @param {string} address */
function playerIn(address) {
  const found = /[?&]player=([\w-]+)/.exec(address);
  if (!found) throw new Error("That is not a player's page, whose link has “?player=” in it.");
  return found[1];
}
