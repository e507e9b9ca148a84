/** The device page, where a player types the code that a terminal shows. */

import { html } from "../dom.js";
import { api } from "../session.js";
import { field, form } from "../widgets.js";
import { claimedName, decision, permissions, showCard } from "./consent.js";

/** @param {import("../main.js").Site} site */
export function open({ page }) {
  addEventListener("hashchange", () => askForCode(page));
  askForCode(page);
}

/** @param {HTMLElement} page */
function askForCode(page) {
  const given = new URLSearchParams(location.hash.slice(1)).get("code");
  const typing = { autocomplete: "off", autocapitalize: "characters", spellcheck: "false" };
  const input = html("input", { value: given, required: true, class: "consent-code", ...typing });
  const look = async () => askAbout(page, await api.checkDeviceAuthorization({ user_code: input.value }));
  const hint = "It has eight letters and digits. Never type a code that somebody sent you.";
  const entry = form("Continue", look, field("The code that the app shows", input, hint));
  showCard(page, "Connect an app", entry);
  if (given) entry.requestSubmit();
  else input.focus();
}

/**
 * @param {HTMLElement} page
 * @param {import("../starturn.js").DeviceConsent} consent
 */
function askAbout(page, { client_id, scopes, user_code }) {
  /** @type {(title: string, words: string) => void} */
  const end = (title, words) => {
    history.replaceState(history.state, "", location.pathname);
    showCard(page, title, html("p", {}, words), html("a", { href: "/" }, "Go to the lobby"));
  };
  const allow = async () => {
    await api.approveDeviceAuthorization({ user_code });
    end("The app is allowed", "Go back to it. It signs in within a few seconds.");
  };
  const deny = async () => {
    await api.denyDeviceAuthorization({ user_code });
    end("The app is denied", "It has no access, and its code no longer works.");
  };
  showCard(
    page,
    ["The app that shows ", html("span", { class: "consent-code" }, user_code), " asks to use your account"],
    html(
      "p",
      { class: "consent-warning" },
      "Allow it only if you started the app yourself, and it shows this code. If somebody sent you the code or this link, press Deny: they would get into your account.",
    ),
    claimedName(client_id),
    permissions(scopes),
    decision(allow, deny),
  );
}
