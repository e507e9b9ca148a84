// Starts the server under test, and reads what it and the databases use from /proc.
import { spawn } from "node:child_process";
import fs from "node:fs";
import net from "node:net";
import { setTimeout as sleep } from "node:timers/promises";

export const setting = (name, fallback) => +(process.env[name] ?? fallback);
export const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);
export const round = (number) => +number.toPrecision(4);
/** Exponential, so that moves come at a steady rate from the first moment. */
export const pause = (meanMs) => -meanMs * Math.log(1 - Math.random());
export const PORT = setting("PORT", 18700);

function read(path) {
  try {
    return fs.readFileSync(path, "latin1");
  } catch {
    return "";
  }
}

const stat = (pid) => read(`/proc/${pid}/stat`).split(") ")[1]?.split(" ").map(Number) ?? [];

function tree(root) {
  const parents = fs
    .readdirSync("/proc")
    .map(Number)
    .filter(Boolean)
    .map((pid) => [pid, stat(pid)[1]]);
  const found = [root];
  for (const parent of found) for (const [pid, ppid] of parents) if (ppid === parent) found.push(pid);
  return found;
}

function listening() {
  return new Promise((done) => {
    const socket = net.connect(PORT, "127.0.0.1");
    socket.on("error", () => done(false));
    socket.on("connect", () => done(socket.destroy()));
  });
}

/** The server ends with this process. */
export async function start([program, ...args]) {
  const env = { ...process.env, PORT, STARTURN_PORT: PORT, NODE_ENV: "production" };
  const server = spawn(program, args, { env, stdio: ["ignore", "ignore", "inherit"] });
  const { pid } = server;
  // Not through /proc, which cannot be read once this process has run out of files.
  process.on("exit", () => server.kill("SIGKILL"));
  setTimeout(() => finish({ error: "timeout" }, 1), setting("TIMEOUT_SECONDS", 120) * 1000);
  while (!(await listening())) await sleep(50);
  return {
    // User and system time, with that of reaped children, in ticks of 10 ms.
    cpuUs: () => 1e4 * sum(tree(pid).map((each) => sum(stat(each).slice(11, 15)))),
    rssKb: () =>
      sum(tree(pid).map((each) => +(/VmRSS:\s+(\d+)/.exec(read(`/proc/${each}/status`))?.[1] ?? 0))),
  };
}

export function percentiles(latencies) {
  latencies.sort((a, b) => a - b);
  const at = (share) => round(latencies[Math.ceil(latencies.length * share) - 1]);
  return { p50_ms: at(0.5), p99_ms: at(0.99) };
}

export function finish(figures, code = 0) {
  console.log(JSON.stringify(figures));
  process.exit(code);
}
