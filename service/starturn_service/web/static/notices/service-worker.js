/** Shows pushed notices, and opens their pages. It is served at /service-worker.js, and caches nothing. */

// The pages are checked against a window's types, which lack a service worker's.
const worker = /** @type {any} */ (globalThis);

worker.addEventListener("install", () => worker.skipWaiting());

worker.addEventListener("push", (/** @type {any} */ event) => event.waitUntil(show(event.data.json())));

worker.addEventListener("notificationclick", (/** @type {any} */ event) => {
  event.notification.close();
  event.waitUntil(openPage(event.notification.data.url));
});

/**
 * Every push shows something, because a browser ends a subscription whose pushes do not.
 * @param {import("../starturn.js").Notice} notice
 */
async function show({ data }) {
  const tag = data.match ?? "test";
  const [shown] = await worker.registration.getNotifications({ tag });
  // A retry can arrive after a later notice of the same match.
  const isLate = shown?.data.seq > (data.seq ?? 0);
  const newest = isLate ? shown.data : data;
  await worker.registration.showNotification(newest.title, {
    body: newest.text,
    data: newest,
    tag,
    renotify: !isLate,
    icon: "/static/icon-192.png",
  });
}

/**
 * It uses only the path, since the player is signed in at this origin, which may not be the public one.
 * @param {string} url
 */
async function openPage(url) {
  const { pathname } = new URL(url);
  /** @type {{url: string, frameType: string, focus: () => Promise<unknown>}[]} */
  const windows = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  const open = windows.find((each) => each.frameType !== "nested" && new URL(each.url).pathname === pathname);
  await (open ? open.focus() : worker.clients.openWindow(pathname));
}
