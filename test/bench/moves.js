import { Context } from "../../dist/index.js";
import { load, SIZES } from "./games.js";
import { medians, printTable } from "./measure.js";

const ROUNDS = 15;
const MOVES = 1000;

/** A square that fits in either maze, so that both seekers see as much. */
const SQUARE = ["east", "south", "west", "north"].flatMap((way) => Array(50).fill(way));

export async function run() {
  const rows = [];
  for (const { name, files } of SIZES) {
    const tasks = files()
      .map(load)
      .map((game) => () => play(game));
    const times = await medians(tasks, ROUNDS);
    const [small, large] = times.map((milliseconds) => (milliseconds * 1000) / MOVES);
    rows.push({ Game: name, "Small, µs": small, "Large, µs": large, Ratio: large / small });
  }
  printTable("One move, with its scene and standing. A ratio of 1 is constant.", rows);
}

async function play(game) {
  const context = await Context.restore({ store: memoryStore(), game, seeker: "Ada" });
  for (let count = 0; count < MOVES; count++) {
    const id = game.theme === "book" ? "go-on" : SQUARE[count % SQUARE.length];
    const { status } = await context.move({ id }, context.turn);
    if (status !== "taken") throw new Error(`The move "${id}" was ${status}.`);
    context.scene();
    context.standing();
  }
}

/** Holds one record. A disk would drown out the cost of the game, which is what may grow. */
function memoryStore() {
  let stored;
  return {
    get: async () => stored,
    put: async (_collection, _key, value, revision) => {
      stored = { value, revision: revision + 1 };
      return true;
    },
  };
}
