import type { Move } from "../engine/state.js";
import type { MoveRequest } from "./computer-pool.js";
import { UNSEEDED_DICE } from "./loaded-match.js";
import { MATCH_GAMES } from "./match-games.js";

/** The rest of one second is for starting the thread and saving the move. */
const MAX_SEARCH_MS = 900;

/** The task that each thread of the `ComputerPool` runs. */
export default function chooseMove({ game, progress, seat, level }: MoveRequest): Move {
  const deadline = performance.now() + MAX_SEARCH_MS;
  const outOfTime = () => performance.now() >= deadline;
  const computer = MATCH_GAMES.find(({ id }) => id === game)?.computer;
  if (!computer) throw new Error(`There is no game "${game}".`);
  return computer.choose(progress, seat, { level, dice: UNSEEDED_DICE, outOfTime });
}
