// A four-player hidden-hand game on boardgame.io, sized like Alien Terror: 70 moves, a private hand,
// discards and notebook for each seat, and a view filtered for each. Usage: peer.cjs STORE PORT [WHERE]
const { Server, FlatFile, Origins } = require("boardgame.io/server");
const { INVALID_MOVE, TurnOrder } = require("boardgame.io/core");

const SEATS = ["0", "1", "2", "3"];
const MOVES = 70;

const game = {
  name: "hands",
  disableUndo: true,
  setup: ({ random }) => {
    const deck = random.Shuffle(Array.from({ length: 48 }, (_, n) => `card-number-${n}`));
    const seats = Object.fromEntries(SEATS.map((seat) => [seat, { hand: deck.splice(0, 9), discards: [], notes: [] }]));
    return { moves: 0, breach: deck, seats };
  },
  turn: { minMoves: 1, maxMoves: 1, order: TurnOrder.DEFAULT },
  moves: {
    play: {
      client: false,
      redact: true,
      move: ({ G, playerID, random }, card) => {
        const mine = G.seats[playerID];
        if (!mine.hand.includes(card)) return INVALID_MOVE;
        const round = Math.floor(G.moves++ / 10) + 1;
        if (mine.discards.length < round) {
          mine.discards.push(...mine.hand.splice(mine.hand.indexOf(card), 1));
        } else {
          const theirs = G.seats[(Number(playerID) + 1) % 4].hand;
          mine.notes.push({ card: theirs[random.Die(theirs.length) - 1], round });
        }
      },
    },
  },
  playerView: ({ G, playerID }) => ({
    moves: G.moves,
    breach: G.breach,
    handSizes: SEATS.map((seat) => G.seats[seat].hand.length),
    mine: G.seats[playerID],
  }),
  endIf: ({ G }) => G.moves >= MOVES || undefined,
};

const [store, port, where] = process.argv.slice(2);
const stores = {
  memory: () => undefined,
  flatfile: () => new FlatFile({ dir: where }),
  postgres: () => new (require("bgio-postgres").PostgresStore)(where, { logging: false }),
};
Server({ games: [game], db: stores[store](), origins: [Origins.LOCALHOST] }).run({
  port: { host: "127.0.0.1", port: Number(port) },
});
