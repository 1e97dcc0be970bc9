import type { Dice } from "../../engine/dice.js";
import type { Lesson, PlaceInfo } from "../../engine/guide.js";
import { element, type Node, paragraph, paragraphs, plainText } from "../../engine/node.js";
import type { OutlinePlace } from "../../engine/proof.js";
import type { Ending, IState, Move, Offer, Outcome, Scene, Step } from "../../engine/state.js";
import { ANSWER, announce, joinSteps, NOT_ON_OFFER, refuse } from "../../engine/state.js";
import { type Message, msg } from "../../text/message.js";
import type { Adventure } from "./adventure.js";
import type { Condition, ConditionalText } from "./condition.js";
import {
  comparisonHolds,
  conditionHolds,
  conditionsInText,
  entryCondition,
  isPlainNode,
  resolveText,
  testsFirstVisit,
} from "./condition.js";
import { requireDice } from "./counters/check-rules.js";
import type { Ask, CounterChange, Roll } from "./counters/rules.js";
import { mapWords, showValues } from "./counters/values.js";
import type { ItemChange, ItemRules } from "./items.js";
import {
  applyItemChange,
  changeOnArrival,
  changeOnReward,
  describeItemChange,
  NO_RULES,
} from "./items.js";
import type { PlaceOptions } from "./place-options.js";
import type { AdventureProgress } from "./progress.js";
import { ArrivalOutcomes } from "./proof/arrival-outcomes.js";
import { outlinePlace } from "./proof/proof.js";
import {
  drawNumbers,
  fillInQuestion,
  isShuffled,
  shuffleOptions,
  steadyDice,
  withoutRepeatedOptions,
} from "./question/personalise.js";
import {
  answerInFields,
  answerToKeep,
  checkTypedAnswer,
  explainWrongAnswer,
  feedbackOn,
  judgeAnswer,
  type Question,
  questionOfAsk,
  sceneQuestionOf,
} from "./question/question.js";

/** A way out of a place as its author wrote it, whether or not a seeker may take it now. */
export interface WrittenExit {
  readonly offer: Offer;
  /** The id of the place that it leads to. There may be no such place. */
  readonly to: string;
  readonly when: Condition;
  readonly line: number | undefined;
}

/** The events and news of an arrival that changed the seeker's items in this way. */
type Arrival = ItemChange & Omit<Step<never>, "progress">;

const NONE: readonly never[] = [];

const RIGHT_ANSWER = announce(msg("answer.right"));

/** All that a question's words and order can depend on. */
const SHOWN_FIELDS = ["seed", "counters", "rolls", "texts"] as const;

/** Enough for the usual cases: all or no items gained, with all or no items lost. */
const MAX_CACHED_ARRIVALS = 4;

/**
 * The base class of a maze's cells and a book's pages. Arriving changes the seeker's items, and a
 * question keeps them here until it is answered. After that, the subclass decides where moves lead.
 */
