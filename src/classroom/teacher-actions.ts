import { z } from "zod";
import { deleteArchives } from "../accounts/archive.js";
import { forgetGuessesAt } from "../accounts/backoff.js";
import { parseSeekerName } from "../accounts/name.js";
import { forgetNames, renameSeeker } from "../accounts/namesakes.js";
import { type Seeker, seekers } from "../accounts/seeker.js";
import type { ActionResult, Refusal } from "../engine/state.js";
import { isRefusal } from "../engine/state.js";
import { findPlayerIds, removeSeekersFromMatches, renameInMatches } from "../matches/cleanup.js";
import { restartRun, skipQuestion } from "../play/actions.js";
import type { Context } from "../play/context.js";
import type { Store } from "../store/store.js";
import { msg } from "../text/message.js";
import { findEntrantIds, removeFromAssignments } from "./assignments/deleting.js";
import type { SeekerSummary } from "./board.js";
import type { Scope } from "./scope.js";

/*
 * What a teacher can do to a seeker's record. No action quotes a turn, because a seeker who is
 * stuck goes on guessing while the teacher's page is open.
 */

/** Opens the way for a seeker who is still at `place`. */
export function letPast(context: Context, place: string): Promise<ActionResult> {
  return context.update({ place }, (loaded) => skipQuestion(loaded, "letPast"));
}

/** Restarts a seeker's game, and shows it on the board as not begun. */
export function resetSave(context: Context): Promise<ActionResult> {
  return context.update({}, (loaded) => {
    if (loaded.save.mark === null) return { refusal: "This game has not been begun." };
    const restarted = restartRun(loaded, msg("news.reset"));
    return {
      ...restarted,
      save: { ...restarted.save, mark: null, guesses: [], earlier: undefined, wasReset: true },
    };
  });
}

/** Gives a seeker another name, in their matches too. Their words, devices and saves stay as they are. */
export async function giveNewName(
  store: Store,
  seeker: Seeker,
  typed: string,
): Promise<Refusal | undefined> {
  const name = parseSeekerName(typed);
  if (isRefusal(name)) return name;
  const refusal = await renameSeeker(store, seeker, name);
  if (!refusal) await renameInMatches(store, { ...seeker, name: name.name });
  return refusal;
}

export async function deleteSeekers(store: Store, members: readonly SeekerSummary[]) {
  const ids = new Set(members.map(({ id }) => id));
  // These go first, so that after a crash the seekers are still there to be deleted again.
  await removeSeekersFromMatches(store, ids);
  await removeFromAssignments(store, ids);
  await deleteArchives(store, members);
  for (const member of members) {
    // While a long group is being deleted, a newcomer may take a name that another request freed.
    await seekers.deleteIf(store, member.recordKey, ({ id }) => id === member.id);
    await forgetNames(store, member);
  }
  await forgetGuessesAt(store, (id) => ids.has(id));
  // And again, in case one of these seekers took a seat or changed games meanwhile.
  await removeSeekersFromMatches(store, ids);
  await deleteArchives(store, members);
}

/** The id in a damaged record is unknown, so this deletes the guess counts of every unused id. */
export async function deleteDamagedSeeker(store: Store, owner: Scope, key: string) {
  const ids = new Set((await owner.seekers()).map(({ id }) => id));
  if (!owner.damagedSeekers.includes(key)) return;
  await removeSeekersFromMatches(store, await findPlayerIds(store, key));
  await removeFromAssignments(store, await findEntrantIds(store, key));
  await deleteArchives(store, [{ recordKey: key }]);
  await seekers.delete(store, key);
  await forgetGuessesAt(store, (id) => z.uuid().safeParse(id).success && !ids.has(id));
}
