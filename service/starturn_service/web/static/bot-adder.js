/** A choice of one of a game's bots, with a button that adds it. */

import { button, row, select } from "./widgets.js";
import { defaultBot, wordsOf } from "./words.js";

/** @type {(bots: string[], add: (bot: string) => Promise<unknown>) => HTMLElement} */
export function botAdder(bots, add) {
  const kind = select(
    bots.map((bot) => [bot, `${wordsOf(bot)} bot`]),
    defaultBot({ bots }),
    { "aria-label": "Kind of bot" },
  );
  return row(
    kind,
    button("Add a bot", () => add(kind.value)),
  );
}
