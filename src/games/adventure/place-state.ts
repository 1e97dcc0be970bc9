import type { Lesson, PlaceInfo } from "../../engine/guide.js";
import { type Node, paragraphs } from "../../engine/node.js";
import type { OutlinePlace } from "../../engine/proof.js";
import {
  ANSWER,
  type Ending,
  type IState,
  joinSteps,
  type Move,
  NOT_ON_OFFER,
  type Offer,
  type Outcome,
  type Scene,
  type Step,
} from "../../engine/state.js";
import { sliceStart } from "../../text/format.js";
import type { Adventure } from "./adventure.js";
import { applyExchange, type Exchange, exchangeOf, gainedOf } from "./exchange.js";
import { admits, type ItemRules, NO_RULES, onlyItems, withItems } from "./items.js";
import { outlinePlace } from "./outline.js";
import type { Progress } from "./progress.js";
import { conditionsIn, type Prose, resolve } from "./prose.js";
import { judge, MAX_ANSWER_LENGTH, type Question } from "./question.js";
import type { Way } from "./way.js";

export interface PlaceOptions {
  readonly title?: string;
  /** Plain text with a blank line between paragraphs, or nodes. */
  readonly text?: string | readonly Prose[];
  readonly lessons?: readonly Lesson[];
  readonly rules?: ItemRules;
  readonly question?: Question;
  /** Set where a rule or a condition tells the first visit from later ones. */
  readonly countsVisits?: boolean;
  /** Where the place is written in its game's file. */
  readonly line?: number;
  /** Set where the title and text are stand-ins, and the author wrote nothing. */
  readonly plain?: boolean;
}

/** Enough for all or none gained, with all or none lost. */
const EXCHANGES_KEPT = 4;

/**
 * A cell or a page. Arriving changes the seeker's items, and a question keeps them here until it
 * is answered. Only then does the subclass decide what follows.
 */
export abstract class PlaceState<Game extends Adventure = Adventure>
  implements IState<Progress>, PlaceInfo
{
  readonly id: string;
  readonly title: string;
  readonly lessons: readonly Lesson[];
  readonly question: Question | undefined;
  readonly countsVisits: boolean;
  readonly line: number | undefined;
  readonly plain: boolean;
  rules: ItemRules;
  protected readonly text: readonly Prose[];
  #game: Game | undefined;
  /** Most arrivals are alike, and a search makes millions, so their words are made once. */
  #exchanges: Exchange[] | undefined;

  constructor(id: string, options: PlaceOptions) {
    const { title = id, text = [], lessons = [], rules = NO_RULES } = options;
    this.id = id;
    this.title = title;
    this.text = typeof text === "string" ? paragraphs(text) : text;
    this.lessons = lessons;
    this.rules = rules;
    this.question = options.question;
    this.countsVisits = options.countsVisits === true || rules.addsOnce.length > 0;
    this.line = options.line;
    this.plain = options.plain ?? false;
  }

  /** How the game ends here, if it does. */
  abstract get ending(): Ending | undefined;

  /** Every way out, whether or not a seeker may take it. */
  abstract writtenWays(): readonly Way[];

  /** The moves that lead on from here. */
  protected abstract waysOn(progress: Progress): readonly Offer[];

  protected abstract leave(move: string, progress: Progress): Outcome<Progress>;

  moves(progress: Progress): readonly Offer[] {
    return this.ending || this.openQuestion(progress) ? [] : this.waysOn(progress);
  }

  handle(move: Move, progress: Progress): Outcome<Progress> {
    const question = this.openQuestion(progress);
    if (!question) return this.ending ? NOT_ON_OFFER : this.leave(move.id, progress);
    if (move.id !== ANSWER)
      return { refusal: "The way on is shut until the question is answered." };
    return this.#answer(question, move.fields?.answer ?? "", progress);
  }

  scene(progress: Progress): Scene {
    const scene = {
      title: this.title,
      body: resolve(this.text, progress),
      moves: this.moves(progress),
      items: this.game.shown(progress.items),
    };
    const question = this.openQuestion(progress);
    if (question) {
      return { ...scene, question: { prompt: question.prompt, options: question.options } };
    }
    // A lesson waits for the answer, which it may well give away.
    const lessons = this.lessons.flatMap((lesson) => lesson.body);
    return { ...scene, body: [...scene.body, ...lessons], ending: this.ending };
  }

  admits(progress: Progress): boolean {
    return admits(this.rules, progress.items);
  }

  enter(before: Progress): Step<Progress> {
    const first = this.countsVisits && !before.seen.includes(this.id);
    const exchange = this.#exchangeOnArrival(before.items, first);
    const items = applyExchange(before.items, exchange);
    const seen = first ? before.seen.concat(this.id) : before.seen;
    const progress = { at: this.id, items, solved: before.solved, seen, first };
    return joinSteps(exchange, this.openQuestion(progress) ? { progress } : this.settle(progress));
  }

  /** The ids of the places that a seeker may come to next. */
  leadsTo(): string[] {
    return this.ending ? [] : this.writtenWays().map(({ to }) => to);
  }

  outline(): OutlinePlace {
    return outlinePlace(this, conditionsIn(this.text));
  }

  /** Whether a save that puts the seeker here can stand. */
  canHold(_progress: Progress): boolean {
    return true;
  }

  openQuestion(progress: Progress): Question | undefined {
    return this.question && !progress.solved.includes(this.id) ? this.question : undefined;
  }

  get hints(): readonly (readonly Node[])[] {
    return this.question?.hints ?? [];
  }

  get game(): Game {
    if (!this.#game) throw new Error(`"${this.id}" is not part of a game yet.`);
    return this.#game;
  }

  /** Called by the game that this place is given to. */
  bind(game: Game): void {
    if (this.#game) throw new Error(`"${this.id}" is already part of "${this.#game.title}".`);
    this.#game = game;
  }

  /** The last part of an arrival, once no question is open. */
  protected settle(progress: Progress): Step<Progress> {
    if (this.lessons.length === 0) return { progress };
    return { progress, events: [{ type: "learned", target: this.id }] };
  }

  #answer(question: Question, typed: string, before: Progress): Outcome<Progress> {
    const right = judge(question, typed);
    if (typeof right !== "boolean") return right;
    if (!right) {
      const answer = sliceStart(typed.trim(), MAX_ANSWER_LENGTH);
      const events = [{ type: "missed", target: this.id, answer }] as const;
      return { progress: before, events, news: [`“${answer}” is not the answer.`] };
    }
    const solved = [{ type: "solved", target: this.id }] as const;
    const reward = exchangeOf(
      solved,
      gainedOf(before.items, question.reward),
      [],
      this.game.hidden,
    );
    const items = applyExchange(before.items, reward);
    const progress = { ...before, items, solved: before.solved.concat(this.id) };
    return joinSteps({ news: ["That is right."] }, joinSteps(reward, this.settle(progress)));
  }

  #exchangeOnArrival(held: readonly string[], first: boolean): Exchange {
    const { adds, addsOnce, removes } = this.rules;
    const gained = gainedOf(held, first ? withItems(adds, addsOnce) : adds, removes);
    const lost = onlyItems(removes, held);
    const known = this.#exchanges?.find((one) => one.gained === gained && one.lost === lost);
    if (known) return known;
    const exchange = exchangeOf(
      [{ type: "entered", target: this.id }],
      gained,
      lost,
      this.game.hidden,
    );
    this.#exchanges = [exchange, ...(this.#exchanges ?? [])].slice(0, EXCHANGES_KEPT);
    return exchange;
  }
}
