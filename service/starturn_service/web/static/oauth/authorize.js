/** The consent page. Any site can link to it with any address to return to, so it leaves only on a click. */

import { html } from "../dom.js";
import { api } from "../session.js";
import { aside, button } from "../widgets.js";
import { claimedName, decision, permissions, showCard } from "./consent.js";

const LOOPBACK = /^https?:\/\/(localhost|127(\.\d+){3}|\[::1\])(:\d+)?$/;

/** @param {import("../main.js").Site} site */
export async function open({ page }) {
  const query = location.search.slice(1);
  const { client_id, origin, scopes, fault, refusal_url } = await api.checkAuthorization({ query });
  const app = html("span", { class: "consent-origin" }, origin);

  /** A native app's address leaves this page open. @param {string} url */
  const leave = (url) => {
    showCard(page, ["Returning to ", app], aside("If the app has opened, you can close this page."));
    location.replace(url);
  };
  const refuse = () => leave(refusal_url);
  if (fault) {
    const advice = aside("Nothing was shared. Go on only if you know that address.");
    const onwards = button("Tell the app", refuse);
    return showCard(
      page,
      [app, " sent a request that cannot be allowed"],
      html("p", {}, fault),
      advice,
      onwards,
    );
  }
  const isLocal = origin.endsWith(":") || LOOPBACK.test(origin);
  showCard(
    page,
    [app, " asks to use your account"],
    isLocal && html("p", {}, "That is a program on this device. Allow it only if you have just started it."),
    claimedName(client_id),
    permissions(scopes),
    decision(async () => leave((await api.approveAuthorization({ query })).url), refuse),
  );
}
