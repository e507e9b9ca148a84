// Colyseus on loopback, at PORT, in memory. It sends a patch after each move rather than on its 50 ms timer.
import { Room, Server } from "@colyseus/core";
import { StateView, schema, t } from "@colyseus/schema";
import { WebSocketTransport } from "@colyseus/ws-transport";
import { plant, setup } from "./game.mjs";

const Plot = schema(
  { id: t.uint8(), kind: t.string(), owner: t.int8(), level: t.uint16(), fruit: t.uint8() },
  "Plot",
);
const Player = schema(
  { name: t.string(), score: t.uint32(), coins: t.uint16(), cards: t.uint8(), hand: t.array("uint8").view() },
  "Player",
);
const State = schema(
  { round: t.uint32(), current: t.uint8(), plots: t.array(Plot), players: t.array(Player) },
  "State",
);

class Orchard extends Room {
  onCreate() {
    const init = setup();
    const state = new State({ round: 0, current: 0 });
    state.rng = init.rng; // not in the schema, so never sent
    for (const plot of init.plots) state.plots.push(new Plot(plot));
    init.players.forEach((p, seat) => {
      const player = new Player(p);
      player.hand.push(...init.hands[seat]);
      state.players.push(player);
    });
    this.state = state;
    this.patchRate = 600_000; // 0 or null would start a 60 Hz clock per room
    this.onMessage("plant", (client, [slot, plot]) => {
      const seat = client.userData;
      if (seat >= 0 && plant(state, seat, state.players[seat].hand, slot, plot)) this.broadcastPatch();
    });
  }

  onJoin(client, { seat }) {
    client.userData = seat;
    if (seat < 0) return;
    client.view = new StateView();
    client.view.add(this.state.players[seat]);
  }
}

const server = new Server({ transport: new WebSocketTransport(), greet: false });
server.define("orchard", Orchard);
await server.listen(+process.env.PORT, "127.0.0.1");
