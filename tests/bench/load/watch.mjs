// Watches matches of Orchard in which nobody moves, on the server at PORT. Each line of input says how many,
// and is echoed once they each have a spectator, and a player with an account stream.
import { createInterface } from "node:readline";
import { client, starturn } from "./protocols.mjs";
import { PORT } from "./server.mjs";

const AT_ONCE = 20;
const [matches, watched] = [[], []];

const accountStream = (token) =>
  client(PORT, "/v1/me/stream", (ws, ready) => {
    ws.onopen = () => ws.send(JSON.stringify({ type: "hello", token }));
    ws.onmessage = (bytes, from, to) => {
      const frame = JSON.parse(bytes.utf8Slice(from, to));
      if (frame.type === "refusal") throw new Error(frame.problem.detail);
      ready();
    };
  });

async function watch(index) {
  matches[index] ??= await starturn.create(PORT);
  return Promise.all([starturn.join(PORT, matches[index], -1), accountStream(matches[index].tokens[0])]);
}

for await (const wanted of createInterface({ input: process.stdin })) {
  for (const socket of watched.splice(+wanted).flat()) socket.close();
  while (watched.length < +wanted) {
    const length = Math.min(AT_ONCE, +wanted - watched.length);
    watched.push(...(await Promise.all(Array.from({ length }, (_, i) => watch(watched.length + i)))));
  }
  console.log(wanted);
}
process.exit();
