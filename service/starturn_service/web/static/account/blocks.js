/** The players that this one blocks. */

import { html } from "../dom.js";
import { section } from "../home/listing.js";
import { learnNames, playerName } from "../names.js";
import { api } from "../session.js";
import { aside, button, fill, showFailure } from "../widgets.js";
import { moment } from "../words.js";
import { item, itemList } from "./items.js";

export function blockedPlayers() {
  const place = html("div");
  async function show() {
    const { items } = await api.listBlocks();
    await learnNames(items.map(({ player }) => player));
    const rows = items.map(({ player, at }) =>
      item(
        playerName(player),
        [`Since ${moment(at)}`],
        button("Unblock", () => api.unblockPlayer(player).then(show)),
      ),
    );
    fill(
      place,
      itemList(rows) ||
        aside("You block nobody. To block a player, open their page or one of their messages."),
    );
  }
  show().catch((error) => showFailure(place, error));
  return section("Blocked players", place);
}
