import { ENGLISH, messageFor, type Translatable } from "../text/language.js";
import { type Message, msg, type Wording } from "../text/message.js";
import type { Dice } from "./dice.js";
import type { Guide } from "./guide.js";
import { MAX_FIELD_LENGTH, type Node } from "./node.js";
import type { Proof } from "./proof.js";

/**
 * A State: one place in a game, and the rules that hold there. `P` is the game's progress, which
 * is plain JSON.
 *
 * A State is pure. It never prints, saves, reads the clock, calls `Math.random` or changes the
 * progress that it is given. So one instance can serve every seeker, and the checker too.
 */
export interface IState<P> {
  /** Saves hold this, so it must be stable: "B1" or "Old Well", never a class name. */
  readonly id: string;
  /** The moves on offer. Keep it cheap, because the checker calls it millions of times. */
  moves(progress: P): readonly Offer[];
  /** Everything that the seeker may see here, and nothing else. */
  scene(progress: P): Scene;
  /** Makes a move: returns the next progress, or a refusal. */
  handle(move: Move, progress: P, dice: Dice): Outcome<P>;
}

/** A game: a set of States, and the way to find the current one from a seeker's progress. */
export interface IGame<P = unknown> extends GameInfo {
  /** Whether seekers may take moves back. */
  readonly undo?: boolean | undefined;
  readonly guide?: Guide<P> | undefined;
  /** The first progress. */
  start(dice: Dice): Step<P>;
  /** The current State. */
  stateOf(progress: P): IState<P>;
  /** Validates saved progress, and carries it across any edits of the game. */
  restore(saved: unknown, past?: RunHistory): Outcome<P>;
  /** Gives the seeker items, as the reward of a quest. */
  grant?(progress: P, items: readonly string[]): Step<P>;
  /** In a game without undo: the progress after stepping back from a question to an `earlier` one. */
  stepBack?(earlier: P, later: P): P | undefined;
  /** Help for the checker. `watched` are items that something outside the game reads. */
  proof?(watched?: readonly string[]): Proof<P>;
}

/** The settings that a maze or a book can be drawn in. */
export const THEMES = ["cavern", "museum", "space", "garden", "castle"] as const;

export type Theme = (typeof THEMES)[number];

/** How a game is presented in the list of games and on its pages. */
export interface GameInfo extends Translatable {
  /** Names the game in addresses and in saves. */
  readonly id: string;
  readonly title: string;
  readonly blurb?: string | undefined;
  readonly author?: string | undefined;
  /** The language of the game's own text, as a BCP 47 tag. English by default. */
  readonly language?: string | undefined;
  /** Chooses the look of the game's pages. */
  readonly theme?: Theme | "book" | "story" | undefined;
  /** The address of a picture for the list of games. */
  readonly cover?: string | undefined;
  /** The pictures that may be served: each one's name in `pictureAddress`, and its file's path. */
  readonly pictures?: ReadonlyMap<string, string> | undefined;
}

export function gameInfoOf(game: GameInfo): GameInfo {
  const { id, title, blurb, author, language, theme, cover, pictures, messages } = game;
  return { id, title, blurb, author, language, theme, cover, pictures, messages };
}

export function pictureAddress(game: string, name: string): string {
  return ["/play", ...[game, "pictures", ...name.split("/")].map(encodeURIComponent)].join("/");
}

/** What the seeker has done in this run, including moves that they undid. */
export interface RunHistory {
  /** The ids of States, latest last. */
  readonly visited: readonly string[];
  /** The ids of the States whose questions they answered. */
  readonly solved: readonly string[];
  /** Every item that they have had. */
  readonly held: readonly string[];
}

export const EMPTY_HISTORY: RunHistory = { visited: [], solved: [], held: [] };

// What goes into a State: moves.

/** A move that can be made now. Its id must give away nothing that its label does not. */
export interface Offer {
  readonly id: string;
  readonly label: string;
  /** What its button shows, where the label cannot say it: a label with a formula in it. */
  readonly content?: readonly Node[] | undefined;
}

/** What a seeker asks to do: the id of an offer, and whatever they typed with it. */
export interface Move {
  readonly id: string;
  readonly fields?: Readonly<Record<string, string>>;
  /** The State that offered the move. If an edit has since moved the seeker, the move is stale. */
  readonly from?: string | undefined;
}

/** The id of the move that answers a scene's question, and the name of its field. */
export const ANSWER = "answer";

/** The name of a form's field by its place, from 0: `answer`, `answer-2` and so on. */
export function answerField(index: number): string {
  return index === 0 ? ANSWER : `${ANSWER}-${index + 1}`;
}

/** Refuses the first field that is too long, because not every browser enforces `maxlength`. */
export function checkFieldLengths(fields: Move["fields"] = {}): FieldRefusal | undefined {
  const [field] = Object.entries(fields).find(([, text]) => text.length > MAX_FIELD_LENGTH) ?? [];
  if (field === undefined) return undefined;
  return { field, ...refuse(msg("play.fieldTooLong", { max: MAX_FIELD_LENGTH })) };
}

// What comes out of a State: outcomes.

export type Outcome<P> = Step<P> | Refusal;

/** A move that was taken. */
export interface Step<P> extends Translatable {
  readonly progress: P;
  readonly events?: readonly GameEvent[];
  /** What just happened. It is shown until the next move, and a string is a paragraph. */
  readonly news?: readonly Node[];
}

