import { SeededDice } from "../engine/dice.js";
import { isRefusal, type Move, type Step } from "../engine/state.js";
import type { ProgressWithQuests } from "../quests/quest-game.js";
import { actionFingerprint, type LoadedGame } from "./save.js";

/** A move that was made, and what it did. */
export interface LastMove {
  readonly move: Move;
  /** The turn that its form quoted. */
  readonly turn: number;
  readonly before: ProgressWithQuests;
  readonly dice: number;
  readonly step: Step<ProgressWithQuests>;
}

/**
 * The last action, if it was one of the moves on offer. No move pays for this: a save already has
 * the progress and the dice from before it, for undo, and its fingerprint, for double taps. States
 * are pure, so making it again does just what it did.
 */
export function replayLastMove({ game, save }: LoadedGame): LastMove | undefined {
  const snapshot = save.run.history.at(-1);
  const restored = snapshot && game.restore(snapshot.progress, save.run.journal);
  if (!snapshot || !restored || isRefusal(restored)) return undefined;

  const [before, dice] = [restored.progress, snapshot.dice];
  const state = game.stateOf(before);
  const offer = state.moves(before).find(({ id }) => actionFingerprint({ id }) === save.lastAction);
  if (!offer) return undefined;
  const move = { id: offer.id };
  const step = state.handle(move, before, new SeededDice(dice));
  return isRefusal(step) ? undefined : { move, turn: save.turn - 1, before, dice, step };
}
