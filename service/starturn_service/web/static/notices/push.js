/** This browser's push subscription. */

import { account, api } from "../session.js";
import { recall, remember } from "../storage.js";

/** @typedef {{id: string, endpoint: string}} Saved The server's id for the browser's subscription. */

const WORKER = "/service-worker.js";
const BLOCKED = "This browser blocks notices from this site. Allow them in its settings for the site.";

export const canPush = "serviceWorker" in navigator && "PushManager" in window && "Notification" in window;

/** Only Safari on an iPhone or iPad has `standalone` and touch. It offers push only from the Home Screen. */
export const needsHomeScreen =
  !canPush &&
  isSecureContext &&
  "standalone" in navigator &&
  !navigator.standalone &&
  navigator.maxTouchPoints > 0;

/** Why this browser cannot get notices, or null if it can. */
export function obstacle() {
  if (needsHomeScreen) {
    return "An iPhone or iPad gets notices only from the Home Screen. Press Share, then “Add to Home Screen”. Open Starturn from there, sign in with a passkey or a link code, and turn notices on.";
  }
  if (!isSecureContext) return "Browsers allow notices only over HTTPS, or at localhost.";
  if (!canPush) return "This browser cannot show notices. A private window often cannot.";
  return Notification.permission === "denied" ? BLOCKED : null;
}

/** Call it straight from a press, or Safari will not ask for permission. */
export async function turnOn() {
  if ((await Notification.requestPermission()) !== "granted") {
    throw new Error(obstacle() ?? "Notices stay off until you allow them when the browser asks.");
  }
  await subscribe();
}

/** @param {string} id */
export async function turnOff(id) {
  await api.deletePushSubscription(id);
  remember("push", null);
  await (await browserSubscription())?.unsubscribe();
}

/** The id of this browser's subscription, if it has one. It renews one that the push service has ended. */
export async function ownSubscription() {
  /** @type {Saved | null} */
  const saved = recall("push");
  if (!saved || !account || !canPush || Notification.permission !== "granted") return null;
  const known = (await api.listPushSubscriptions()).items.find(({ id }) => id === saved.id);
  if (!known) return null;
  const works = known.disabled_at === null && (await browserSubscription())?.endpoint === saved.endpoint;
  return works ? known.id : subscribe();
}

/** Takes away a match's notice, which the player no longer needs. @param {string} match */
export async function clearNotice(match) {
  if (!canPush || !recall("push")) return;
  const registration = await navigator.serviceWorker.getRegistration();
  for (const notice of (await registration?.getNotifications({ tag: match })) ?? []) notice.close();
}

async function subscribe() {
  const [{ public_key }] = await Promise.all([
    api.getPushKey(),
    navigator.serviceWorker.register(workerAddress()),
  ]);
  const { pushManager } = await navigator.serviceWorker.ready;
  // An old subscription may have ended, or be tied to the key of a server that had this address before.
  await (await pushManager.getSubscription())?.unsubscribe();
  const subscription = await pushManager
    .subscribe({ userVisibleOnly: true, applicationServerKey: public_key })
    .catch((error) => {
      throw new Error(`This browser could not reach its push service. (${error.message})`);
    });
  const { id } = await api.createPushSubscription(subscription.toJSON());
  remember("push", { id, endpoint: subscription.endpoint });
  return id;
}

async function browserSubscription() {
  return (await navigator.serviceWorker.getRegistration())?.pushManager.getSubscription();
}

/** Where the browser enforces Trusted Types, a worker's address must come from a policy. */
function workerAddress() {
  const { trustedTypes } = /** @type {any} */ (window);
  return (
    trustedTypes?.createPolicy("service-worker", { createScriptURL: () => WORKER }).createScriptURL("") ??
    WORKER
  );
}