export abstract class PlaceState<Game extends Adventure = Adventure>
  implements IState<AdventureProgress>, PlaceInfo
{
  readonly id: string;
  readonly title: string;
  readonly lessons: readonly Lesson[];
  question: Question | undefined;
  readonly rolls: readonly Roll[];
  readonly changes: readonly CounterChange[];
  readonly draws: readonly Roll[];
  readonly ask: Ask | undefined;
  readonly countsVisits: boolean;
  readonly line: number | undefined;
  readonly plain: boolean;
  /** The messages behind a default title or text. */
  readonly messages: readonly Message[] | undefined;
  rules: ItemRules;
  protected readonly text: readonly ConditionalText[];
  readonly #questionIn: PlaceOptions["questionIn"];
  readonly #formerIds: readonly string[];
  #game: Game | undefined;
  /** Caches for the checker, which enters each place millions of times. */
  #entry: { readonly rules: ItemRules; readonly condition: Condition } | undefined;
  #arrivals: Arrival[] | undefined;
  #outcomes: ArrivalOutcomes | undefined;
  #asked: { readonly of: AdventureProgress; readonly question: Question } | undefined;

  constructor(id: string, options: PlaceOptions) {
    const { text } = options;
    this.id = id;
    this.title = options.title ?? id;
    this.text = typeof text === "string" ? paragraphs(text) : (text ?? NONE);
    this.lessons = options.lessons?.length ? options.lessons : NONE;
    this.rules = options.rules ?? NO_RULES;
    this.question = options.question;
    this.#questionIn = options.questionIn;
    this.rolls = options.rolls ?? NONE;
    this.changes = options.changes ?? NONE;
    this.draws = options.draws ?? NONE;
    this.ask = options.ask;
    this.#formerIds = options.formerIds ?? NONE;
    const changesOnce = this.changes.some(({ when }) => testsFirstVisit(when));
    this.countsVisits =
      options.countsVisits === true || this.rules.addsOnce.length > 0 || changesOnce;
    this.line = options.line;
    this.messages = options.messages;
    this.plain = options.plain ?? false;
  }

  handle(move: Move, progress: AdventureProgress, dice?: Dice): Outcome<AdventureProgress> {
    const question = this.openQuestion(progress);
    if (!question) return this.ending ? NOT_ON_OFFER : this.leave(move.id, progress, dice);
    if (move.id !== ANSWER) return refuse(msg("answer.first"));
    const typed = answerInFields(question, move.fields);
    return this.isAsking(progress)
      ? this.#takeText(typed, progress, dice)
      : this.#answer(question, typed, progress, dice);
  }

  moves(progress: AdventureProgress): readonly Offer[] {
    return this.ending || this.openQuestion(progress) ? [] : this.waysOn(progress);
  }

  scene(progress: AdventureProgress): Scene {
    const question = this.openQuestion(progress);
    // Lessons are shown only after the question, because they may give its answer away.
    const lessons = question ? [] : this.lessons.flatMap((lesson) => lesson.body);
    const explanation = this.explanationFor(progress);
    return {
      title: this.title,
      body: [...this.textFor(progress), ...explanation, ...lessons],
      ...(explanation.length > 0 && { explanation }),
      moves: this.moves(progress),
      items: this.game.shown(progress.items),
      messages: this.messages,
      ...(this.game.hasCounters && { counters: this.game.counters.sheet(progress) }),
      ...(question ? { question: sceneQuestionOf(question) } : { ending: this.ending }),
    };
  }

  /** Makes a move that leads out of this place. No question is open. */
  protected abstract leave(
    move: string,
    progress: AdventureProgress,
    dice?: Dice,
  ): Outcome<AdventureProgress>;

  /** The moves that lead out of this place now. */
  protected abstract waysOn(progress: AdventureProgress): readonly Offer[];

  /** Every way out, whether or not a seeker may take it. */
  abstract writtenWays(): readonly WrittenExit[];

  /** How the game ends here, if it does. */
  abstract get ending(): Ending | undefined;

  /** Whether a seeker with this progress may enter. */
  admits(progress: AdventureProgress): boolean {
    const { rules } = this;
    if (rules === NO_RULES) return true;
    if (this.#entry?.rules !== rules) this.#entry = { rules, condition: entryCondition(rules) };
    return conditionHolds(this.#entry.condition, progress);
  }

  /** The transition into this State: the progress that it returns has `at` set to this id. */
  enter(before: AdventureProgress, dice?: Dice): Step<AdventureProgress> {
    const first = this.countsVisits && !before.seen.includes(this.id);
    const change = changeOnArrival(this.rules, before.items, first);
    const items = applyItemChange(before.items, change);
    const seen = first ? before.seen.concat(this.id) : before.seen;
    const arrival = this.#describeArrival(change);
    const [at, solved] = [this.id, before.solved];
    const seed = before.seed ?? this.game.pickSeed(dice);
    if (!this.game.hasCounters) {
      const progress =
        seed === undefined
          ? { at, items, solved, seen, first }
          : { at, items, solved, seen, first, seed };
      return joinSteps(arrival, this.#settleIfFree(progress, dice));
    }

    // Rolls and changes come first, so their conditions test the items that the seeker came with.
    // The fields are spelt out, because Node adds fields to a spread object slowly.
    const { counters, texts } = before;
    const counted = this.#count(
      { at, items: before.items, solved, seen, first, counters, texts, seed, rolls: undefined },
      requireDice(dice),
    );
    const settled = this.#settleIfFree({ ...counted.progress, items }, dice);
    return joinSteps(counted, joinSteps(arrival, settled));
  }

  /** The last part of an arrival. It runs once no question is open. */
  protected settle(progress: AdventureProgress, _dice?: Dice): Step<AdventureProgress> {
    if (this.lessons.length === 0) return { progress };
    return { progress, events: [{ type: "learned", target: this.id }] };
  }

  /** The question that bars the way, as this seeker is asked it. */
  openQuestion(progress: AdventureProgress): Question | undefined {
    if (this.ask && this.isAsking(progress)) return this.#fillIn(questionOfAsk(this.ask), progress);
    if (!this.question || progress.solved.includes(this.id)) return undefined;
    return this.#personalise(this.question, progress);
  }

  /** Whether this place waits for the seeker to type a text. That comes before any question. */
  isAsking({ texts }: AdventureProgress): boolean {
    return this.ask !== undefined && !(texts && Object.hasOwn(texts, this.ask.name));
  }

  /** The place's text as this seeker sees it. */
  protected textFor(progress: AdventureProgress): readonly Node[] {
    const text = resolveText(this.text, progress);
    return this.game.showsValues ? mapWords(text, (words) => this.wordsFor(words, progress)) : text;
  }

  /** An author's words, with their values filled in. */
  protected wordsFor(words: string, progress: AdventureProgress): string {
    if (!this.game.showsValues || !words.includes("{")) return words;
    return showValues(words, this.#withDraws(progress), this.game.language);
  }

  /** Nothing, until the question is answered. */
  protected explanationFor(progress: AdventureProgress): Node[] {
    const explanation = this.question?.explanation;
    if (!explanation || !progress.solved.includes(this.id)) return [];
    const words = mapWords(explanation, (words) => this.wordsFor(words, progress));
    return [element("blockquote", paragraph(...words))];
  }

  /** @internal The words that always show, with their braces. */
  writtenWords(): string[] {
    const labels = this.writtenWays().map(({ offer }) => offer.label);
    return [plainText(this.text.filter(isPlainNode)), ...labels];
  }

  /** Whether a save may put the seeker here. If not, restoring it moves them to an earlier place. */
  canHold(_progress: AdventureProgress): boolean {
    return true;
  }

  /** The ids of the places that a seeker may come to next. */
  leadsTo(): string[] {
    return this.ending ? [] : this.writtenWays().map(({ to }) => to);
  }

  /** This place as it is written, for the checker and its maps. */
  outline(): OutlinePlace {
    return outlinePlace(this, conditionsInText(this.text));
  }

  get hints(): readonly (readonly Node[])[] {
    return this.question?.hints ?? [];
  }

  get points(): number | undefined {
    return this.question && (this.question.points ?? 1);
  }

  get game(): Game {
    if (!this.#game) throw new Error(`"${this.id}" is not part of a game yet.`);
    return this.#game;
  }

  /** Called by the game that this place is added to. */
  bind(game: Game): void {
    if (this.#game) throw new Error(`"${this.id}" is already part of "${this.#game.title}".`);
    this.#game = game;
    if (this.#questionIn && game.language) this.question = this.#questionIn(game.language);
    for (const id of this.#formerIds) game.noteFormerId(id, this.id);
    if (this.rolls.length + this.changes.length > 0 || this.ask) game.noteCounters();
    if (this.draws.length > 0) game.noteDraws();
    if (this.question && isShuffled(this.question)) game.noteShuffle();
  }

  #withDraws(progress: AdventureProgress): AdventureProgress {
    if (this.draws.length === 0) return progress;
    const drawn = drawNumbers(this.draws, steadyDice(progress.seed ?? 0, this.id, "draw"));
    return { ...progress, rolls: { ...progress.rolls, ...drawn } };
  }

  #fillIn(question: Question, progress: AdventureProgress): Question {
    if (!this.game.showsValues) return question;
    const values = this.#withDraws(progress);
    const show = (words: string) => showValues(words, values, this.game.language);
    return withoutRepeatedOptions(fillInQuestion(question, values, show));
  }

  #personalise(written: Question, progress: AdventureProgress): Question {
    const asked = this.#asked;
    if (asked && SHOWN_FIELDS.every((field) => asked.of[field] === progress[field]))
      return asked.question;
    const filled = this.#fillIn(written, progress);
    const question = isShuffled(filled)
      ? shuffleOptions(filled, steadyDice(progress.seed ?? 0, this.id, "shuffle"))
      : filled;
    this.#asked = { of: progress, question };
    return question;
  }

  #settleIfFree(progress: AdventureProgress, dice: Dice | undefined): Step<AdventureProgress> {
    return this.openQuestion(progress) ? { progress } : this.settle(progress, dice);
  }

  /** This place's rolls and changes, and an event for each milestone that is met after them. */
  #count(before: AdventureProgress, dice: Dice): Step<AdventureProgress> {
    const { counters, milestones } = this.game;
    const pick = dice.pickWeighted?.bind(dice);
    const relevant = pick && this.game.relevantCounters;
    if (relevant) this.#outcomes ??= new ArrivalOutcomes(this, relevant);
    const step =
      pick && this.#outcomes?.isTooLarge === false
        ? { progress: this.#outcomes.arrive(before, pick) }
        : counters.arrive(this, before, dice);
    if (milestones.size === 0) return step;
    const met = [...milestones].filter(([, comparison]) =>
      comparisonHolds(comparison, step.progress),
    );
    return { ...step, events: met.map(([target]) => ({ type: "gained", target })) };
  }

  #takeText(typed: string, before: AdventureProgress, dice: Dice | undefined) {
    const text = typed.replace(/[\s\p{Cc}\u202a-\u202e\u2066-\u2069]+/gu, " ").trim();
    const refusal = checkTypedAnswer(text);
    const texts = { ...before.texts, [this.ask?.name ?? ""]: text };
    return refusal ?? this.#settleIfFree({ ...before, texts }, dice);
  }

  #answer(question: Question, typed: string, before: AdventureProgress, dice: Dice | undefined) {
    const isRight = judgeAnswer(question, typed);
    if (typeof isRight !== "boolean") return isRight;
    const feedback = { progress: before, news: feedbackOn(question, typed) };
    if (!isRight) {
      const answer = answerToKeep(question, typed);
      const events = [{ type: "missed", target: this.id, answer }];
      return joinSteps({ events, ...announce(explainWrongAnswer(question, answer)) }, feedback);
    }
    const change = changeOnReward(question.reward, before.items);
    const items = applyItemChange(before.items, change);
    const progress = { ...before, items, solved: before.solved.concat(this.id) };
    const solved = { type: "solved", target: this.id };
    const reward = describeItemChange(change, this.game.hidden, solved);
    return joinSteps(
      joinSteps(RIGHT_ANSWER, feedback),
      joinSteps(reward, this.settle(progress, dice)),
    );
  }

  #describeArrival(change: ItemChange): Arrival {
    const { gained, lost } = change;
    const cached = this.#arrivals?.find((one) => one.gained === gained && one.lost === lost);
    if (cached) return cached;
    const entered = { type: "entered", target: this.id };
    const arrival = { gained, lost, ...describeItemChange(change, this.game.hidden, entered) };
    this.#arrivals = [arrival, ...(this.#arrivals ?? [])].slice(0, MAX_CACHED_ARRIVALS);
    return arrival;
  }
}
