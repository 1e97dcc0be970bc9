import { parseSeekerName, type SeekerName } from "../accounts/name.js";
import type { Seeker } from "../accounts/seeker.js";
import type { SeekerWithWords } from "../accounts/sign-in.js";
import { createSeeker, isSecretCurrent, renewSecretWords } from "../accounts/sign-in.js";
import { hasError } from "../engine/problem.js";
import { isRefusal, refusalWording } from "../engine/state.js";
import type { Log } from "../runtime/log.js";
import { DamagedRecordError, ifDamaged, type Store, StoreError } from "../store/store.js";
import { quote } from "../text/format.js";
import { type Language, messageFor } from "../text/language.js";
import { type Message, msg, type Wording } from "../text/message.js";
import type { SeekerSummary } from "./board.js";
import { moveToGroup } from "./groups.js";
import { type ListProblem, listProblem, readNameList } from "./name-list.js";
import type { Roster } from "./roster.js";

/** Each card costs a slow hash, and the teacher is waiting for the page. */
export const MAX_CARDS = 200;

/** A pasted list of names, compared with the existing seekers. */
export interface ClassList {
  /** The names that nobody has yet. */
  readonly fresh: readonly SeekerName[];
  /** The seekers who have one of its names already. */
  readonly taken: readonly SeekerSummary[];
  readonly problems: readonly ListProblem[];
}

export async function readClassList(text: string, roster: Roster): Promise<ClassList> {
  const list = readNameList(text);
  if (list.names.length > MAX_CARDS) {
    const message = msg("list.tooMany", { count: list.names.length, max: MAX_CARDS });
    return { fresh: [], taken: [], problems: [listProblem("error", null, message)] };
  }

  const members = new Map((await roster.all()).map((member) => [member.key, member]));
  const fresh: SeekerName[] = [];
  const taken: SeekerSummary[] = [];
  const problems = [...list.problems];
  for (const { line, name: written } of list.names) {
    const reject = (reason: Wording) =>
      problems.push(
        listProblem("error", line, msg("list.badName", { name: quote(written), reason })),
      );
    const name = parseSeekerName(written);
    const owner = isRefusal(name) ? undefined : members.get(name.key);
    if (isRefusal(name)) reject(refusalWording(name));
    else if (roster.damaged.includes(name.key)) reject(msg("list.damaged"));
    else if (owner) taken.push(owner);
    else fresh.push(name);
  }
  if (list.names.length === 0 && !hasError(problems)) {
    problems.push(listProblem("error", null, msg("list.empty")));
  }
  return { fresh, taken, problems: problems.sort((a, b) => (a.line ?? 0) - (b.line ?? 0)) };
}

/** What the teacher may do about the names in a list that belong to a seeker already. */
export const TAKEN_NAME_CHOICES = ["skip", "move", "renew"] as const;

interface CardMaker {
  readonly store: Store;
  readonly log: Log;
  /** The language of the new secret words. */
  readonly language: Language;
}

/** Creates the list's new seekers in a group, and makes their cards. */
export async function enrolClass(
  { store, log, language }: CardMaker,
  { fresh, taken, problems }: ClassList,
  group: string,
  choice: (typeof TAKEN_NAME_CHOICES)[number] = "skip",
): Promise<CardBatch> {
  if (choice !== "skip") for (const seeker of taken) await moveToGroup(store, seeker, group);
  const [renewed, kept] = choice === "renew" ? [taken, []] : [[], taken];
  const orders = fresh.map((name) => ({
    ...name,
    make: () => createSeeker(store, name, group, language),
  }));
  const { cards, notes } = await makeCards(
    [...orders, ...renewalsOf(store, renewed, language)],
    log,
  );
  const unchanged = kept.map(({ name }) => msg("cards.kept", { name }));
  return { cards, notes: [...problems.map(describeLineProblem), ...unchanged, ...notes] };
}

export function describeLineProblem(problem: ListProblem): Wording {
  const [{ line }, text] = [problem, messageFor(problem.message, problem)];
  return line === null ? text : msg("common.atLine", { line, text });
}

export function renewalsOf(
  store: Store,
  members: readonly SeekerSummary[],
  language: Language,
): CardOrder[] {
  return members.map((one) => ({
    name: one.name,
    make: () => renewSecretWords(store, one, language),
  }));
}

/** A pupil's printed card. `secret` is the hash of its words, which shows if they still work. */
export interface SignInCard extends Pick<Seeker, "name" | "group" | "secret"> {
  readonly words: string;
}

export interface CardBatch {
  readonly cards: readonly SignInCard[];
  /** What the teacher should know of the names that got no card. */
  readonly notes: readonly Wording[];
}

/** One card to make, for a new seeker or for one who gets new words. */
export interface CardOrder {
  readonly name: string;
  make(): Promise<SeekerWithWords | undefined>;
}

/** One failure does not stop the rest, or the words that are already saved would be lost. */
export async function makeCards(orders: readonly CardOrder[], log: Log): Promise<CardBatch> {
  const cards: SignInCard[] = [];
  const notes: Message[] = [];
  for (const { name, make } of orders) {
    try {
      const made = await make();
      if (made) cards.push(cardOf(made));
      else notes.push(msg("cards.raced", { name }));
    } catch (error) {
      if (!(error instanceof StoreError || error instanceof DamagedRecordError)) throw error;
      log.error(error.message);
      notes.push(msg("cards.unsaved", { name }));
    }
  }
  return { cards, notes };
}

/** Leaves out the cards of seekers who have since been deleted or given other words. */
export async function filterWorkingCards(
  store: Store,
  cards: readonly SignInCard[],
): Promise<SignInCard[]> {
  const works = (card: SignInCard) => isSecretCurrent(store, card).catch(ifDamaged(() => false));
  const areWorking = await Promise.all(cards.map(works));
  return cards.filter((_, index) => areWorking[index]);
}

function cardOf({ seeker: { name, group, secret }, words }: SeekerWithWords): SignInCard {
  return { name, group, secret, words };
}
