import { Context } from "../../dist/index.js";
import { MemoryStore } from "../../dist/store/memory-store.js";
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
      .map((game) => () => playInMemory(game));
    const times = await medians(tasks, ROUNDS);
    const [small, large] = times.map((milliseconds) => (milliseconds * 1000) / MOVES);
    rows.push({ Game: name, "Small, µs": small, "Large, µs": large, Ratio: large / small });
  }
  printTable("One move, with its scene and standing. A ratio of 1 is constant.", rows);
}

/** Plays with no disk, which would drown out the cost of the game. */
export async function playInMemory(game, ContextClass = Context) {
  const context = await ContextClass.restore({ store: new MemoryStore(), game, seeker: "Ada" });
  for (let count = 0; count < MOVES; count++) {
    const id = game.theme === "book" ? "go-on" : SQUARE[count % SQUARE.length];
    const { status } = await context.move({ id }, context.turn);
    if (status !== "taken") throw new Error(`The move "${id}" was ${status}.`);
    context.scene();
    context.standing();
  }
}
