/** The match page: one table for watching, playing and replaying. */

import { Coach } from "../coach/coach.js";
import { loadCoaching } from "../coach/coaching.js";
import { html } from "../dom.js";
import { loadDrawing } from "../drawing.js";
import { learnNames, playersIn, rewordWith, seatNames } from "../names.js";
import { clearNoticesWhenSeen } from "../notices/in-match.js";
import { Charts } from "../replay/charts.js";
import { Playhead } from "../replay/playhead.js";
import { Scrubber } from "../replay/scrubber.js";
import { api } from "../session.js";
import { hasEnded } from "../starturn.js";
import { fill } from "../widgets.js";
import { Chat } from "./chat.js";
import { Feed } from "./feed.js";
import { impatient } from "./impatient.js";
import { jumps } from "./jumps.js";
import { Layout } from "./layout.js";
import { LOG_LENGTH, Log } from "./log.js";
import { nextMatch } from "./next-match.js";
import { focusKeeper, Painter } from "./painter.js";
import { PromptBox } from "./prompt.js";
import { Proofs } from "./proofs.js";
import { Reader } from "./reader.js";
import { RECAP_LENGTH, Recap } from "./recap.js";
import { Reveal } from "./reveal.js";
import { spotlightFollower } from "./spotlight.js";
import { Status } from "./status.js";
import { Table } from "./table.js";

/** @typedef {import("../scene.js").Scene} Scene */

/**
 * @param {import("../main.js").Site} site
 * @param {string} id
 */
export async function open(site, id) {
  const feed = new Feed(await api.getMatch(id), site.fail);
  const game = site.games.find((each) => each.id === feed.match.game);
  if (!game) throw new Error("This server does not have the match's game.");
  const [drawing, { content }, coaching] = await Promise.all([
    loadDrawing(game.id),
    api.getPack(feed.match.pack),
    loadCoaching(game),
  ]);
  rewordWith((text) => drawing.reword?.(content, text) ?? text);

  const area = html("div", { class: "match-page" });
  const painter = new Painter(area, prepare);
  const playhead = new Playhead(feed);
  const scrubber = new Scrubber(playhead);
  const table = new Table(game.id, drawing);
  const proofs = new Proofs();
  const status = new Status(feed, playhead, game, drawing, proofs.toggle);
  const log = new Log((seq) => scrubber.seek(seq), drawing.highlights);
  const chart = new Charts(game, drawing, (seq) => scrubber.seek(seq));
  const prompt = new PromptBox(area, game, drawing, async (command, answered) => {
    await feed.send(command, answered);
    await painter.request();
  });
  const chat = new Chat(feed);
  const layout = new Layout(
    area,
    {
      table,
      status,
      notice: proofs.notice,
      prompt: prompt.element,
      replay: scrubber.element,
      chart: chart.element,
      log: log.element,
      chat: chat.element,
    },
    Boolean(drawing.tallPanel),
    () => painter.request(),
  );
  const recap = new Recap(area, layout.recap, drawing.highlights);
  const reveal = new Reveal(layout.pane, table.zoom);
  const followSpotlight = spotlightFollower(layout.pane);
  const keepingFocus = focusKeeper(area, prompt.element);
  const briefly = impatient(() => painter.request());

  async function prepare() {
    const { journal, at } = playhead;
    const [latest, match] = [feed.match, await playhead.state()];
    const live = at === null && !hasEnded(latest);
    const readHistory = async () => {
      const length = live && latest.seat !== null ? Math.max(LOG_LENGTH, RECAP_LENGTH) : LOG_LENGTH;
      await journal.load(match.seq - length + 1, match.seq);
      await learnNames([...playersIn([latest, match]), ...peopleAround(latest), ...journal.sitters]);
    };
    const hasHistory = await (live ? briefly(readHistory) : readHistory().then(() => true));
    const { events, ...move } = journal.moveAt(match);
    const ownKey = latest.seat === null ? null : await api.publicKey();
    /** @type {Scene} */
    const scene = { match, content, names: seatNames(match.seats), events, phone: layout.phone };
    return () =>
      keepingFocus(() => {
        const restoreCharts = chart.notePlace(layout.pane);
        status.show(latest, scene);
        table.show(scene, live ? feed.presence : null, latest.seat, move);
        proofs.show(latest, ownKey);
        layout.show(latest);
        chat.show(latest);
        prompt.show(scene, live ? match.prompt : null);
        coach.show(scene, live ? match.prompt : null, latest);
        scrubber.show(latest, match.seq);
        if (hasHistory) log.show(journal, match.seq, latest);
        if (hasEnded(latest))
          chart.show({ ...scene, match: latest, names: seatNames(latest.seats) }, match.seq);
        recap.show(scene, journal, live);
        reveal.show(live ? match.prompt : null, layout.arrangement);
        if (latest.seat === null && layout.arrangement !== "wide") followSpotlight();
        restoreCharts();
      });
  }

  area.append(status.outage);
  layout.tools.append(
    table.zoom.tools,
    new Reader(area, table.zoom).toggle,
    ...jumps(layout.pane, chart.element, log.element),
    chat.toggle,
  );
  const coach = new Coach(layout, prompt, { match: feed.match, game, coaching, drawing });
  const refresh = () => {
    status.showConnection();
    painter.request();
  };
  feed.onChange = refresh;
  playhead.onChange = refresh;
  fill(site.page, area);
  fill(site.heading, status.heading, nextMatch(id));
  clearNoticesWhenSeen(id);
  await painter.request();
}

/** @param {import("../scene.js").Match} match */
function peopleAround({ invited, notaries = [], saga, tournament }) {
  return [...invited, ...notaries, ...playersIn([{ seats: (saga ?? tournament)?.group ?? [] }])];
}
