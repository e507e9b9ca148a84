/** Gets this browser an account. Names are not unique, so typing an old name would make a second player. */

import { deviceName, signInWithPasskey, whyNoPasskeys } from "./account/device.js";
import { html } from "./dom.js";
import { account, api, clientWith, onPlayerChange, setAccount } from "./session.js";
import { aside, button, Cancelled, field, fill, form, openDialog } from "./widgets.js";

/** @typedef {(step: Step) => void} GoTo */
/** @typedef {(goTo: GoTo) => {title: string, parts: HTMLElement[]}} Step */

/** A link code has 8 characters, and a recovery code 20. */
const BETWEEN_CODE_LENGTHS = 14;
/** Pasted recovery codes come with the player's name, which may be “test_1”. */
const TOKEN = /\bst_[\w-]{20,}/;

/** @type {HTMLDialogElement | null} */
let dialog = null;
onPlayerChange(() => account && dialog?.close());

/** Asks who the user is, if this browser has no account yet. */
export const requireAccount = () => ask(newOrReturning);

/** The same, for a user who has said that they have an account. */
export const askToSignIn = () => ask(returning);

/**
 * @param {Step} first
 * @returns {Promise<import("./session.js").Account>}
 */
function ask(first) {
  if (account) return Promise.resolve(account);
  const body = html("div", { class: "ui-form" });
  const opened = openDialog("", body);
  /** @type {GoTo} */
  const goTo = (step) => {
    const { title, parts } = step(goTo);
    opened.setAttribute("aria-label", title);
    opened.querySelector("h2")?.replaceChildren(title);
    fill(body, parts);
    /** @type {HTMLElement | null} */ (body.querySelector("input, button"))?.focus();
  };
  dialog = opened;
  goTo(first);
  return new Promise((resolve, reject) => {
    opened.addEventListener("close", () => (account ? resolve(account) : reject(new Cancelled())));
  });
}

/** @type {Step} */
const newOrReturning = (goTo) => ({
  title: "Have you played here before?",
  parts: [
    button("I am new here", () => goTo(newcomer), { class: "ui-primary" }),
    button("I have played before", () => goTo(returning)),
  ],
});

/** @type {Step} */
function newcomer(goTo) {
  const name = nameInput("");
  const signUp = async () => setAccount(await api.createPlayer({ name: name.value, device: deviceName() }));
  const hint =
    "This makes a new player, even with a name that you used before. This browser keeps the account.";
  return {
    title: "What shall we call you?",
    parts: [
      form("Continue", signUp, field("Your name", name, hint)),
      button("I have played before", () => goTo(returning)),
    ],
  };
}

/** @type {Step} */
function returning(goTo) {
  const typed = html("input", {
    required: true,
    autocomplete: "off",
    autocapitalize: "none",
    spellcheck: "false",
  });
  const hint = "A device where you play can make a link code, on its account page.";
  const passkey = async () => setAccount(await signInWithPasskey());
  const code = async () => setAccount(await signInWithCode(typed.value));
  return {
    title: "Sign in",
    parts: [
      aside("Names are not unique, so you sign in with a passkey or a code."),
      ...(whyNoPasskeys() ? [] : [form("Use a passkey", passkey)]),
      form("Sign in", code, field("Link code, recovery code or token", typed, hint)),
      button("I am new here", () => goTo(newcomer)),
    ],
  };
}

/**
 * Tells a link code, a recovery code and a token apart. The server names what is wrong with one.
 * @param {string} code
 * @returns {Promise<import("./session.js").Account>}
 */
export async function signInWithCode(code) {
  const [token, device] = [TOKEN.exec(code)?.[0], deviceName()];
  if (!token) {
    const isShort = code.replace(/[^\p{L}\p{N}]/gu, "").length < BETWEEN_CODE_LENGTHS;
    const isLink = isShort || code.includes("#link=");
    return isLink ? api.linkDevice({ code, device }) : api.recoverAccount({ code, device });
  }
  const holder = clientWith(token);
  const { id, name, token: held } = await holder.getAccount();
  if (!held.scopes.includes("manage")) return { id, name, token };
  // Signing out revokes the browser's token, so it must not share this one.
  return api.linkDevice({ code: (await holder.createLinkCode()).code, device });
}

/** @param {string} value */
export function nameInput(value) {
  return html("input", { value, required: true, maxlength: 64, autocomplete: "nickname" });
}
