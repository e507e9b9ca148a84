/** The public record, newest first. */

import { html } from "../dom.js";
import { section } from "../home/listing.js";
import { playerName } from "../names.js";
import { api } from "../session.js";
import { carefulButton, row } from "../widgets.js";
import { duration, moment, wordsOf } from "../words.js";
import { moderates, textDeleter } from "./moderating.js";
import { organises } from "./organiser.js";
import { holderName } from "./words.js";

/** @typedef {import("../starturn.js").TournamentAct} Act */

const NAME_SEQ = 1;

/** @param {Act} act */
function sentence({
  kind,
  by,
  entrant,
  member,
  substitute,
  cause,
  round,
  table,
  seating_seconds,
  round_seconds,
}) {
  const who = by ? playerName(by) : "The server";
  const [old, next] = [member, substitute].map((holder) => holder && holderName({ entrant, ...holder }));
  const times = [
    seating_seconds && `${duration(seating_seconds)} to sit down`,
    round_seconds && `${duration(round_seconds)} for a round`,
  ];
  const withdrawals = {
    own: `${old} withdrew.`,
    organiser: `${who} withdrew ${old}.`,
    absent: `${old} was withdrawn after missing two rounds.`,
    barred: `${old} was withdrawn, because that account can no longer play.`,
  };
  /** @type {Record<string, string | undefined>} */
  const sentences = {
    withdrawn: cause && withdrawals[cause],
    substitute_offered: `${who} asked ${next} to substitute for ${old}.`,
    substitute_declined: `${next} will not substitute for ${old}.`,
    substituted: `${next} took the place of ${old}.`,
    deadlines_set: `${who} allowed ${times.filter(Boolean).join(" and ")}.`,
    deadlines_extended: "The deadlines were extended, because the server was down.",
    annulled: `${who} annulled table ${table} of round ${round}.`,
    text_removed: `${who} removed or replaced a name or a reason.`,
  };
  return sentences[kind] ?? `${who} ${wordsOf(kind).toLowerCase()} the tournament.`;
}

/** @param {import("../starturn.js").Tournament} cup */
export function record(cup) {
  const mayRemove = organises(cup) || moderates(cup);
  /** @type {(label: string, seq: number) => HTMLElement} */
  const remover = (label, seq) =>
    moderates(cup)
      ? textDeleter(cup, label, seq)
      : carefulButton(label, "It is gone for good. The record shows that you removed it.", () =>
          api.removeTournamentText(cup.id, seq),
        );
  const items = cup.record
    .toReversed()
    .map((act) =>
      html(
        "li",
        {},
        html("small", { class: "ui-muted" }, moment(act.at)),
        row(
          html("span", {}, sentence(act), act.reason && [" ", html("q", {}, html("bdi", {}, act.reason))]),
          act.reason && mayRemove && remover("Remove the reason", act.seq),
        ),
      ),
    );
  return [
    items.length > 0 && section("Record", html("ul", { class: "tournament-record" }, items)),
    cup.name && mayRemove && row(remover("Remove the name", NAME_SEQ)),
  ];
}
