// Watches matches of Orchard in which nobody moves, on the server at PORT. Each line of input says how many,
// and is echoed once they have a spectator each.
import { createInterface } from "node:readline";
import { starturn } from "./protocols.mjs";
import { PORT } from "./server.mjs";

const AT_ONCE = 20;
const [matches, spectators] = [[], []];

async function watch(index) {
  matches[index] ??= await starturn.create(PORT);
  return starturn.join(PORT, matches[index], -1);
}

for await (const wanted of createInterface({ input: process.stdin })) {
  for (const spectator of spectators.splice(+wanted)) spectator.close();
  while (spectators.length < +wanted) {
    const length = Math.min(AT_ONCE, +wanted - spectators.length);
    spectators.push(...(await Promise.all(Array.from({ length }, (_, i) => watch(spectators.length + i)))));
  }
  console.log(wanted);
}
process.exit();
