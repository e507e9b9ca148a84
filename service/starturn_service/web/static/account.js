/** The account's button and menu. */

import { signOutButton } from "./account/sign-out.js";
import { html } from "./dom.js";
import { isolated } from "./isolated.js";
import { account, api, onAccountChange, setAccount, standing } from "./session.js";
import { askToSignIn, nameInput } from "./sign-in.js";
import { isUnsaved } from "./storage.js";
import { button, copyable, field, fill, form, openDialog } from "./widgets.js";
import { moment, tagOf } from "./words.js";

export { requireAccount } from "./sign-in.js";

const UNSAVED =
  "This browser blocks storage, so your account lasts only in this tab. To keep it, press your name and add a passkey or recovery codes.";

const RESTRICTED = {
  ban: "A moderator has banned you. You can still watch, and download or erase your data on your account page.",
  mute: "A moderator has muted you.",
  name: "A moderator has changed your name, and locked it.",
};

/** @param {Element} place */
export function showAccount(place) {
  const warning = html("p", { class: "storage-warning", role: "status" }, UNSAVED);
  const restrictions = html("div", { class: "restrictions", role: "status" });
  const draw = () => {
    fill(
      place,
      account ? button(html("bdi", {}, isolated(account.name)), openMenu) : button("Sign in", askToSignIn),
    );
    if (account && isUnsaved("account")) place.closest("header")?.after(warning);
    else warning.remove();
    fill(restrictions, standing.restrictions.map(restrictionNote));
    if (standing.restrictions.length) place.closest("header")?.after(restrictions);
  };
  onAccountChange(draw);
  draw();
}

/** @param {import("./starturn.js").Restriction} restriction */
function restrictionNote({ kind, until, reason }) {
  const words = [RESTRICTED[kind], until && ` This lasts until ${moment(until)}.`, " Reason: "];
  return html("p", { class: "ui-notice user-text" }, words, html("bdi", {}, reason));
}

function openMenu() {
  if (!account) return;
  const { id, token } = account;
  const name = nameInput(account.name);
  const rename = async () => {
    setAccount({ id, token, name: (await api.renameAccount({ name: name.value })).name });
    location.reload();
  };
  openDialog(
    "Your account",
    html("a", { class: "ui-button", href: "/account" }, "Devices, passkeys, notices and data"),
    standing.moderator && html("a", { class: "ui-button", href: "/moderation" }, "Reports and moderation"),
    form(
      "Rename",
      rename,
      field("Your name", name, `In a search, ${tagOf(id)} tells you from others of that name.`),
    ),
    copyable("Your page, from which a friend can invite you", `${location.origin}/?player=${id}`),
    signOutButton(),
  );
}
