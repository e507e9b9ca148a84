/** The account page. */

import { html } from "../dom.js";
import { isolated } from "../isolated.js";
import { notices } from "../notices/section.js";
import { account, onPlayerChange, setAccount } from "../session.js";
import { askToSignIn, signInWithCode } from "../sign-in.js";
import { button, fill, form, redrawer } from "../widgets.js";
import { blockedPlayers } from "./blocks.js";
import { loadCredentials } from "./credentials.js";
import { ownData } from "./data.js";
import { signOutButton } from "./sign-out.js";
import { tokenLists } from "./tokens.js";
import { waysBack } from "./ways-back.js";

/** @typedef {import("./credentials.js").Credentials} Credentials */
/** @typedef {(credentials: Credentials, refresh: () => Promise<void>) => import("../dom.js").Child[]} Part */

/** @type {((player: string) => HTMLElement)[]} The sections that load what they show by themselves. */
const SECTIONS = [blockedPlayers, ownData];

/** @param {import("../main.js").Site} site */
export async function open({ page, fail }) {
  document.title = "Your account · Starturn";
  const code = new URLSearchParams(location.hash.slice(1)).get("link");
  history.replaceState(history.state, "", location.pathname);
  addEventListener("hashchange", () => location.reload());
  const show = async (/** @type {boolean} */ isFirst) =>
    fill(
      page,
      account ? await signedIn(account, isFirst && code !== null) : signedOut(isFirst ? code : null),
    );
  onPlayerChange(() => show(false).catch(fail));
  await show(true);
}

/**
 * A link never signs in without a press, or another site could put its visitors into an account of its own.
 * @param {string | null} code
 */
function signedOut(code) {
  if (code === null) {
    return message("Sign in to see your account.", button("Sign in", askToSignIn, { class: "ui-primary" }));
  }
  const link = async () => setAccount(await signInWithCode(code));
  const check = html("p", {}, "Go on only if you made this code yourself, on your other device.");
  return message("Link this device", form("Sign in on this device", link, check));
}

/**
 * @param {import("../session.js").Account} player
 * @param {boolean} cameWithCode
 */
async function signedIn({ id, name }, cameWithCode) {
  const credentials = await loadCredentials();
  if (!credentials) {
    const why =
      "This browser was given a token that cannot manage the account. Sign out, then sign in with a passkey or a code.";
    return message("Your account", html("p", {}, why), signOutButton());
  }
  const lists = html("div", { class: "account-lists" });
  const redraw = redrawer(lists);
  /** @param {Credentials | null} next */
  const draw = (next) =>
    next && redraw(next, () => [...waysBack(next, refresh), ...tokenLists(next, refresh)]);
  const channels = notices();
  async function refresh() {
    draw(await loadCredentials());
    // Revoking a device also ends its notices.
    await channels.refresh();
  }
  draw(credentials);
  const unused =
    "This browser is signed in already, so the link code was not used. To change players, sign out and scan it again.";
  return html(
    "div",
    { class: "home-page account-page" },
    html("h1", {}, html("bdi", {}, isolated(name)), "’s account"),
    cameWithCode && html("p", { class: "account-reminder" }, unused),
    lists,
    channels.element,
    SECTIONS.map((section) => section(id)),
  );
}

/** @type {(title: string, ...parts: HTMLElement[]) => HTMLElement} */
const message = (title, ...parts) => html("div", { class: "page-message" }, html("h1", {}, title), parts);
