// Lets a Python test call the JavaScript client, and the client call the test's functions, in JSON Lines.
import { createInterface } from "node:readline";
import { Starturn } from "../../openapi/clients/js/starturn.js";
import { Node22Socket } from "./node_22.mjs";

const client = new Starturn(process.argv[2], { WebSocket: Node22Socket, ...JSON.parse(process.argv[3]) });
const waiting = new Map();
const streams = [];
let calls = 0;

const say = (message) => process.stdout.write(`${JSON.stringify(message)}\n`);

function callBack(callback, args) {
  say({ callback, args, id: ++calls });
  return new Promise((resolve) => waiting.set(calls, resolve));
}

function revived(_key, value) {
  if (value?.$callback === undefined) return value;
  return (...args) => callBack(value.$callback, args.map(portable));
}

const portable = (value) =>
  value instanceof Error ? { $error: value.problem ?? String(value.stack) } : value;

async function follow(stream, type) {
  const told = { stream, states: [], items: [], documents: [] };
  stream.on("state", ({ state }) => told.states.push(state));
  stream.on(type, (item) => told.items.push(item));
  stream.on("update", ({ document }) => told.documents.push(document));
  await new Promise((resolve, reject) =>
    stream.on("state", ({ state, error }) => (error ? reject(error) : state === "live" && resolve())),
  );
  return streams.push(told) - 1;
}

const stopper = new AbortController();

const extras = {
  playAll: (choose, options) => client.playAll(choose, { ...options, signal: stopper.signal }),
  findUntilStopped: (terms) => client.findMatch(terms, { signal: stopper.signal }),
  inGame: (game, method, ...args) => client.forGame(game)[method](...args),
  stop: () => stopper.abort(),
  follow: (match, options) => follow(client.watch(match, options), "entry"),
  followChat: (match) => follow(client.watch(match), "message"),
  followAccount: () => follow(client.watchAccount(), "turn"),
  followTournament: (tournament) => follow(client.watchTournament(tournament), "update"),
  send: (index, command, options) => streams[index].stream.send(command, options),
  look(index) {
    const { stream, ...told } = streams[index];
    const { document, presence, matches, invitations, messages, error } = stream;
    return {
      ...told,
      document,
      presence,
      matches,
      invitations,
      messages,
      error: error?.code,
      now: stream.now?.(),
    };
  },
};

async function answer({ id, method, args }) {
  try {
    const value = await (extras[method] ?? client[method]).apply(client, args);
    say({ id, value: value instanceof Response ? await value.text() : value });
  } catch (error) {
    say({ id, value: portable(error) });
  }
}

for await (const line of createInterface({ input: process.stdin })) {
  const message = JSON.parse(line, revived);
  if (message.method) answer(message);
  else waiting.get(message.id)(message.value);
}
process.exit();
