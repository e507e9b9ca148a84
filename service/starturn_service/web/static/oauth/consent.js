/** The parts that the consent page and the device page share. */

import { requireAccount } from "../account.js";
import { html } from "../dom.js";
import { isolated } from "../isolated.js";
import { account, onAccountChange } from "../session.js";
import { aside, button, fill } from "../widgets.js";
import { deliberateButton } from "./deliberate.js";

/** @typedef {import("../dom.js").Child} Child */

const ALLOWS = {
  read: "See your matches and invitations, with your hidden cards and your private matches",
  play: "Play as you: create and join matches, make your moves and resign, also in rated matches",
};

/**
 * @param {HTMLElement} page
 * @param {Child | Child[]} title
 * @param {...(Child | Child[])} parts
 */
export function showCard(page, title, ...parts) {
  const heading = html("h1", { tabindex: -1 }, title);
  fill(page, html("section", { class: "consent" }, heading, ...parts));
  heading.focus();
}

/** @param {string} clientId */
export function claimedName(clientId) {
  const name = html("bdi", { class: "consent-claim" }, isolated(clientId));
  return html("p", {}, "It calls itself ", name, ". That name is unverified: any app can claim any name.");
}

/** @param {import("../starturn.js").AppScope[]} scopes */
export function permissions(scopes) {
  return [
    html("h2", {}, "It will be able to"),
    html(
      "ul",
      {},
      scopes.map((scope) => html("li", {}, ALLOWS[scope])),
    ),
    aside(
      "It cannot change your account or how you sign in. Its access lasts a year, or until you revoke it on your account page.",
    ),
  ];
}

/**
 * Who is signed in, and the buttons. Getting an account does not allow anything: that is a press of its own.
 * @param {() => unknown} allow
 * @param {() => unknown} deny
 */
export function decision(allow, deny) {
  const place = html("div", { class: "ui-form" });
  const draw = () => {
    const who = account
      ? ["You are signed in as ", html("strong", {}, html("bdi", {}, isolated(account.name))), "."]
      : "You are not signed in. If you are new here, you need only a name.";
    const onwards = account
      ? deliberateButton("Allow", allow)
      : button("Start or sign in", requireAccount, { class: "ui-primary" });
    fill(place, html("p", {}, who), html("div", { class: "consent-buttons" }, button("Deny", deny), onwards));
  };
  onAccountChange(draw);
  draw();
  return place;
}
