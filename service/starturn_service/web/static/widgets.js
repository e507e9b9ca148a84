/** Buttons, fields, dialogs and notices. */

import { cancelRetries } from "./connection.js";
import { html } from "./dom.js";
import { explain } from "./words.js";

/** @typedef {import("./dom.js").Child} Child */

const NOTICE_MS = 8000;

/**
 * A button that ignores clicks while its action is under way, and shows why the action failed.
 * @param {Child | Child[]} label
 * @param {() => unknown} action
 * @param {import("./dom.js").Attributes} [attributes]
 */
export function button(label, action, attributes = {}) {
  const classes = `ui-button ${attributes.class ?? ""}`.trim();
  const element = html("button", { type: "button", ...attributes, class: classes }, label);
  element.addEventListener("click", () => attempt(element, action, complain));
  return element;
}

/**
 * A form that shows a refusal above its button. Closing its dialog cancels an action that is under way.
 * @param {string} label
 * @param {(cancelled: AbortSignal) => unknown} action
 * @param {...(Child | Child[])} children
 */
export function form(label, action, ...children) {
  const failure = html("p", { class: "ui-failure", role: "alert" });
  const submit = html("button", { class: "ui-button ui-primary" }, label);
  const element = html("form", { class: "ui-form" }, ...children, failure, submit);
  const cancellable = async () => {
    const [control, dialog] = [new AbortController(), element.closest("dialog")];
    const note = html("p", { class: "outage-note" }, "No connection. Still trying: close this to cancel.");
    const cancel = () => {
      cancelRetries();
      control.abort(new Cancelled());
    };
    dialog?.addEventListener("close", cancel);
    if (dialog) submit.before(note);
    try {
      await action(control.signal);
    } finally {
      dialog?.removeEventListener("close", cancel);
      note.remove();
    }
  };
  element.addEventListener("submit", (event) => {
    event.preventDefault();
    failure.replaceChildren();
    attempt(submit, cancellable, (error) => showFailure(failure, error));
  });
  return element;
}

/**
 * @param {HTMLElement} control
 * @param {() => unknown} action
 * @param {(error: unknown) => void} onFailure
 */
async function attempt(control, action, onFailure) {
  if (control.hasAttribute("aria-busy")) return;
  control.setAttribute("aria-busy", "true");
  try {
    await action();
  } catch (error) {
    if (!(error instanceof Cancelled)) onFailure(error);
  } finally {
    control.removeAttribute("aria-busy");
  }
}

/** The user closed a dialog that an action needed. */
export class Cancelled extends Error {}

/** A failure with an element to show after its message, such as a rule's text. */
export class Annotated extends Error {
  /**
   * @param {string} message
   * @param {Child} note
   */
  constructor(message, note) {
    super(message);
    this.note = note;
  }
}

/**
 * @param {Element} element
 * @param {unknown} error
 */
export function showFailure(element, error) {
  fill(element, explain(error), error instanceof Annotated && error.note);
}

/**
 * @param {Child} label
 * @param {HTMLElement} control
 * @param {Child} [hint]
 */
export function field(label, control, hint) {
  const note = hint && html("small", {}, hint);
  return html("label", { class: "ui-field" }, html("span", {}, label), control, note);
}

/**
 * @param {[string | number, string][]} choices Each one's value and words.
 * @param {string | number} [chosen]
 * @param {import("./dom.js").Attributes} [attributes]
 */
export function select(choices, chosen, attributes = {}) {
  const options = choices.map(([value, words]) =>
    html("option", { value, selected: value === chosen }, words),
  );
  return html("select", attributes, options);
}

/** @param {...(Child | Child[])} children */
export function row(...children) {
  return html("div", { class: "ui-row" }, ...children);
}

/** @param {...(Child | Child[])} children */
export function aside(...children) {
  return html("p", { class: "ui-muted" }, ...children);
}

/** @type {(titles: string[], rows: Element[]) => HTMLElement} */
export function table(titles, rows) {
  const head = titles.map((title) => html("th", {}, title));
  return html("table", { class: "ui-table" }, html("tr", {}, head), rows);
}

/**
 * Like `replaceChildren`, with the children that `html` takes.
 * @param {Element} element
 * @param {...(Child | Child[])} children
 */
export function fill(element, ...children) {
  element.replaceChildren(...html("div", {}, ...children).childNodes);
}

/**
 * Redraws an element only when what it shows has changed, so that focus and typing survive other seats' moves.
 * @param {Element} element
 * @returns {(shown: unknown, draw: () => Child | Child[]) => void}
 */
export function redrawer(element) {
  let last = "";
  return (shown, draw) => {
    const key = JSON.stringify([shown]);
    if (key !== last) fill(element, draw());
    last = key;
  };
}

/**
 * @param {string} title
 * @param {...(Child | Child[])} children
 */
export function openDialog(title, ...children) {
  const close = button("×", () => dialog.close(), { class: "ui-close", "aria-label": "Close" });
  const heading = html("h2", {}, title);
  const dialog = html("dialog", { class: "ui-dialog", "aria-label": title }, heading, ...children, close);
  dialog.addEventListener("close", () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/**
 * Asks before an action that cannot be undone.
 * @param {string} label
 * @param {string} consequence
 * @param {() => Promise<unknown>} action
 */
export function carefulButton(label, consequence, action) {
  return button(label, () => {
    const confirm = () => action().then(() => dialog.close());
    const dialog = openDialog(`${label}?`, form(label, confirm, html("p", {}, consequence)));
  });
}

/**
 * Text to copy.
 * @param {string} label
 * @param {string} text
 */
export function copyable(label, text) {
  const input = html("input", { readonly: true, value: text, "aria-label": label });
  const copy = copyButton(text, () => input.select());
  return html("div", { class: "ui-field" }, html("span", {}, label), row(input, copy));
}

/**
 * The clipboard needs a secure context, so elsewhere the text is only selected.
 * @param {string} text
 * @param {() => void} selectIt
 */
export function copyButton(text, selectIt) {
  const copy = button("Copy", async () => {
    selectIt();
    await navigator.clipboard?.writeText(text).then(
      () => copy.replaceChildren("Copied"),
      () => {},
    );
  });
  return copy;
}

/** @param {unknown} error */
export function complain(error) {
  const notice = html("p", { class: "ui-notice" }, explain(error));
  document.getElementById("notices")?.replaceChildren(notice);
  setTimeout(() => notice.remove(), NOTICE_MS);
}

/**
 * Has the browser save a file.
 * @param {string} name
 * @param {string | Blob} content
 */
export function save(name, content, type = "application/x-ndjson") {
  const href = URL.createObjectURL(new Blob([content], { type }));
  html("a", { href, download: name }).click();
  // The download reads the address after this task has ended.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
