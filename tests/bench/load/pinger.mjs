// A worker thread, so that the load generator's own pauses do not count. It pings a match's socket, and answers
// any message with the longest time between two pongs since the last one.
import { parentPort, workerData } from "node:worker_threads";
import { connect } from "./rawws.mjs";

const GAP_MS = 5;
const ws = connect(workerData.port, `/v1/matches/${workerData.match}/stream`);
let [last, longest] = [performance.now(), 0];
const ping = () => ws.send('{"type":"ping"}');

ws.onopen = () => {
  ws.send('{"type":"hello"}');
  ping();
};
ws.onclose = () => {
  throw new Error("the pinger's socket was closed");
};
ws.onmessage = (bytes, from, to) => {
  if (bytes.latin1Slice(from, to) !== '{"type":"pong"}') return;
  longest = Math.max(longest, performance.now() - last);
  last = performance.now();
  setTimeout(ping, GAP_MS);
};
parentPort.on("message", () => {
  parentPort.postMessage(Math.max(longest, performance.now() - last));
  longest = 0;
});
