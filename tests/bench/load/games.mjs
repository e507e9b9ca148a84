// node games.mjs <game> <seats> <server command...>
// Plays a real game on Starturn with a socket for each seat. Each picks a group of its prompt at random, and then
// an option of that group. A match that ends is replaced.
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { Worker } from "node:worker_threads";
import { client, post } from "./protocols.mjs";
import { finish, PORT, pause, percentiles, round, setting, start } from "./server.mjs";

const [game, seats, ...command] = process.argv.slice(2);
const MATCHES = setting("MATCHES", 100);
// Moves for each match before the measuring starts, so that it is not all openings.
const WARMUP = setting("WARMUP", 50);
const SECONDS = setting("CAP_SECONDS", 8);
// The mean pause before each answer, for runs below saturation.
const THINK_MS = setting("THINK_MS", 0);
const SEATING_AT_ONCE = 10;
const pick = (items) => items[Math.floor(Math.random() * items.length)];
let latencies = [];
let play;
const allSeated = new Promise((resolve) => {
  play = resolve;
});

function choose(prompt) {
  const group = pick([...new Set(prompt.options.map((option) => option.group))]);
  return pick(prompt.options.filter((option) => option.group === group)).command;
}

function sit(id, token, onEnd) {
  return client(PORT, `/v1/matches/${id}/stream`, (ws, ready) => {
    let [prompt, answered, sentAt, keys] = [null, null, null, 0];
    let thinking = false;
    const asked = () => prompt && !prompt.optional && prompt.id !== answered && sentAt === null;
    const answer = async () => {
      if (thinking || !asked()) return;
      thinking = true;
      await allSeated;
      if (THINK_MS) await sleep(pause(THINK_MS));
      thinking = false;
      if (!asked()) return;
      [answered, sentAt] = [prompt.id, performance.now()];
      ws.send(
        JSON.stringify({ type: "command", key: `k${keys++}`, prompt: prompt.id, command: choose(prompt) }),
      );
    };
    ws.onopen = () => ws.send(JSON.stringify({ type: "hello", token }));
    ws.onmessage = (bytes, from, to) => {
      const text = bytes.utf8Slice(from, to);
      if (text.startsWith('{"type":"entry') && !text.includes('"/prompt"') && !text.includes('"/result"'))
        return;
      const frame = JSON.parse(text);
      if (frame.type === "snapshot") ready();
      if (frame.type === "ack") latencies.push(performance.now() - sentAt);
      if (frame.type === "refusal") answered = null;
      if (frame.type === "ack" || frame.type === "refusal") sentAt = null;
      if (frame.match) prompt = frame.match.prompt;
      for (const { path, value } of frame.patch ?? []) {
        if (path === "/prompt") prompt = value;
        if (path === "/result") onEnd();
      }
      answer();
    };
  });
}

/** Gives a function that waits for the match's end. */
async function seated(tokens) {
  const { id } = await post(PORT, "/v1/matches", { game, seats: +seats }, tokens[0]);
  for (const token of tokens) await post(PORT, `/v1/matches/${id}/seats`, {}, token);
  let end;
  const ended = new Promise((resolve) => {
    end = resolve;
  });
  const sockets = await Promise.all(tokens.map((token) => sit(id, token, end)));
  return async () => {
    await ended;
    for (const socket of sockets) socket.close();
  };
}

async function keepPlaying(tokens, playedOut) {
  for (let next = playedOut; ; next = await seated(tokens)) await next();
}

async function addTable() {
  const tokens = [];
  while (tokens.length < +seats) tokens.push((await post(PORT, "/v1/players", { name: "player" })).token);
  keepPlaying(tokens, await seated(tokens));
}

/** Gives a function for the server's longest pause since its last call. */
async function watchPauses() {
  const { token } = await post(PORT, "/v1/players", { name: "pinger" });
  const { id } = await post(PORT, "/v1/matches", { game, seats: +seats }, token);
  const pinger = new Worker(new URL("pinger.mjs", import.meta.url), {
    workerData: { port: PORT, match: id },
  });
  return async () => {
    pinger.postMessage(null);
    return round((await once(pinger, "message"))[0]);
  };
}

const server = await start(command);
const longestPause = setting("PAUSES", 0) ? await watchPauses() : () => {};
const rssBefore = server.rssKb();
for (let left = MATCHES; left > 0; left -= SEATING_AT_ONCE)
  await Promise.all(Array.from({ length: Math.min(left, SEATING_AT_ONCE) }, addTable));
play();
while (latencies.length < WARMUP * MATCHES) await sleep(20);
const seating_pause_ms = await longestPause();
latencies = [];
const [cpuBefore, began] = [server.cpuUs(), performance.now()];
do await sleep(SECONDS * 1000);
while (!latencies.length);
const pause_ms = await longestPause();
const moves = latencies.length;
finish({
  seating_pause_ms,
  pause_ms,
  moves,
  per_s: round((1000 * moves) / (performance.now() - began)),
  server_us: round((server.cpuUs() - cpuBefore) / moves),
  kb_per_match: round((server.rssKb() - rssBefore) / MATCHES),
  ...percentiles(latencies),
  max_ms: round(latencies.at(-1)),
});
