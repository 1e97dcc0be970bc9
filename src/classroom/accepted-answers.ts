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

export function acceptAnswerIn(store: Store, where: AcceptedIn, place: string, answer: string) {
  const until = "game" in where ? new Date().toISOString() : undefined;
  return records.update(store, keyOf(where), ({ answers } = { answers: [] }) => {
    const others = answers.filter((other) => other.place !== place || other.answer !== answer);
    return { save: { answers: [...others, { place, answer, until }] }, result: undefined };
  });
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
  return marks.map((mark) => {
    const place = rename(mark.place);
    const { first, at = "" } = mark;
    const accepts = ({ answer, until = at, ...one }: AcceptedAnswer) =>
      first !== null && at <= until && rename(one.place) === place && isSameAnswer(first, answer, place, game);
    return { ...mark, place, isFirstRight: mark.isFirstRight || accepted.some(accepts) };
  });
}

function isSameAnswer(given: string, accepted: string, place: string, game: IGame | undefined) {
  const question = game && asAdventure(game)?.find(place)?.question;
  if (!question || question.options.length > 0) return given === accepted;
  return compareAnswer(given, accepted, question.matching) === "same";
}
