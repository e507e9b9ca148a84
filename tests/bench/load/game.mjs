// "Orchard": 4 players, 48 plots, one secret 7-card hand each; about 3 KB as JSON.
// A move plays one card on one plot and draws a replacement. It works on plain
// objects, immer drafts and Colyseus schemas alike.
const KINDS = ["apple", "pear", "plum", "cherry"];

export const setup = () => ({
  round: 0,
  current: 0,
  rng: 12345,
  plots: Array.from({ length: 48 }, (_, id) => ({
    id,
    kind: KINDS[id % 4],
    owner: -1,
    level: 0,
    fruit: 1 + (id % 5),
  })),
  players: [0, 1, 2, 3].map((p) => ({ name: `player-${p}`, score: 0, coins: 10, cards: 7 })),
  hands: [0, 1, 2, 3].map((p) => [0, 1, 2, 3, 4, 5, 6].map((c) => 1 + ((p * 7 + c) % 50))),
});

export function plant(state, seat, hand, slot, plotId) {
  if (seat !== state.current || !(slot >= 0 && slot < 7) || !(plotId >= 0 && plotId < 48)) return false;
  const plot = state.plots[plotId];
  plot.owner = seat;
  plot.level += 1;
  state.players[seat].score += hand[slot];
  state.rng = (state.rng * 75 + 74) % 65537;
  hand[slot] = 1 + (state.rng % 50);
  state.round += 1;
  state.current = (seat + 1) % 4;
  return true;
}
