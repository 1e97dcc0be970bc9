import { plainText } from "../../src/engine/node.js";
import { Context, type IGame, type Store } from "../../src/index.js";
import { scratchStore } from "./site.js";

/** Plays through a real Context and store, and fails at the first move that is not taken. */
export async function play(game: IGame, moves = "", store: Store = scratchStore()) {
  const context = await Context.restore({ store, game, seeker: "Ada" });
  for (const id of moves.split(" ").filter(Boolean)) {
    const result = await context.move({ id }, context.turn);
    if (result.status !== "taken") throw new Error(`${id}: ${JSON.stringify(result)}`);
  }
  return context;
}

export const textOf = (context: Context) => plainText(context.scene().body);

export const movesOf = (context: Context) => context.scene().moves.map(({ id }) => id);

export const newsOf = (context: Context) =>
  context
    .standing()
    .news.map((node) => plainText([node]))
    .join(" ");

export function answer(context: Context, answer: string) {
  return context.move({ id: "answer", fields: { answer } }, context.turn);
}
