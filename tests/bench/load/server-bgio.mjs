// boardgame.io on loopback, at PORT. With PG_URL it stores matches in Postgres.
import { createRequire } from "node:module";
import { plant, setup } from "./game.mjs";

const require = createRequire(import.meta.url);
const { Server } = require("boardgame.io/server");
const { INVALID_MOVE } = require("boardgame.io/core");

const orchard = {
  name: "orchard",
  setup,
  disableUndo: true,
  turn: { minMoves: 1, maxMoves: 1 },
  moves: {
    plant: ({ G, playerID }, slot, plot) =>
      plant(G, +playerID, G.hands[playerID], slot, plot) ? undefined : INVALID_MOVE,
  },
  playerView: ({ G: { rng, hands, ...open }, playerID }) => ({ ...open, hand: hands[playerID] ?? null }),
};

const { PG_URL, PORT } = process.env;
const db = PG_URL ? new (require("bgio-postgres").PostgresStore)(PG_URL, { logging: false }) : undefined;
// run() has no host option and binds every interface; `port` goes straight to listen(), so pass it an object.
await Server({ games: [orchard], db, origins: false }).run({ port: { port: +PORT, host: "127.0.0.1" } });
