import type { Lesson } from "../../engine/guide.js";
import type { Translatable } from "../../text/language.js";
import type { ConditionalText } from "./condition.js";
import type { Ask, CounterChange, Roll } from "./counters/rules.js";
import type { ItemRules } from "./items.js";
import type { Question } from "./question/question.js";

/** What an author can say of a cell or a page. */
export interface PlaceOptions extends Translatable {
  readonly title?: string;
  /** Plain text with a blank line between paragraphs, or nodes. */
  readonly text?: string | readonly ConditionalText[];
  readonly lessons?: readonly Lesson[];
  readonly rules?: ItemRules;
  readonly question?: Question;
  /** A condition on entering, such as "gold >= 6". */
  readonly when?: string;
  /** Each as in a game's file, such as "me = 2d6 + skill". */
  readonly rolls?: readonly (string | Roll)[];
  /** Each as in a game's file, such as "{if me > foe} wounds + 1". */
  readonly changes?: readonly (string | CounterChange)[];
  /** Numbers for this place's words and answers, each as in a game's file, such as "a = 2..12". */
  readonly draws?: readonly (string | Roll)[];
  /** As in a game's file, such as "hero | What is your name?". */
  readonly ask?: string | Ask;
  /** Set this if a rule or a condition tells the first visit from later ones. */
  readonly countsVisits?: boolean;
  /** Where the place is written in its game's file. */
  readonly line?: number;
  /** Set this if the author wrote nothing about the place, and its title and text are defaults. */
  readonly plain?: boolean;
}
