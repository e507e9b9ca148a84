/** Passkeys and recovery codes: the ways to sign in when no device is signed in. */

import { html } from "../dom.js";
import { section } from "../home/listing.js";
import { isolated } from "../isolated.js";
import { account, api } from "../session.js";
import { aside, button, carefulButton, copyButton, openDialog, row, save } from "../widgets.js";
import { counted, moment } from "../words.js";
import { isLastWayIn } from "./credentials.js";
import { addPasskey, whyNoPasskeys } from "./device.js";
import { item, itemList } from "./items.js";

/** @type {import("./page.js").Part} */
export function waysBack(credentials, refresh) {
  const warning =
    "Only this browser can get into your account. Lose it, or clear its data, and the account is gone.";
  return [
    isLastWayIn(credentials) && html("p", { class: "account-reminder" }, warning),
    passkeys(credentials, refresh),
    recoveryCodes(credentials, refresh),
  ].flat();
}

/** @type {import("./page.js").Part} */
function passkeys({ passkeys }, refresh) {
  const items = passkeys.map(({ id, name, host, created_at, used_at }) => {
    const facts = [
      `Added ${moment(created_at)}`,
      used_at && `used ${moment(used_at)}`,
      host !== location.hostname && `works only at ${host}`,
    ];
    const consequence = `The passkey “${isolated(name)}” will no longer sign in. Devices that used it stay signed in.`;
    return item(
      name,
      facts,
      carefulButton("Remove", consequence, () => api.removePasskey(id).then(refresh)),
    );
  });
  const whyNot = whyNoPasskeys();
  return [
    section(
      "Passkeys",
      aside(
        "Sign in with your fingerprint, face or PIN. A passkey that your password manager syncs outlives a lost phone.",
      ),
      itemList(items),
      whyNot ? html("p", {}, whyNot) : button("Add a passkey", () => addPasskey().then(refresh)),
    ),
  ];
}

/** @type {import("./page.js").Part} */
function recoveryCodes({ codes }, refresh) {
  const make = async () => {
    showCodes((await api.createRecoveryCodes()).codes);
    await refresh();
  };
  return [
    section(
      "Recovery codes",
      aside("Each signs you in once, on any device. Keep them somewhere other than your phone."),
      codes > 0 && html("p", {}, `You have ${counted(codes, "unused code")}.`),
      codes > 0
        ? carefulButton("Make new codes", "The codes that you have now will stop working.", make)
        : button("Make recovery codes", make),
    ),
  ];
}

/** @param {string[]} codes */
function showCodes(codes) {
  const heading = `Starturn recovery codes for ${isolated(account?.name ?? "")} at ${location.origin}`;
  const text = [heading, "Each works once. Press “Sign in” there, and type one.", "", ...codes, ""].join(
    "\n",
  );
  const list = html(
    "ul",
    { class: "account-codes" },
    codes.map((code) => html("li", {}, code)),
  );
  openDialog(
    "Your recovery codes",
    html("p", {}, "They are shown only now. Whoever has one can take over your account."),
    list,
    row(
      button("Download", () => save("starturn-recovery-codes.txt", text, "text/plain"), {
        class: "ui-primary",
      }),
      copyButton(text, () => getSelection()?.selectAllChildren(list)),
    ),
  );
}
