/** Everything that holds one of the player's tokens: devices, apps and bots. */

import { html } from "../dom.js";
import { section } from "../home/listing.js";
import { isolated } from "../isolated.js";
import { api } from "../session.js";
import { aside, button, carefulButton, copyable, field, form, openDialog, select } from "../widgets.js";
import { moment } from "../words.js";
import { item, itemList } from "./items.js";
import { showLinkCode } from "./link.js";
import { signOutButton } from "./sign-out.js";

/** @typedef {import("../starturn.js").Token} Token */

const DAY_SECONDS = 86_400;
const ALLOWS = { read: "see your matches", play: "play as you", manage: "manage your account" };

/** @type {import("./page.js").Part} */
export function tokenLists({ own, tokens }, refresh) {
  /** @param {Token["kind"]} kind */
  function listOf(kind) {
    const chosen = tokens.filter((token) => (token.id === own.id ? "device" : token.kind) === kind);
    return itemList(chosen.map((token) => tokenItem(token, token.id === own.id, refresh)));
  }
  return [
    section(
      "Devices",
      aside("If one is lost, or is not yours, revoke it."),
      listOf("device"),
      button("Link a device", () => showLinkCode(tokens, refresh)),
    ),
    section("Apps", listOf("app") || aside("You have signed in to no other app with this account.")),
    section(
      "Tokens for bots",
      aside("A program of yours can use one to play as you."),
      listOf("personal"),
      button("Make a token", () => askForToken(refresh)),
    ),
  ];
}

/**
 * @param {Token} token
 * @param {boolean} isOwn
 * @param {() => unknown} refresh
 */
function tokenItem({ id, name, kind, app, scopes, created_at, used_at, expires_at }, isOwn, refresh) {
  // An app chooses its own name, so its origin comes first.
  const own = kind === "device" && name === "first" ? "Your first device" : name;
  const title = kind === "app" ? (app ?? "An app connected with a code") : own;
  const facts = [
    isOwn && "This device",
    kind === "app" && `Calls itself “${isolated(name)}”`,
    kind !== "device" && `Can ${scopes.map((scope) => ALLOWS[scope]).join(", ")}`,
    `Since ${moment(created_at)}`,
    !isOwn && used_at && `Last used about ${moment(used_at)}`,
    expires_at && `Expires ${moment(expires_at)}`,
  ];
  const revoke = () => api.revokeToken(id).then(refresh);
  const consequence = `“${isolated(title)}” loses its access at once.`;
  return item(title, facts, isOwn ? signOutButton() : carefulButton("Revoke", consequence, revoke));
}

/** @param {() => unknown} refresh */
function askForToken(refresh) {
  const name = html("input", { required: true, maxlength: 64, placeholder: "My bot" });
  const scopes = select([
    ["play", "See your matches, and play as you"],
    ["read", "Only see your matches"],
    ["play manage", "Everything, even erase your account"],
  ]);
  const days = select([
    [0, "Until you revoke it"],
    [1, "For a day"],
    [30, "For 30 days"],
    [365, "For a year"],
  ]);
  async function make() {
    const { token } = await api.createToken({
      name: name.value,
      scopes: /** @type {Token["scopes"]} */ (scopes.value.split(" ")),
      lifetime_seconds: Number(days.value) * DAY_SECONDS || null,
    });
    dialog.close();
    openDialog("Your new token", copyable("Token", token), aside("It is shown only now. Keep it secret."));
    await refresh();
  }
  const fields = [field("Name", name), field("It can", scopes), field("It works", days)];
  const dialog = openDialog("Make a token", form("Make it", make, fields));
}
