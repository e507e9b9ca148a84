/** The analysts' downloads of the ended matches that a search finds. */

import { api } from "../session.js";
import { aside, button, row, save } from "../widgets.js";

/** @param {() => import("../starturn.js").Filters} filters What the search form holds. */
export function downloads(filters) {
  /** @type {(name: string, get: (filters: import("../starturn.js").Filters) => Promise<Response>) => () => Promise<void>} */
  const saving = (name, get) => async () => {
    const file = await (await get(filters())).blob();
    save(name, file, file.type);
  };
  // Not plain links, which would send no token and so leave out the user's private matches.
  return row(
    aside("Ended matches that fit:"),
    button(
      "Download results (CSV)",
      saving("results.csv", (wanted) => api.exportResults(wanted)),
    ),
    button(
      "Download events (JSON Lines)",
      saving("events.jsonl", (wanted) => api.exportEvents(wanted)),
    ),
  );
}
