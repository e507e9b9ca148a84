/** Shows a link code, until another device has used it. */

import { html, svg } from "../dom.js";
import { isolated } from "../isolated.js";
import { api } from "../session.js";
import { aside, fill, openDialog } from "../widgets.js";

const CHECK_MS = 2000;
const LIFETIME_MS = 600_000;
const MARGIN = 4;

/**
 * @param {import("../starturn.js").Token[]} known
 * @param {() => unknown} onLinked
 */
export async function showLinkCode(known, onLinked) {
  const { code, url, qr } = await api.createLinkCode();
  const ends = Date.now() + LIFETIME_MS;
  const body = html(
    "div",
    { class: "ui-form account-link", role: "status" },
    html(
      "p",
      {},
      `Scan this with the other device. Or open ${new URL(url).host} there, press “Sign in” and type:`,
    ),
    html("strong", { class: "account-code" }, code),
    drawn(qr),
    aside("It works once, for ten minutes. Give it to nobody: whoever uses it becomes you."),
  );
  const dialog = openDialog("Link a device", body);
  const isNew = (/** @type {typeof known[0]} */ token) =>
    token.kind === "device" && !known.some(({ id }) => id === token.id);
  async function check() {
    if (!dialog.open) return onLinked();
    const linked = (await api.listTokens().catch(() => null))?.items.find(isNew);
    if (linked) {
      fill(body, html("p", {}, html("bdi", {}, isolated(linked.name)), " is now signed in."));
      return onLinked();
    }
    if (Date.now() > ends)
      return fill(body, html("p", {}, "The code has expired. Close this, and make another."));
    return setTimeout(check, CHECK_MS);
  }
  setTimeout(check, CHECK_MS);
}

/** @param {string[]} rows */
function drawn(rows) {
  const dark = rows.flatMap((row, y) =>
    [...row].map((cell, x) => (cell === "1" ? `M${x} ${y}h1v1h-1z` : "")),
  );
  const size = rows.length + 2 * MARGIN;
  const viewBox = `${-MARGIN} ${-MARGIN} ${size} ${size}`;
  return svg(
    "svg",
    { viewBox, role: "img", "aria-label": "A QR code of the link" },
    svg("path", { d: dark.join("") }),
  );
}
