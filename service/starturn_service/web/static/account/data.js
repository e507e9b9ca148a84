/** Downloading the player's data, and erasing it. */

import { html } from "../dom.js";
import { section } from "../home/listing.js";
import { api } from "../session.js";
import { aside, button, field, form, openDialog, row, save } from "../widgets.js";
import { forget } from "./sign-out.js";

const ERASING =
  "You resign your running matches and leave the rest. Your name, messages, devices, passkeys, codes and webhooks are deleted, and you leave the leaderboards. Past matches show “Erased player”. Nobody can undo this.";

/** @param {string} player */
export function ownData(player) {
  /** @type {(name: string, answer: Response) => Promise<void>} */
  const saveAs = async (name, answer) => save(name, await answer.blob());
  return section(
    "Your data",
    aside("The files are JSON Lines. Anyone can check the match logs with “starturn audit”."),
    row(
      button("Download your data", async () => saveAs("starturn-account.jsonl", await api.exportAccount())),
      button("Download your match logs", async () =>
        saveAs("matches.jsonl", await api.exportMatches({ player })),
      ),
      button("Erase your account", askToErase),
    ),
  );
}

function askToErase() {
  const understood = field(
    "I want to erase my account for good",
    html("input", { type: "checkbox", required: true }),
  );
  const erase = () => api.eraseAccount().then(forget);
  openDialog("Erase your account?", form("Erase", erase, html("p", {}, ERASING), understood));
}
