import { hash } from "node:crypto";
import { z } from "zod";
import { Collection } from "../store/collection.js";
import { ifDamaged, type RecordValue, type Store } from "../store/store.js";
import { type ArchivedSave, EMPTY_JOURNAL, type Save, SaveSchema, UndoHistory } from "./save.js";
import { findSave, readSeeker, type Seeker, type SeekerRef } from "./seeker.js";

/*
 * Every move writes the seeker's whole record, so the saves of their other games are archived in
 * records of their own. The seeker's record keeps an `ArchivedSave` in the place of each.
 *
 * An archive is written first, and counts only once the seeker's record points to it. So a crash
 * in between loses nothing. When its game is played again, the save returns to the seeker's record,
 * and the archive is ignored until it is written over.
 */

/** The most that a seeker's record spends on whole saves of other games, in characters of JSON. */
export const MAX_OTHER_SAVES_LENGTH = 6000;

/** Saves with an empty undo history. */
const saves = new Collection<{ readonly save: Save }>("saves", z.object({ save: SaveSchema }));

/** The histories are kept apart, because they are most of a save and only its own game needs one. */
const histories = new Collection("undo", z.object({ turn: z.int(), history: UndoHistory }));

/** A seeker's whole save in a game, if they have one. */
export async function readSave(store: Store, seeker: Seeker, game: string) {
  const save = await readSaveToShow(store, seeker, game);
  if (!save || !findSave(seeker, game)?.archived) return save;
  const undo = await histories.read(store, keyOf(seeker, game));
  // A backup of a running server can catch the two records at different turns.
  return undo?.turn === save.turn ? withHistory(save, undo.history) : save;
}

/** Like `readSave`, for pages about many games. The save may lack its undo history. */
export async function readSaveToShow(
  store: Store,
  seeker: Seeker,
  game: string,
): Promise<Save | undefined> {
  const entry = findSave(seeker, game);
  if (!entry?.archived) return entry;
  return (await readArchivedSave(store, seeker, game)) ?? withoutArchive(entry);
}

/** The archive of a save, which has no undo history. Undefined if it is lost. */
export async function readArchivedSave(store: Store, seeker: SeekerRef, game: string) {
  return (await saves.read(store, keyOf(seeker, game)))?.save;
}

/** What is left of a save whose archive is lost. It has no progress, so its game begins anew. */
export function withoutArchive({ archived: _, ...kept }: ArchivedSave): Save {
  const run = { progress: null, dice: 0, news: [], journal: EMPTY_JOURNAL, history: [] };
  return { ...kept, endings: [], guesses: [], run };
}

/**
 * Archives the saves that do not fit, apart from that of the game being played. Returns the record
 * that points to them. Call it within an update of the seeker, and save the result.
 */
export async function archiveOtherSaves(
  store: Store,
  seeker: Seeker,
  playing: string | undefined,
): Promise<Seeker> {
  const due = findSavesThatDoNotFit(seeker, playing);
  if (due.length === 0) return seeker;

  const entries = [...seeker.saves];
  for (const save of due) {
    // A damaged archive is left for a person to mend, and meanwhile the save stays where it is.
    const entry = await archiveSave(store, seeker, save).catch(ifDamaged(() => save));
    entries[entries.indexOf(save)] = entry;
  }
  // Another server may have deleted the seeker, and their archives, before these were written.
  if (!(await readSeeker(store, seeker))) await deleteArchives(store, [seeker]);
  return { ...seeker, saves: entries };
}

/** The latest saves get the room first. */
function findSavesThatDoNotFit(seeker: Seeker, playing: string | undefined): Save[] {
  const due: Save[] = [];
  let room = MAX_OTHER_SAVES_LENGTH;
  for (const save of seeker.saves.toReversed()) {
    if (save.archived || save.game === playing) continue;
    const { length } = JSON.stringify(save);
    if (length <= room) room -= length;
    else due.push(save);
  }
  return due;
}

async function archiveSave(store: Store, seeker: Seeker, save: Save): Promise<ArchivedSave> {
  const { game, turn, mark, results, wasReset, run } = save;

  // An archive of a later turn usually means that another server has overtaken this update, which
  // will then be decided again. But if this save is still current, an older record was restored.
  const mayReplace = async (archivedTurn: number) => {
    if (archivedTurn <= turn) return true;
    const current = await readSeeker(store, seeker);
    return current !== undefined && findSave(current, game)?.turn === turn;
  };
  const write = <T extends RecordValue>(to: Collection<T>, value: T, turnOf: (old: T) => number) =>
    to.update(store, keyOf(seeker, game), async (old) => ({
      save: !old || (await mayReplace(turnOf(old))) ? value : undefined,
      result: undefined,
    }));

  await write(saves, { save: withHistory(save, []) }, (old) => old.save.turn);
  await write(histories, { turn, history: run.history }, (old) => old.turn);
  return { game, archived: true, turn, mark, results, wasReset };
}

function withHistory(save: Save, history: UndoHistory): Save {
  return { ...save, run: { ...save.run, history } };
}

/** Deletes these seekers' archives. With no `id`, it takes those of anyone with that record's key. */
export async function deleteArchives(
  store: Store,
  owners: readonly { readonly recordKey: string; readonly id?: string }[],
): Promise<void> {
  const prefixes = owners.map(({ recordKey, id }) =>
    id === undefined ? joinHashes(recordKey) : joinHashes(recordKey, id),
  );
  for (const collection of [saves, histories]) {
    const keys: string[] = [];
    for await (const key of store.list(collection.name)) {
      if (prefixes.some((prefix) => key.startsWith(prefix))) keys.push(key);
    }
    for (const key of keys) await collection.delete(store, key);
  }
}

/** The key tells whose archive this is, even if it or the seeker's record is too damaged to read. */
function keyOf({ recordKey, id }: SeekerRef, game: string): string {
  return joinHashes(recordKey, id, game);
}

/** Hashes make a plain file name of any text, and a folder of those is listed without reading it. */
function joinHashes(...parts: string[]): string {
  return parts.map((part) => hash("sha256", part).slice(0, 16)).join("-");
}
