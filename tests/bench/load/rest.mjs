// Starturn over REST, with the cheapest HTTP/1.1 client that will do: loopback only, and one keep-alive
// connection for each seat. A player has no socket.
import net from "node:net";
import { starturn } from "./protocols.mjs";
import { newAddress } from "./rawws.mjs";

const shared = Buffer.allocUnsafe(1 << 16);

/** Calls `onanswer(text)` for each whole answer. */
function connect(port, onanswer) {
  let text = "";
  const onread = { buffer: shared, callback: read };
  const socket = net.connect({ host: "127.0.0.1", port, localAddress: newAddress(), noDelay: true, onread });

  function read(n, chunk) {
    text += chunk.latin1Slice(0, n);
    const body = text.indexOf("\r\n\r\n") + 4;
    if (body < 4 || text.length < body + +/\r\ncontent-length: (\d+)/i.exec(text)[1]) return;
    const answer = text;
    text = "";
    onanswer(answer);
  }
  return socket;
}

export const rest = {
  create: async (port) => ({ ...(await starturn.create(port)), clients: [] }),
  join(port, { id, tokens, clients }, seat) {
    // The headers of Node's `fetch`.
    const head =
      `POST /v1/matches/${id}/commands HTTP/1.1\r\nhost: 127.0.0.1:${port}\r\nconnection: keep-alive\r\n` +
      `content-type: application/json\r\nauthorization: Bearer ${tokens[seat]}\r\naccept: */*\r\n` +
      "accept-language: *\r\nsec-fetch-mode: cors\r\nuser-agent: node\r\naccept-encoding: gzip, deflate\r\n";
    const client = { bytes: 0, onupdate() {}, move };
    let socket;

    function move(n, slot, plot) {
      const body = `{"command":{"type":"plant","slot":${slot},"plot":${plot}}}`;
      // Not before the first move, since the server closes a connection that stays idle.
      socket ??= connect(port, answered);
      socket.write(`${head}idempotency-key: m${n}\r\ncontent-length: ${body.length}\r\n\r\n${body}`);
    }

    function answered(answer) {
      if (!answer.startsWith("HTTP/1.1 200 ")) throw new Error(answer);
      client.bytes += answer.length;
      // Nothing is pushed, so the answer counts for every seat. The mover is last, as it starts the next move.
      for (const other of clients) if (other !== client) other.onupdate();
      client.onupdate();
    }

    clients.push(client);
    return client;
  },
};
