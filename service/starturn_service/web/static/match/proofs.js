/** The Proofs button, and the one line above the prompt that tells of a change of key. */

import { html } from "../dom.js";
import { seatNames, withNames } from "../names.js";
import { whyUnsigned } from "../signing-key.js";
import { hasEnded } from "../starturn.js";
import { recall, remember } from "../storage.js";
import { button, openDialog, redrawer } from "../widgets.js";
import { counted } from "../words.js";
import { lapsesOf } from "./proof-words.js";
import { proofsOf } from "./proofs-dialog.js";

/** @typedef {import("../scene.js").Match} Match */

export class Proofs {
  toggle = button("Proofs", () => this.#open(), { class: "proofs-toggle" });
  notice = html("div", { class: "proof-notice", role: "status" });
  #report = html("div", { class: "proofs" });
  #redrawToggle = redrawer(this.toggle);
  #redrawNotice = redrawer(this.notice);
  #redrawReport = redrawer(this.#report);
  /** @type {[Match, string | null] | null} */
  #shown = null;

  /**
   * @param {Match} match As it stands now.
   * @param {string | null} ownKey This browser's, if it signs.
   */
  show(match, ownKey) {
    this.#shown = [match, ownKey];
    const names = seatNames(match.seats);
    const gaps = lapsesOf(match).length + (match.guard?.unguarded ?? 0);
    this.toggle.toggleAttribute("data-doubt", gaps > 0);
    this.#redrawToggle(gaps, () => (gaps ? `Proofs: ${counted(gaps, "gap")}` : "Proofs"));
    const name = `noticed.${match.id}`;
    const [news] = newsIn(match, ownKey).filter(({ id }) => !recall(name)?.includes(id));
    const dismiss = () => {
      remember(name, [...(recall(name) ?? []), news.id]);
      if (this.#shown) this.show(...this.#shown);
    };
    this.#redrawNotice(
      [news, names],
      () =>
        news && [
          html("p", {}, withNames(news.text, names)),
          button("Details", () => this.#open()),
          button("×", dismiss, { "aria-label": "Dismiss" }),
        ],
    );
    if (this.#report.isConnected) this.#drawReport();
  }

  #open() {
    this.#drawReport();
    openDialog("What is proved", this.#report);
  }

  #drawReport() {
    if (!this.#shown) return;
    const [match, ownKey] = this.#shown;
    const { status, seat, seats, seat_keys, guard } = match;
    this.#redrawReport([status, seat, seats, seat_keys, guard, ownKey], () => proofsOf(match, ownKey));
  }
}

/**
 * What should not wait until someone opens the dialog, the most urgent first.
 * @type {(match: Match, ownKey: string | null) => {id: string, text: string}[]}
 */
function newsIn(match, ownKey) {
  if (hasEnded(match)) return [];
  const { seat, seat_keys, require_signatures } = match;
  const key = seat === null ? null : seat_keys?.[seat];
  const news = [];
  if (seat !== null && require_signatures && !ownKey)
    news.push({ id: "unsigned", text: `This match takes only signed moves. ${whyUnsigned()}` });
  if (key && ownKey && key.public_key !== ownKey)
    news.push({
      id: `key ${key.since}`,
      text: "Your seat's key is not this browser's. Did you play elsewhere?",
    });
  for (const lapse of lapsesOf(match)) {
    const id = `lapse ${lapse.seq}`;
    if (lapse.seat !== seat && lapse.reason === "key_change")
      news.push({ id, text: `Seat ${lapse.seat} changed keys, as on a second device.` });
    // A key change that left this browser's key in place is the player's own, unless they had to change it back.
    else if (lapse.seat === seat && lapse.reason === "key_change" && lapse.seq !== key?.since)
      news.push({
        id: `key ${lapse.seq}`,
        text: `Your key changed at move ${lapse.seq}. Did you play elsewhere?`,
      });
    else if (lapse.seat === seat && lapse.reason === "unsigned" && ownKey)
      news.push({ id, text: `Your move ${lapse.seq} was not signed. Did you play elsewhere?` });
  }
  return news;
}
