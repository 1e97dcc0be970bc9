import { plainText } from "../engine/node.js";
import type { IGame } from "../engine/state.js";
import type { Adventure } from "../games/adventure/adventure.js";
import type { PlaceState } from "../games/adventure/place-state.js";
import type { Book } from "../games/book/book.js";
import type { FormerName } from "./questions/add-settings.js";

/*
 * Pages that an edit has renamed. Saves know a page by its name, so each needs a `was:` line, or
 * seekers would be sent back and have to answer again.
 */

/** The pages that an edit took away and brought in, apart from those that were plainly renamed. */
export interface UnclearRenames {
  readonly lost: readonly { readonly id: string; readonly seekers: number }[];
  readonly added: readonly string[];
}

export interface RenameOptions {
  /** For each of these pages, how many seekers stand on it or have answered its question. */
  countSeekers(game: IGame, pages: readonly string[]): Promise<readonly number[]>;
  /** What the author has said became of each lost page: its new name, or "" if it was deleted. */
  readonly answers: ReadonlyMap<string, string>;
}

/** For an edit that nobody can be asked about. Only pages that were plainly renamed are followed. */
export const ASK_NOTHING: RenameOptions = { answers: new Map(), countSeekers: async () => [] };

/** The former name of each page that was renamed, or what the author must be asked first. */
export async function findRenames(
  before: Book,
  after: Book,
  { countSeekers, answers }: RenameOptions,
): Promise<FormerName[] | UnclearRenames> {
  const lost = new Set<PlaceState>([...before.places.values()].filter(({ id }) => !after.find(id)));
  const added = new Set<PlaceState>(
    [...after.places.values()].filter(({ id }) => !before.find(id)),
  );
  const renames: FormerName[] = [];
  const pair = (from: PlaceState, to: PlaceState) => {
    renames.push({ heading: to.line, name: from.id });
    lost.delete(from);
    added.delete(to);
  };

  for (const keyOf of LIKENESSES) {
    const candidates = uniqueByKey(added, keyOf);
    for (const [key, from] of uniqueByKey(lost, keyOf)) {
      const to = candidates.get(key);
      if (to) pair(from, to);
    }
  }

  // With no page added, a lost one can only have been deleted.
  const doubtful = added.size > 0 ? [...lost].map(({ id }) => id) : [];
  const counts = await countSeekers(before, doubtful);
  const unclear = doubtful
    .map((id, index) => ({ id, seekers: counts[index] ?? 0 }))
    .filter(({ seekers }) => seekers > 0);
  if (unclear.some(({ id }) => !answers.has(id))) {
    return { lost: unclear, added: [...added].map(({ id }) => id) };
  }
  for (const from of [...lost]) {
    const to = after.places.get(answers.get(from.id) ?? "");
    if (to) pair(from, to);
  }
  return renames;
}

/**
 * What two pages must share to be the same one, the surest sign first. Each includes the question,
 * so that nobody is taken to have answered one that they have never seen.
 */
const LIKENESSES: readonly ((page: PlaceState) => string | undefined)[] = [
  (page) => keyWithQuestion(page, plainText(page.unconditionalText)),
  (page) => page.question && keyWithQuestion(page, "any text"),
  (page) => keyWithQuestion(page, choicesLeadingTo(page)),
];

function keyWithQuestion({ question }: PlaceState, sign: string): string | undefined {
  return sign ? JSON.stringify([plainText(question?.prompt ?? []), sign]) : undefined;
}

const incomingChoices = new WeakMap<Adventure, Map<string, string>>();

/** The labels of the choices that lead to a page. */
function choicesLeadingTo({ id, game }: PlaceState): string {
  const labels = incomingChoices.get(game) ?? new Map<string, string>();
  if (!incomingChoices.has(game)) {
    const ways = [...game.places.values()].flatMap((page) => page.writtenWays());
    for (const { to, offer } of ways) labels.set(to, `${labels.get(to) ?? ""}${offer.label}\n`);
    incomingChoices.set(game, labels);
  }
  return labels.get(id) ?? "";
}

/** The pages by their keys, leaving out any key that several share. */
function uniqueByKey(pages: Iterable<PlaceState>, keyOf: (page: PlaceState) => string | undefined) {
  const found = new Map<string, PlaceState>();
  const shared = new Set<string>();
  for (const page of pages) {
    const key = keyOf(page);
    if (key === undefined) continue;
    if (found.has(key)) shared.add(key);
    found.set(key, page);
  }
  for (const key of shared) found.delete(key);
  return found;
}

/** Whether `saved` is `typed` with `was:` lines added. */
export function isSameButForFormerNames(saved: string, typed: string): boolean {
  const linesOf = (text: string) => text.split("\n").flatMap((line) => line.trimEnd() || []);
  const typedLines = linesOf(typed);
  const known = new Set(typedLines);
  const rest = linesOf(saved).filter((line) => known.has(line) || !/^\s*was: /.test(line));
  return rest.length < linesOf(saved).length && rest.join("\n") === typedLines.join("\n");
}
