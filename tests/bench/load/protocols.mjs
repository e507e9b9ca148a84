// Per server: create(port) -> match id; join(port, match, seat) -> client. Seat -1 is a spectator.
// A client has move(n, slot, plot) and calls onupdate() once for each move pushed to it.
import { generateKeyPairSync, sign } from "node:crypto";
import { connect } from "./rawws.mjs";

export async function post(port, path, body, token) {
  const res = await fetch(`http://127.0.0.1:${port}${path}`, {
    method: "POST",
    headers: { "content-type": "application/json", ...(token && { authorization: `Bearer ${token}` }) },
    body: JSON.stringify(body),
  });
  if (!res.ok) throw new Error(`${path}: ${res.status} ${await res.text()}`);
  return res.json();
}

export const client = (port, path, wire) =>
  new Promise((resolve, reject) => {
    const ws = connect(port, path);
    ws.onupdate = () => {};
    ws.onclose = () => reject(new Error(`closed before joining: ${path}`));
    wire(ws, () => resolve(ws));
  });

export const bgio = {
  // All four take their seats before any socket opens: with an async store, a connect's
  // read-modify-write of the match metadata can race with a lobby join.
  async create(port) {
    const { matchID } = await post(port, "/games/orchard/create", { numPlayers: 4 });
    const keys = [];
    for (const playerID of "0123")
      keys.push(
        (await post(port, `/games/orchard/${matchID}/join`, { playerID, playerName: `p${playerID}` }))
          .playerCredentials,
      );
    return { matchID, keys };
  },
  join(port, { matchID: match, keys }, seat) {
    const playerID = seat < 0 ? null : String(seat);
    const credentials = keys[seat] ?? null;
    return client(port, "/socket.io/?EIO=4&transport=websocket", (ws, ready) => {
      const emit = (...args) => ws.send(`42/orchard,${JSON.stringify(args)}`);
      ws.move = (n, slot, plot) =>
        emit(
          "update",
          { type: "MAKE_MOVE", payload: { type: "plant", args: [slot, plot], playerID, credentials } },
          n,
          match,
          playerID,
        );
      ws.onmessage = (b, i, end) => {
        const head = b.latin1Slice(i, Math.min(end, i + 15));
        if (head === '42/orchard,["up' || head === '42/orchard,["pa') ws.onupdate();
        else if (head === '42/orchard,["sy') ready();
        else if (head.startsWith("40")) emit("sync", match, playerID, credentials, 4);
        else if (head[0] === "0") ws.send("40/orchard,");
        else if (head === "2") ws.send("3");
      };
    });
  },
};

const [JOIN_ROOM, ROOM_DATA, ROOM_STATE, ROOM_STATE_PATCH] = [10, 13, 14, 15];
export const colyseus = {
  create: (port) => post(port, "/matchmake/create/orchard", { seat: 0 }), // also reserves seat 0
  async join(port, match, seat) {
    const r = seat === 0 ? match : await post(port, `/matchmake/joinById/${match.roomId}`, { seat });
    return client(port, `/${r.processId}/${r.roomId}?sessionId=${r.sessionId}`, (ws, ready) => {
      ws.move = (_n, slot, plot) =>
        ws.send(Buffer.from([ROOM_DATA, 0xa5, 112, 108, 97, 110, 116, 0x92, slot, plot])); // msgpack "plant" [slot, plot]
      ws.onmessage = (b, i) => {
        if (b[i] === ROOM_STATE_PATCH) ws.onupdate();
        else if (b[i] === JOIN_ROOM) ws.send(Buffer.from([JOIN_ROOM]));
        else if (b[i] === ROOM_STATE) ready();
      };
    });
  },
};

// Starturn with Orchard installed as a game. Acks are not counted: the mover also gets the entry.
export const starturn = {
  async create(port, seats = [{}, {}, {}, {}]) {
    const tokens = [];
    for (const seat of "0123")
      tokens.push((await post(port, "/v1/players", { name: `player-${seat}` })).token);
    const { id } = await post(port, "/v1/matches", { game: "orchard", seats: 4 }, tokens[0]);
    for (const [seat, token] of tokens.entries())
      await post(port, `/v1/matches/${id}/seats`, seats[seat], token);
    return { id, tokens };
  },
  join: (port, { id, tokens }, seat) =>
    client(port, `/v1/matches/${id}/stream`, (ws, ready) => {
      ws.onopen = () => ws.send(JSON.stringify({ type: "hello", token: tokens[seat] }));
      ws.move = (n, slot, plot) =>
        ws.send(`{"type":"command","key":"m${n}","command":{"type":"plant","slot":${slot},"plot":${plot}}}`);
      ws.onmessage = (b, i, end) => {
        const head = b.latin1Slice(i, Math.min(end, i + 14)); // "type" comes first
        if (head === '{"type":"entry') ws.onupdate();
        else if (head === '{"type":"snaps') ready();
        else if (head === '{"type":"refus') throw new Error(b.latin1Slice(i, end));
      };
    }),
};

function newKey() {
  const { publicKey, privateKey } = generateKeyPairSync("ed25519");
  return { privateKey, hex: Buffer.from(publicKey.export({ format: "jwk" }).x, "base64url").toString("hex") };
}

// The same, with each move signed as the libraries sign it. Every entry of Orchard opens the next prompt, whose id is its seq.
export const signing = {
  async create(port) {
    const keys = Array.from({ length: 4 }, newKey);
    const seats = keys.map((key) => ({ public_key: key.hex }));
    return { ...(await starturn.create(port, seats)), keys, head: { seq: 0 } };
  },
  join: (port, { id, tokens, keys, head }, seat) =>
    client(port, `/v1/matches/${id}/stream`, (ws, ready) => {
      let seq;
      ws.onopen = () => ws.send(JSON.stringify({ type: "hello", token: tokens[seat] }));
      ws.move = (n, slot, plot) => {
        const command = `{"plot":${plot},"slot":${slot},"type":"plant"}`;
        const statement = `["starturn/command","${id}",${seat},${head.seq},"${head.link}",${command}]`;
        const signature = sign(null, Buffer.from(statement), keys[seat].privateKey).toString("hex");
        const signed = `"signature":"${signature}","seen":"${head.link}","public_key":"${keys[seat].hex}"`;
        ws.send(`{"type":"command","key":"m${n}","prompt":${head.seq},"command":${command},${signed}}`);
      };
      ws.onmessage = (b, i, end) => {
        const start = b.latin1Slice(i, Math.min(end, i + 14));
        if (start === '{"type":"entry') {
          if (++seq > head.seq) {
            const at = b.indexOf('"link":"', i) + 8;
            [head.seq, head.link] = [seq, b.latin1Slice(at, at + 64)];
          }
          ws.onupdate();
        } else if (start === '{"type":"snaps') {
          const { match, link } = JSON.parse(b.utf8Slice(i, end));
          [seq, head.seq, head.link] = [match.seq, match.seq, link];
          ready();
        } else if (start === '{"type":"refus') throw new Error(b.latin1Slice(i, end));
      };
    }),
};
