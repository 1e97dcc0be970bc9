import { teachers, updateTeacher } from "../accounts/teachers.js";
import { setGameHidden, withMembership } from "../catalogue/site-settings.js";
import { teacherFolderOf } from "../catalogue/teacher-folders.js";
import type { Store } from "../store/store.js";

/** Shares a game, or ends that. It is kept in the colleague's record, which their requests read anyway. */
export async function shareGame(store: Store, game: string, colleague: string, isShared: boolean) {
  await updateTeacher(store, colleague, ({ sharedGames }) => ({
    sharedGames: withMembership(sharedGames, game, isShared),
  }));
}

/** Unlists and unshares a teacher's game, so that a later game of the same name starts out private. */
export async function makePrivate(store: Store, game: string): Promise<void> {
  if (!teacherFolderOf(game)) return;
  await setGameHidden(store, game, true);
  for (const { id, sharedGames } of await teachers.readAll(store)) {
    if (sharedGames.includes(game)) await shareGame(store, game, id, false);
  }
}
