import type { Lesson } from "../../engine/guide.js";
import type { Translatable } from "../../text/language.js";
import type { ConditionalText } from "./condition.js";
import type { Ask, CounterChange, Roll } from "./counters/rules.js";
import type { ItemRules } from "./items.js";
import type { Question } from "./question/question.js";

/** All that is said of a cell or a page, parsed. A program gives `PlaceSettings` instead. */
export interface PlaceOptions extends Translatable {
  readonly title?: string;
  /** Plain text with a blank line between paragraphs, or nodes. */
  readonly text?: string | readonly ConditionalText[];
  readonly lessons?: readonly Lesson[];
  readonly rules?: ItemRules;
  readonly question?: Question;
  /** @internal Makes the question again, once the language of its game is known. */
  readonly questionIn?: (language: string) => Question;
  readonly rolls?: readonly Roll[];
  readonly changes?: readonly CounterChange[];
  /** Numbers for this place's words and answers. */
  readonly draws?: readonly Roll[];
  readonly ask?: Ask;
  /** @internal The ids that the place used to have. */
  readonly formerIds?: readonly string[];
  /** Set this if a rule or a condition tells the first visit from later ones. */
  readonly countsVisits?: boolean;
  /** Where the place is written in its game's file. */
  readonly line?: number;
  /** Set this if the author wrote nothing about the place, and its title and text are defaults. */
  readonly plain?: boolean;
}
