// node bench.mjs <bgio|colyseus|starturn|signing|rest> <play|spectate> <server command...>
// Starts the server, runs one bounded workload of Orchard on loopback, and prints one line of JSON.
import { setTimeout as sleep } from "node:timers/promises";
import { bgio, colyseus, signing, starturn } from "./protocols.mjs";
import { rest } from "./rest.mjs";
import { finish, PORT, pause, percentiles, round, setting, start, sum } from "./server.mjs";

const [protocolName, workload, ...command] = process.argv.slice(2);
const protocol = { bgio, colyseus, starturn, signing, rest }[protocolName];
const play = workload === "play";
const MATCHES = setting("MATCHES", play ? 100 : 1);
const SPECTATORS = setting("SPECTATORS", play ? 0 : 1000);
const SPECTATOR_PORT = setting("SPECTATOR_PORT", PORT);
const MOVES = setting("MOVES", play ? 200 : 100);
const WARMUP = setting("WARMUP", play ? 20 : 10);
// The measured phase stops here even if moves remain.
const SECONDS = setting("CAP_SECONDS", 8);
// The mean pause between moves, for runs below saturation.
const THINK_MS = setting("THINK_MS", 0);
const SEATING_AT_ONCE = setting("SEATING_AT_ONCE", 1);
const CLIENTS = 4 + SPECTATORS;

async function seated() {
  const id = await protocol.create(PORT);
  const clients = [];
  for (let seat = 0; seat < 4; seat++) clients.push(await protocol.join(PORT, id, seat));
  return { id, clients, n: 0 };
}

async function addSpectators({ id, clients }) {
  while (clients.length < CLIENTS) {
    const length = Math.min(20, CLIENTS - clients.length);
    clients.push(...(await Promise.all(Array.from({ length }, () => protocol.join(SPECTATOR_PORT, id, -1)))));
  }
}

// In `play` the next move goes when the mover has its result, and in `spectate` when every client has it.
// A phase ends only once every client has received every move.
function phase(match, count, deadline, latencies, thinkMs = 0) {
  return new Promise((done) => {
    let [sent, received, sentAt, over] = [0, 0, 0, false];
    const seen = match.clients.map(() => match.n);
    const go = () => {
      const n = match.n++;
      sent++;
      sentAt = performance.now();
      match.clients[n % 4].move(n, n % 7, (n * 11) % 48);
    };
    const next = () => {
      if (sent === count || performance.now() > deadline) over = true;
      else if (thinkMs) setTimeout(go, pause(thinkMs));
      else go();
    };
    match.clients.forEach((client, i) => {
      client.onupdate = () => {
        received++;
        seen[i]++;
        if (play ? i === (match.n - 1) % 4 && seen[i] === match.n : received === sent * CLIENTS) {
          latencies.push(performance.now() - sentAt);
          next();
        }
        if (over && received === sent * CLIENTS) done();
      };
    });
    next();
  });
}

const server = await start(command);
const matches = [];
while (matches.length < MATCHES) {
  const length = Math.min(SEATING_AT_ONCE, MATCHES - matches.length);
  matches.push(...(await Promise.all(Array.from({ length }, seated))));
}
const rssBefore = server.rssKb();
for (const match of matches) await addSpectators(match);
await sleep(200);
const rssAfter = server.rssKb();
const bytes = () => sum(matches.flatMap((match) => match.clients.map((client) => client.bytes)));

await Promise.all(matches.map((match) => phase(match, WARMUP, performance.now() + 2500, [])));
const latencies = [];
const [bytesBefore, cpuBefore, began] = [bytes(), server.cpuUs(), performance.now()];
const played = matches.map((match) => phase(match, MOVES, began + SECONDS * 1000, latencies, THINK_MS));
// Waiting for the last thinkers would count time in which few matches move.
await (THINK_MS ? sleep(SECONDS * 1000) : Promise.all(played));
const seconds = (performance.now() - began) / 1000;
const moves = latencies.length;
const units = play ? moves : moves * CLIENTS;
finish({
  moves,
  per_s: round(units / seconds),
  server_us: round((server.cpuUs() - cpuBefore) / units),
  bytes: round((bytes() - bytesBefore) / moves / CLIENTS),
  ...percentiles(latencies),
  ...(SPECTATORS && { kb_per_socket: round((rssAfter - rssBefore) / SPECTATORS / MATCHES) }),
});
