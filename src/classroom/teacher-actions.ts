import { SeededDice } from "../engine/dice.js";
import { type ActionResult, ANSWER, isRefusal } from "../engine/state.js";
import { recordMove, restartRun } from "../play/actions.js";
import type { Context } from "../play/context.js";

/*
 * What a teacher can do to a seeker's save. Neither action quotes a turn, because a seeker who is
 * stuck goes on guessing while the teacher's page is open.
 */

/** Gives the right answer for a seeker who is still at `place`. Rewards and quests follow as usual. */
export function letPast(context: Context, place: string): Promise<ActionResult> {
  return context.update({ place }, (loaded) => {
    const { game, save } = loaded;
    const { progress } = save.run;
    const answer = game.inner.proof?.().answer?.(progress.play);
    if (answer === undefined) return { refusal: "There is no question to pass here." };

    const move = { id: ANSWER, fields: { [ANSWER]: answer } };
    const dice = new SeededDice(save.run.dice);
    const outcome = game.stateOf(progress).handle(move, progress, dice);
    if (isRefusal(outcome)) return outcome;
    const news = ["Your teacher has let you past, by answering for you.", ...(outcome.news ?? [])];
    return recordMove(loaded, move, { ...outcome, news }, dice);
  });
}

/** Restarts a seeker's game, and shows it on the board as not begun. */
export function resetSave(context: Context): Promise<ActionResult> {
  return context.update({}, (loaded) => {
    if (loaded.save.mark === null) return { refusal: "This game has not been begun." };
    const restarted = restartRun(loaded, "Your teacher has reset this game.");
    return { ...restarted, save: { ...restarted.save, mark: null, guesses: [] } };
  });
}
