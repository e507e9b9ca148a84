/** Blocking and reporting, which any player can do. */

import { html } from "../dom.js";
import { api } from "../session.js";
import { requireAccount } from "../sign-in.js";
import { aside, button, carefulButton, field, form, openDialog, select } from "../widgets.js";

/** @typedef {import("../starturn.js").ReportKind} ReportKind */

const BLOCKING =
  "You stop seeing their messages. They cannot invite you, or take a seat in your matches. They are not told. You can unblock them on your account page.";

export const reasonInput = () => html("textarea", { required: true, maxlength: 500, rows: 3 });

/**
 * @param {string} label
 * @param {string} subject
 * @param {[ReportKind, string][]} kinds What can be reported about it.
 */
export function reportButton(label, subject, kinds) {
  return button(label, async () => {
    await requireAccount();
    const [kind, reason] = [select(kinds), reasonInput()];
    async function send() {
      await api.createReport({ kind: /** @type {ReportKind} */ (kind.value), subject, reason: reason.value });
      dialog.close();
      openDialog("Report sent", html("p", {}, "A moderator will look at it. Only moderators can see it."));
    }
    const about = kinds.length > 1 ? field("About", kind) : aside(kinds[0][1]);
    const dialog = openDialog(
      "Report to the moderators",
      form("Send the report", send, about, field("What is wrong?", reason)),
    );
  });
}

/**
 * @param {string} player
 * @param {() => unknown} done
 */
export function blockButton(player, done) {
  return carefulButton("Block", BLOCKING, () =>
    requireAccount()
      .then(() => api.blockPlayer({ player }))
      .then(done),
  );
}
