/**
 * What this browser remembers. Where storage is refused, it is kept in the tab's current history entry,
 * which outlasts a reload and which no other site can read.
 */

/** @type {Record<string, unknown>} */
const unsaved = history.state?.unsaved ?? {};

/** A page that other sites may frame recalls nothing, so it never has the viewer's token. */
const anonymous = document.documentElement.hasAttribute("data-anonymous");

/**
 * @param {string} name
 * @returns {any}
 */
export function recall(name) {
  if (anonymous) return null;
  if (Object.hasOwn(unsaved, name)) return unsaved[name];
  try {
    return JSON.parse(localStorage.getItem(`starturn.${name}`) ?? "null");
  } catch {
    return null;
  }
}

/**
 * @param {string} name
 * @param {unknown} value
 */
export function remember(name, value) {
  try {
    localStorage.setItem(`starturn.${name}`, JSON.stringify(value));
    if (!Object.hasOwn(unsaved, name)) return;
    delete unsaved[name];
  } catch {
    unsaved[name] = value;
  }
  history.replaceState({ unsaved }, "");
}

/** Whether it will be lost when the tab is closed. @param {string} name */
export function isUnsaved(name) {
  return Object.hasOwn(unsaved, name);
}

const carries = () => Object.keys(unsaved).length > 0;

/**
 * Opens another of these pages. Unlike `location.assign`, it takes along what could not be stored.
 * @param {string} address
 */
export function navigate(address) {
  if (!carries()) return location.assign(address);
  history.pushState({ unsaved }, "", address);
  location.reload();
}

addEventListener("click", (event) => {
  const link = event.target instanceof Element && event.target.closest("a[href]");
  const isPlain = !(event.defaultPrevented || event.ctrlKey || event.metaKey || event.shiftKey);
  if (!carries() || !isPlain || !(link instanceof HTMLAnchorElement) || link.target || link.download) return;
  if (link.origin !== location.origin || link.getAttribute("href")?.startsWith("#")) return;
  // A manual does not run this script, so it could not bring the account back.
  const isScripted = /^\/($|account$|matches\/|sagas\/|tournaments($|\/))/.test(link.pathname);
  event.preventDefault();
  if (isScripted) navigate(link.href);
  else open(link.href);
});

// Back and Forward load nothing between entries that `navigate` made, and the older entry may be out of date.
addEventListener("popstate", () => {
  if (!carries()) return;
  history.replaceState({ unsaved }, "");
  location.reload();
});
