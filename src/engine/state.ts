import type { Dice } from "./dice.js";
import type { Guide } from "./guide.js";
import { MAX_FIELD_LENGTH, type Node } from "./node.js";
import type { Proof } from "./proof.js";

/**
 * One place in a game, and the rules that hold there. `P` is the game's progress, as plain JSON.
 *
 * A State is pure: it never prints, saves, reads the clock, calls `Math.random` or changes the
 * progress it is given. That is why one instance can serve every seeker.
 */
export interface IState<P> {
  /** Saved, so it must be stable: "B1" or "Old Well", never a class name. */
  readonly id: string;
  /** The moves on offer. Keep it cheap: a search of the game calls it millions of times. */
  moves(progress: P): readonly Offer[];
  /** Everything that the seeker may see here, and nothing else. */
  scene(progress: P): Scene;
  /** The next progress, or a refusal. */
  handle(move: Move, progress: P, dice: Dice): Outcome<P>;
}

/** What a seeker asks to do: the id of an offer, and whatever they typed with it. */
export interface Move {
  readonly id: string;
  readonly fields?: Readonly<Record<string, string>>;
  /** The State that offered the move. If an edit has since moved the seeker, the move is stale. */
  readonly from?: string | undefined;
}

/** A move that can be made now. Its id must give away nothing that its label does not. */
export interface Offer {
  readonly id: string;
  readonly label: string;
}

/** The id of the move that answers a scene's question, and the name of the field it comes in. */
export const ANSWER = "answer";

/** Refuses the first field that is too long. Not every browser heeds `maxlength`. */
export function checkFieldLengths(fields: Move["fields"] = {}): Required<Refusal> | undefined {
  const [field] = Object.entries(fields).find(([, text]) => text.length > MAX_FIELD_LENGTH) ?? [];
  if (field === undefined) return undefined;
  const most = MAX_FIELD_LENGTH.toLocaleString("en");
  return { field, refusal: `That is too long. Shorten it to ${most} characters or fewer.` };
}

/** A move that was taken. */
export interface Step<P> {
  readonly progress: P;
  readonly events?: readonly GameEvent[];
  /** What just happened, shown until the next move. A string is a paragraph. */
  readonly news?: readonly Node[];
}

/** A move that was not taken, and a sentence that tells the seeker why. */
export interface Refusal {
  readonly refusal: string;
  /** The field to correct, where what was typed is at fault. */
  readonly field?: string;
}

export type Outcome<P> = Step<P> | Refusal;

export const NOT_ON_OFFER: Refusal = { refusal: "That move is not on offer here." };

export function isRefusal<T extends object>(outcome: T | Refusal): outcome is Refusal {
  return "refusal" in outcome;
}

/** One step that tells of `first` and then of `second`, and ends where `second` does. */
export function sequence<P>(first: Omit<Step<P>, "progress">, second: Step<P>): Step<P> {
  return {
    progress: second.progress,
    events: joined(first.events, second.events),
    news: joined(first.news, second.news),
  };
}

function joined<T>(first?: readonly T[], second?: readonly T[]): readonly T[] | undefined {
  if (!first?.length) return second;
  return second?.length ? first.concat(second) : first;
}

export type Ending = "win" | "lose" | "end";

/** Something drawn: the name of a template in `views/figures/`, and what it may show. */
export interface Figure<Model = unknown> {
  readonly view: string;
  readonly model: Model;
}

export interface SceneQuestion {
  readonly prompt: readonly Node[];
  /** Empty where the answer is typed. The words of the option picked are the answer. */
  readonly options: readonly (readonly Node[])[];
}

/** What a seeker sees of a State. Templates get this, and never the game or a saved record. */
export interface Scene {
  readonly title: string;
  readonly body: readonly Node[];
  /** All of them. Those that do not stand in the body are listed after it. */
  readonly moves: readonly Offer[];
  readonly ending?: Ending | undefined;
  /** What the seeker carries. */
  readonly items?: readonly string[];
  /** Bars the way on. It is answered by the move `answer`, in the field `answer`. */
  readonly question?: SceneQuestion;
  /** A drawing of the place. */
  readonly figure?: Figure | undefined;
  /** Lays the moves out, where a plain list of buttons will not do. */
  readonly controls?: Figure | undefined;
}

/** A fact that a move made true. Journals and quests are folded from these, so a State keeps no counts. */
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

/** Something wrong with a game as it is written, for the checker to report. */
export interface GameFault {
  readonly code: "story-error" | "unsupported" | "empty-passage" | "broken-link";
  /** The place in which it is written. */
  readonly place: string;
  readonly line: number;
  readonly message: string;
  /** With `broken-link`, the name that leads nowhere. */
  readonly to?: string;
}

/** No seeker ever stands in such a place, so only an event shows that it was reached. */
export function isPassThrough({ type }: GameEvent): boolean {
  return type === "trapped" || type === "passed";
}

export function endingEvents(game: string, ending: Ending | undefined): GameEvent[] {
  if (!ending) return [];
  return (ending === "win" ? ["finished", "won"] : ["finished"]).map((type) => ({
    type,
    target: game,
  }));
}

/** How a game presents itself in the list of games and on its pages. */
export interface GameInfo {
  /** Names the game in addresses and in saves. */
  readonly id: string;
  readonly title: string;
  readonly blurb?: string | undefined;
  readonly author?: string | undefined;
  /** The language of the game's own text, as a BCP 47 tag. English by default. */
  readonly language?: string | undefined;
  /** Chooses the look of the game's pages. */
  readonly theme?: "cavern" | "book" | "story" | undefined;
  /** The files that may be served for this game: each one's name in `pictureAddress`, and its path. */
  readonly pictures?: ReadonlyMap<string, string> | undefined;
}

/** What the seeker has done in this run, undone or not. */
export interface RunHistory {
  /** States, the latest last. */
  readonly visited: readonly string[];
  readonly solved: readonly string[];
  readonly held: readonly string[];
}

export const EMPTY_HISTORY: RunHistory = { visited: [], solved: [], held: [] };

/** A set of States, with the way into them. `P` is one seeker's progress, as plain JSON. */
export interface IGame<P = unknown> extends GameInfo {
  /** Whether seekers may take moves back. */
  readonly undo?: boolean | undefined;
  readonly guide?: Guide<P> | undefined;
  start(dice: Dice): Step<P>;
  stateOf(progress: P): IState<P>;
  /** Validates saved progress, and carries it across edits of the game. */
  restore(saved: unknown, past?: RunHistory): Outcome<P>;
  /** Gives the seeker items, as the reward of a quest. */
  grant?(progress: P, items: readonly string[]): Step<P>;
  /** Help for one search. `watched` are items that something outside the game reads. */
  proof?(watched?: readonly string[]): Proof<P>;
}

export function gameInfoOf({
  id,
  title,
  blurb,
  author,
  language,
  theme,
  pictures,
}: GameInfo): GameInfo {
  return { id, title, blurb, author, language, theme, pictures };
}

export function pictureAddress(game: string, name: string): string {
  return ["/play", ...[game, "pictures", ...name.split("/")].map(encodeURIComponent)].join("/");
}
