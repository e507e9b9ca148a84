// The cheapest websocket client that will do: loopback only, with no compression.
import net from "node:net";

const shared = Buffer.allocUnsafe(1 << 18);

let addresses = 0;

/** A loopback address that no other client has, as a server keeps its limits by address. */
export function newAddress() {
  addresses++;
  return `127.1.${Math.floor(addresses / 250)}.${1 + (addresses % 250)}`;
}

export function connect(port, path) {
  let rest = null;
  let open = false;
  const ws = { onopen() {}, onmessage() {}, onclose() {}, bytes: 0, send, close: () => sock.destroy() };
  const sock = net.connect({
    host: "127.0.0.1",
    port,
    localAddress: newAddress(),
    noDelay: true,
    onread: { buffer: shared, callback: read },
  });
  sock.write(
    `GET ${path} HTTP/1.1\r\nHost: 127.0.0.1:${port}\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n` +
      "Sec-WebSocket-Key: dGhlIHNhbXBsZSBub25jZQ==\r\nSec-WebSocket-Version: 13\r\n\r\n",
  );
  sock.on("error", () => {}).on("close", () => ws.onclose());

  function send(data, op = typeof data === "string" ? 1 : 2) {
    const n = Buffer.byteLength(data);
    const head = n < 126 ? 6 : 8;
    const frame = Buffer.allocUnsafe(head + n).fill(0, 0, head); // all-zero mask
    frame[0] = 0x80 | op;
    frame[1] = 0x80 | Math.min(n, 126);
    if (n >= 126) frame.writeUInt16BE(n, 2);
    if (typeof data === "string") frame.write(data, head);
    else data.copy(frame, head);
    sock.write(frame);
  }

  function read(n, chunk) {
    ws.bytes += n;
    const b = rest ? Buffer.concat([rest, chunk.subarray(0, n)]) : chunk;
    const end = rest ? b.length : n;
    let i = 0;
    if (!open) {
      const at = b.subarray(0, end).indexOf("\r\n\r\n");
      if (at >= 0) {
        [open, i] = [true, at + 4];
        ws.onopen();
      }
    }
    while (open && end - i >= 2) {
      let len = b[i + 1] & 127;
      const head = len < 126 ? 2 : len === 126 ? 4 : 10;
      if (end - i < head) break;
      if (head > 2) len = head === 4 ? b.readUInt16BE(i + 2) : b.readUInt32BE(i + 6);
      if (end - i < head + len) break;
      const op = b[i] & 15;
      if (op === 9) send(b.subarray(i + head, i + head + len), 10);
      else if (op === 1 || op === 2) ws.onmessage(b, i + head, i + head + len);
      i += head + len;
    }
    rest = i < end ? Buffer.from(b.subarray(i, end)) : null;
  }
  return ws;
}
