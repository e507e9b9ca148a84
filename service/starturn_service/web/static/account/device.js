/** This browser: what to call it in the list of devices, and its passkeys. */

import { api } from "../session.js";

/** @type {[RegExp, string][]} Each browser also names those that it descends from, so the order matters. */
const BROWSERS = [
  [/Edg/, "Edge"],
  [/Firefox|FxiOS/, "Firefox"],
  [/SamsungBrowser/, "Samsung Internet"],
  [/Chrom|CriOS/, "Chrome"],
  [/Safari/, "Safari"],
];
const SYSTEMS = /iPhone|iPad|Android|Windows|Mac|CrOS|Linux(?!; Android)/;

export function deviceName() {
  const browser = BROWSERS.find(([mark]) => mark.test(navigator.userAgent))?.[1] ?? "A browser";
  const system = SYSTEMS.exec(navigator.userAgent)?.[0].replace("CrOS", "ChromeOS");
  return system ? `${browser} on ${system}` : browser;
}

/** Why this browser cannot use passkeys here, or null if it can. */
export function whyNoPasskeys() {
  if (!isSecureContext || /^[\d.]+$|:/.test(location.hostname)) {
    return "Passkeys work only at an https:// address with a name, or at localhost.";
  }
  return "parseCreationOptionsFromJSON" in (window.PublicKeyCredential ?? {})
    ? null
    : "This browser is too old for passkeys.";
}

export async function addPasskey() {
  const { options } = await api.startPasskey();
  const publicKey = PublicKeyCredential.parseCreationOptionsFromJSON(/** @type {any} */ (options));
  const credential = await answerOf(navigator.credentials.create({ publicKey }));
  await api.addPasskey({ credential, name: deviceName() });
}

export async function signInWithPasskey() {
  const { options } = await api.startPasskeySignIn();
  const publicKey = PublicKeyCredential.parseRequestOptionsFromJSON(/** @type {any} */ (options));
  const credential = await answerOf(navigator.credentials.get({ publicKey }));
  return api.signInWithPasskey({ credential, device: deviceName() });
}

/** @type {Record<string, string>} The browser's own messages are written for programmers. */
const FAILURES = {
  NotAllowedError: "The passkey request was cancelled, or this device has no passkey to offer.",
  InvalidStateError: "This device already has a passkey for your account.",
  SecurityError: "Passkeys do not work at this address. The operator can check the server's --public-url.",
};

/** @param {Promise<Credential | null>} asked */
async function answerOf(asked) {
  try {
    return /** @type {PublicKeyCredential} */ (await asked).toJSON();
  } catch (error) {
    const words = error instanceof DOMException && FAILURES[error.name];
    throw words ? new Error(words) : error;
  }
}
