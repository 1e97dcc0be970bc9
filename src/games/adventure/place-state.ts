import type { Dice } from "../../engine/dice.js";
import type { Lesson, PlaceInfo } from "../../engine/guide.js";
import { element, type Node, paragraph, paragraphs } from "../../engine/node.js";
import type { OutlinePlace } from "../../engine/proof.js";
import type { Ending, IState, Move, Offer, Outcome, Scene, Step } from "../../engine/state.js";
import { ANSWER, isRefusal, joinSteps, NOT_ON_OFFER, refuse } from "../../engine/state.js";
import { type Message, msg } from "../../text/message.js";
import type { Adventure } from "./adventure.js";
import { Arrivals } from "./arrivals.js";
import type { Condition, ConditionalText } from "./condition.js";
import {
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
import { applyItemChange, changeOnArrival, type ItemRules, NO_RULES } from "./items.js";
import type { PlaceOptions } from "./place-options.js";
import type { AdventureProgress } from "./progress.js";
import { outlinePlace } from "./proof/proof.js";
import { answerAsk, answerQuestion } from "./question/answering.js";
import { asksAlike, isShuffled, personalise, withDraws } from "./question/personalise.js";
import {
  answerInFields,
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

const NONE: readonly never[] = [];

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
  countsVisits: boolean;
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
  #arrivals: Arrivals | undefined;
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
    const outcome =
      this.ask && this.isAsking(progress)
        ? answerAsk(this.ask, typed, progress)
        : answerQuestion(this, question, typed, progress);
    if (isRefusal(outcome)) return outcome;
    return joinSteps(outcome, this.#settleIfFree(outcome.progress, dice));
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
    this.#arrivals ??= new Arrivals(this);
    const arrival = this.#arrivals.describe(change);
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
    const counted = this.#arrivals.rollAndChange(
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
    if (this.ask && this.isAsking(progress))
      return personalise(this, questionOfAsk(this.ask), progress);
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
    return showValues(words, withDraws(this, progress), this.game.language);
  }

  /** Nothing, until the question is answered. */
  protected explanationFor(progress: AdventureProgress): Node[] {
    const explanation = this.question?.explanation;
    if (!explanation || !progress.solved.includes(this.id)) return [];
    const words = mapWords(explanation, (words) => this.wordsFor(words, progress));
    return [element("blockquote", paragraph(...words))];
  }

  /** @internal The text that no condition hides. */
  get unconditionalText(): Node[] {
    return this.text.filter(isPlainNode);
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

  /** It is not named `points`, which a program's subclass may have for itself. */
  get questionPoints(): number | undefined {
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

  #personalise(written: Question, progress: AdventureProgress): Question {
    const asked = this.#asked;
    if (asked && asksAlike(asked.of, progress)) return asked.question;
    const question = personalise(this, written, progress);
    this.#asked = { of: progress, question };
    return question;
  }

  #settleIfFree(progress: AdventureProgress, dice: Dice | undefined): Step<AdventureProgress> {
    return this.openQuestion(progress) ? { progress } : this.settle(progress, dice);
  }
}
