import { html } from "../dom.js";
import { isLastWayIn, loadCredentials } from "./credentials.js";

/** A line that appears only if losing this browser would lose the account. */
export function reminder() {
  const link = html("a", { href: "/account" }, "Add a passkey or recovery codes");
  const line = html(
    "p",
    { class: "account-reminder", hidden: true },
    "Only this browser can get into your account. ",
    link,
  );
  loadCredentials().then(
    (credentials) => line.toggleAttribute("hidden", !credentials || !isLastWayIn(credentials)),
    // The page already reports an outage or a revoked token.
    () => {},
  );
  return line;
}