/**
 * Why something that a person asked for was not done. Any function that can refuse returns
 * `T | Refusal`, and its caller tells the two apart with `isRefusal`.
 */
export interface Refusal extends Translatable {
  /** A sentence for that person. */
  readonly refusal: string;
  /** The field to correct, if what was typed is the cause. */
  readonly field?: string;
  /** How many seconds to wait before trying again, if it came too soon. */
  readonly wait?: number;
}

/** A refusal of what was typed in one field of a form. */
export interface FieldRefusal extends Refusal {
  readonly field: string;
}

/** A refusal in one of the site's own sentences. */
export function refuse(message: Message): Refusal {
  return { refusal: ENGLISH.format(message), messages: [message] };
}

/** What a page shows for a refusal: the message behind it, or else its own string. */
export function refusalWording(refusal: Refusal): Wording {
  return messageFor(refusal.refusal, refusal);
}

/** News in the site's own sentences, to be joined to a step. */
export function announce(...messages: Message[]): Omit<Step<never>, "progress"> {
  return { news: messages.map((message) => ENGLISH.format(message)), messages };
}

export const NOT_ON_OFFER = refuse(msg("play.notOnOffer"));

export function isRefusal<T extends object>(outcome: T | Refusal): outcome is Refusal {
  return "refusal" in outcome;
}

/** What a Context made of an action. Only one that was taken has written anything. */
export type ActionResult =
  | { readonly status: "taken" }
  | { readonly status: "stale" }
  | ({ readonly status: "refused" } & Refusal);

/** Joins two steps into one: the events and news of both, and the progress of the second. */
export function joinSteps<P>(first: Omit<Step<P>, "progress">, second: Step<P>): Step<P> {
  return {
    progress: second.progress,
    events: concat(first.events, second.events),
    news: concat(first.news, second.news),
    messages: concat(first.messages, second.messages),
  };
}

/** Makes no new array where one of the two is empty, because the checker joins millions of steps. */
function concat<T>(first?: readonly T[], second?: readonly T[]): readonly T[] | undefined {
  if (!first?.length) return second;
  return second?.length ? first.concat(second) : first;
}

/** A fact that a move made true. Journals and quests count these, so no State keeps counts. */
export interface GameEvent {
  /**
   * | Type | Target |
   * |---|---|
   * | `entered`, `trapped`, `learned`, `solved`, `missed` | A State |
   * | `passed` | A State that sent the seeker on, perhaps before they saw it |
   * | `fault` | The State in which the game's own code went wrong |
   * | `gained` | An item |
   * | `finished`, `won` | A game. These follow from a scene's ending, so no game need emit them. |
   * | `advanced`, `achieved` | A quest; an achievement |
   *
   * A game may add types of its own, for objectives to count.
   */
  readonly type: string;
  readonly target: string;
  /** With `missed`, the wrong answer. */
  readonly answer?: string;
  readonly fault?: GameFault;
}

/** A mistake in a game's own code, which the game tells the checker about. */
export interface GameFault {
  readonly code: "story-error" | "unsupported" | "empty-passage" | "broken-link";
  /** The place in which it is written. */
  readonly place: string;
  readonly line: number;
  readonly message: string;
  /** With `broken-link`, the name that leads nowhere. */
  readonly to?: string;
}

/** Whether an event is of a place that sends seekers straight on, so that no progress names it. */
export function isPassThrough({ type }: GameEvent): boolean {
  return type === "trapped" || type === "passed";
}

export function endingEvents(game: string, ending: Ending | undefined): GameEvent[] {
  if (!ending) return [];
  const types = ending === "win" ? ["finished", "won"] : ["finished"];
  return types.map((type) => ({ type, target: game }));
}

// What a State shows: scenes.

/** What a seeker sees of a State. Templates get this, and never the game or a saved record. */
export interface Scene extends Translatable {
  readonly title: string;
  readonly body: readonly Node[];
  /** Every move on offer. Those that are not inside the body are listed after it. */
  readonly moves: readonly Offer[];
  readonly ending?: Ending | undefined;
  /** What the seeker carries. */
  readonly items?: readonly string[];
  /** The seeker's character sheet. */
  readonly counters?: readonly SceneCounter[] | undefined;
  /** A question that blocks the way on. The move `answer` answers it, in the field `answer`. */
  readonly question?: SceneQuestion | undefined;
  /** Those of the body's nodes that explain the answer, once it has been given. */
  readonly explanation?: readonly Node[];
  /** A drawing of the place. */
  readonly figure?: Figure | undefined;
  /** Lays the moves out, where a plain list of buttons will not do. */
  readonly controls?: Figure | undefined;
}

/** A counter with a `min` and a `max` is drawn with a bar. */
export interface SceneCounter {
  readonly name: string;
  readonly value: number;
  readonly min?: number;
  readonly max?: number;
}

export type Ending = "win" | "lose" | "end";

interface SceneQuestion {
  readonly prompt: readonly Node[];
  /** Empty if the answer is typed. Otherwise the answer is the text of the option picked. */
  readonly options: readonly (readonly Node[])[];
  /** Every right option must be picked. Each option then has a field: see `answerField`. */
  readonly needsAll?: boolean;
  /** The left sides of pairs. Each has a field, for the option that matches it. */
  readonly lefts?: readonly (readonly Node[])[];
}

/** A drawing: the name of a template in `figures/` of our views or a program's own, and the data that it may show. */
export interface Figure<Model = unknown> {
  readonly view: string;
  readonly model: Model;
}
