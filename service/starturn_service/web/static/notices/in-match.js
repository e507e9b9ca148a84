/** What the match page has of notices. */

import { html } from "../dom.js";
import { account } from "../session.js";
import { hasEnded } from "../starturn.js";
import { button, openDialog } from "../widgets.js";
import { clearNotice, needsHomeScreen, obstacle, ownSubscription, turnOn } from "./push.js";

/** @typedef {import("../scene.js").Match} Match */

const SLOW_SECONDS = 3600;

/** @type {Promise<boolean> | undefined} Asked once for each page. */
let isOn;

/** A button that turns notices on, for a player who may wait long for other people. @param {Match} match */
export function noticeOffer({ seat, seats, clock, resigned }) {
  const hasPeople = seats.some(({ bot }, index) => index !== seat && !bot);
  const isSlow = !clock || clock.decision_seconds >= SLOW_SECONDS;
  if (seat === null || resigned.includes(seat) || !hasPeople || !isSlow) return false;
  if (obstacle() && !needsHomeScreen) return false;
  async function accept() {
    if (needsHomeScreen) return openDialog("Notices", html("p", {}, obstacle()));
    await turnOn();
    isOn = Promise.resolve(true);
    offer.replaceWith(html("span", { class: "ui-muted notice-offer", role: "status" }, "Notices are on."));
  }
  const title = "Get a notice on this device when it is your move";
  const offer = button("Notify me", accept, { class: "notice-offer", title, hidden: true });
  isOn ??= ownSubscription().then(Boolean, () => false);
  isOn.then((on) => offer.toggleAttribute("hidden", on));
  return offer;
}

/** @param {Match} match */
export function matchWebhookButton(match) {
  const open = async () =>
    (await import("./public-webhooks.js")).openPublicWebhooks({ kind: "match", id: match.id });
  return match.creator === account?.id && !hasEnded(match) && button("Post to a chat", open);
}

/** A notice has done its job once the player looks at its match, or acts in it. @param {string} match */
export function clearNoticesWhenSeen(match) {
  const clear = () => document.hidden || clearNotice(match);
  for (const type of ["visibilitychange", "click"]) document.addEventListener(type, clear);
  clear();
}
