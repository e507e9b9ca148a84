/**
 * A button that another site cannot trick a user into pressing. Such a site has the user click or hold a key,
 * and meanwhile puts this page under the pointer. So the button works only once the page has been in front,
 * and left alone, for a moment.
 */

import { button } from "../widgets.js";

const CALM_MS = 800;

/**
 * @param {string} label
 * @param {() => unknown} action
 */
export function deliberateButton(label, action) {
  const isReady = () => !element.hasAttribute("aria-disabled");
  let isPressedEarly = false;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let timer;
  const element = button(label, () => isReady() && !isPressedEarly && action(), { class: "ui-primary" });

  /** @param {boolean} isInFront */
  function wait(isInFront) {
    clearTimeout(timer);
    element.setAttribute("aria-disabled", "true");
    if (isInFront) timer = setTimeout(() => element.removeAttribute("aria-disabled"), CALM_MS);
  }

  /** @param {Event} event */
  function notePress(event) {
    isPressedEarly = !isReady() || (event instanceof KeyboardEvent && event.repeat);
    if (!isReady()) wait(true);
  }

  const look = () => wait(!document.hidden && document.hasFocus());
  for (const type of ["focus", "blur", "visibilitychange"]) addEventListener(type, look);
  for (const type of ["pointerdown", "keydown"]) addEventListener(type, notePress, { capture: true });
  // A screen reader clicks without a press, so an early press must not count against a later click.
  for (const type of ["pointerup", "pointercancel", "keyup"])
    addEventListener(type, () => setTimeout(() => (isPressedEarly = false)));
  look();
  return element;
}
