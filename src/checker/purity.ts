import { SeededDice } from "../engine/dice.js";
import type { IGame, Offer } from "../engine/state.js";
import { Adventure } from "../games/adventure/adventure.js";
import { Story } from "../games/twine/harlowe/story.js";
import { asQuestGame, type ProgressWithQuests } from "../quests/quest-game.js";
import type { TimeSlicer } from "../runtime/time-slicer.js";
import { quote } from "../text/format.js";
import { checkPlaceClasses, hasOwnClass } from "./place-classes.js";
import { GameWalker } from "./search/walker.js";

/** Enough for every cell of the largest maze that `statemaze new code` writes. */
const MAX_STATES = 500;

/** A move that tosses a coin with `Math.random` gives one result this often once in 2,000 checks. */
const TRIES = 12;

const PURE = "Its States must be pure.";

/**
 * Throws if a State near the start changes its progress, or plays differently with the same dice.
 * A search takes purity for granted, and would prove something false of such a game.
 */
export async function checkPurity(plainGame: IGame, slicer: TimeSlicer): Promise<void> {
  const game = asQuestGame(plainGame);
  if (!hasOwnCode(game.inner)) return;
  checkPlaceClasses(game.inner);
  const walker = new GameWalker(game);
  const fail = (fault: string) => new Error(`In "${game.title}", ${fault}`);

  /** Makes a move, or starts the game, several times over. */
  const playAlike = (what: string, play: (dice: SeededDice) => ProgressWithQuests | undefined) => {
    const first = play(new SeededDice(1));
    const json = toJson(first, what);
    for (let tries = 1; tries < TRIES; tries++) {
      if (toJson(play(new SeededDice(1)), what) === json) continue;
      const fix = "Use dice.pick(sides) for chance, and keep all that changes in the progress.";
      throw fail(`${what} played differently the second time. ${PURE} ${fix}`);
    }
    return { json, progress: first };
  };

  const toJson = (progress: unknown, what: string) =>
    JSON.stringify(progress, (_name, value) => {
      if (!(value instanceof Map || value instanceof Set)) return value;
      const fault = `${what} puts a ${value.constructor.name} in the progress, which a save would lose.`;
      throw fail(`${fault} Use an array or a plain object.`);
    });

  const start = playAlike("start()", (dice) => walker.playStart(dice).progress);
  const found = new Map([[start.json, start.progress]]);
  for (const [json, progress] of found) {
    if (!progress) continue;
    const state = game.stateOf(progress);
    const leaveUnchanged = <T>(what: string, call: () => T): T => {
      const result = call();
      if (JSON.stringify(progress) === json) return result;
      const fix = "Leave it as it is, and have handle() return a copy: { ...progress, … }.";
      throw fail(`${what} changed the progress that it was given. ${PURE} ${fix}`);
    };
    const { ending } = leaveUnchanged(`scene() of "${state.id}"`, () => state.scene(progress));
    if (walker.isOver(progress, ending)) continue;
    const offers = leaveUnchanged(`moves() of "${state.id}"`, () => walker.offersAt(progress));
    for (const offer of offers) {
      const what = `the move ${quote(idOf(offer, state.id))} from "${state.id}"`;
      const next = playAlike(what, (dice) =>
        leaveUnchanged(what, () => walker.playMove(progress, offer, dice)?.progress),
      );
      if (found.size < MAX_STATES && !found.has(next.json)) found.set(next.json, next.progress);
      if (slicer.shouldYield()) await slicer.yield();
    }
  }
}

/** Whether any of a game's States is of a class that is not ours. */
function hasOwnCode(game: IGame): boolean {
  if (!(game instanceof Adventure)) return !(game instanceof Story);
  for (const place of game.places.values()) if (hasOwnClass(place)) return true;
  return false;
}

function idOf(offer: Offer, state: string): string {
  if (typeof offer?.id === "string") return offer.id;
  const fix = 'Give each as in { id: "open", label: "Open the door" }.';
  throw new TypeError(`moves() of "${state}" gave a move with no id. ${fix}`);
}
