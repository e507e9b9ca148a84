import { html } from "../dom.js";
import { api, setAccount } from "../session.js";
import { navigate } from "../storage.js";
import { button, form, openDialog } from "../widgets.js";
import { isLastWayIn, loadCredentials } from "./credentials.js";

const LAST_WAY_IN =
  "This browser is your last way in. If you sign out now, you lose your seats and ratings for good.";

export const signOutButton = () => button("Sign out", askToSignOut);

async function askToSignOut() {
  const credentials = await loadCredentials().catch(unlessRevoked);
  if (!credentials) {
    // A token without `manage` was pasted here, and a bot or another client may still be using it.
    const forgets = html("p", {}, "This browser forgets the token that you gave it.");
    return openDialog("Sign out?", form("Sign out", forget, forgets));
  }
  const { own } = credentials;
  const revoke = () => api.revokeToken(own.id).catch(unlessRevoked).then(forget);
  // The pages name the tokens that they ask for, so this one came from the API or from an earlier release.
  const shared =
    own.name === "first" && html("p", {}, "Anything else that uses this token is signed out too.");
  if (!isLastWayIn(credentials)) {
    const needs = html(
      "p",
      {},
      "To come back, you need a passkey, a recovery code or another signed-in device.",
    );
    return openDialog("Sign out?", form("Sign out", revoke, needs, shared));
  }
  return openDialog(
    "Sign out?",
    html("p", { class: "ui-failure" }, LAST_WAY_IN),
    shared,
    html("a", { class: "ui-button ui-primary", href: "/account" }, "Add a way back in first"),
    button("Sign out anyway", revoke),
  );
}

/** @param {any} error */
function unlessRevoked(error) {
  if (error?.status !== 401) throw error;
  return null;
}

export function forget() {
  setAccount(null);
  navigate("/");
}
