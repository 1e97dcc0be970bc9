import { z } from "zod";
import type { QuestionMark } from "../accounts/save.js";
import { asAdventure } from "../catalogue/registry.js";
import { placeRenamer } from "../engine/guide.js";
import type { IGame } from "../engine/state.js";
import { compareAnswer } from "../games/adventure/question/matching.js";
import { Collection } from "../store/collection.js";
import type { Store } from "../store/store.js";

/*
 * The answers that a teacher accepted after they were given. No stored mark is ever rewritten: these
 * are applied as marks are read, so that accepting one is a single write however many pupils gave it.
 */

const AcceptedAnswer = z.object({
  place: z.string(),
  answer: z.string(),
  /** How its question compared typed answers then, so that no later edit takes a mark back. */
  matching: z
    .object({
      exact: z.boolean(),
      decimalMark: z.string(),
      language: z.string(),
      readsFractions: z.boolean(),
    })
    .optional(),
  /** Set if the game's file took it too. From then on the game decides, and may be edited again. */
  until: z.iso.datetime().optional(),
});

export type AcceptedAnswer = Readonly<z.infer<typeof AcceptedAnswer>>;

const records = new Collection("accepted", z.object({ answers: z.array(AcceptedAnswer) }));

/** Where an answer counts: in all play of a game, or in one assignment. */
type AcceptedIn = { readonly game: string } | { readonly assignment: string };

function keyOf(where: AcceptedIn): string {
  return "game" in where ? `game ${where.game}` : `assignment ${where.assignment}`;
}

export function acceptAnswerIn(
  store: Store,
  where: AcceptedIn,
  game: IGame | undefined,
  place: string,
  answer: string,
) {
  const until = "game" in where ? new Date().toISOString() : undefined;
  const accepted = { place, answer, matching: typedMatchingAt(game, place), until };
  return records.update(store, keyOf(where), ({ answers } = { answers: [] }) => {
    const others = answers.filter((other) => other.place !== place || other.answer !== answer);
    return { save: { answers: [...others, accepted] }, result: undefined };
  });
}

function typedMatchingAt(game: IGame | undefined, place: string): AcceptedAnswer["matching"] {
  const question = game && asAdventure(game)?.find(place)?.question;
  if (!question || question.options.length > 0) return undefined;
  const { exact, decimalMark, language = "en", readsFractions = false } = question.matching;
  return { exact, decimalMark, language, readsFractions };
}

export async function readAcceptedAnswers(store: Store, ...wheres: AcceptedIn[]) {
  const found = await Promise.all(wheres.map((where) => records.read(store, keyOf(where))));
  return found.flatMap((record) => record?.answers ?? []);
}

export function watchAcceptedAnswers(store: Store, watcher: () => void): void {
  records.watch(store, watcher);
}

export function forgetAcceptedAnswers(store: Store, where: AcceptedIn): Promise<void> {
  return records.delete(store, keyOf(where));
}

/** Marks as they stand today: under their places' present ids, and right if their answer was accepted. */
export function reviewMarks(
  marks: readonly QuestionMark[],
  accepted: readonly AcceptedAnswer[],
  game: IGame | undefined,
): QuestionMark[] {
  const rename = placeRenamer(game ?? {});
  const acceptedAt = new Map<string, AcceptedAnswer[]>();
  for (const one of accepted) {
    const place = rename(one.place);
    acceptedAt.set(place, [...(acceptedAt.get(place) ?? []), one]);
  }
  return marks.map((mark) => {
    const place = rename(mark.place);
    const isAccepted = acceptedAt.get(place)?.some((one) => appliesTo(one, mark)) ?? false;
    if (place === mark.place && !isAccepted) return mark;
    return { ...mark, place, isFirstRight: mark.isFirstRight || isAccepted };
  });
}

function appliesTo(
  { answer, matching, until }: AcceptedAnswer,
  { first, at }: QuestionMark,
): boolean {
  if (first === null || (until && at && at > until)) return false;
  if (!matching) return first === answer;
  return compareAnswer(first, answer, { ...matching, within: undefined }) === "same";
}
