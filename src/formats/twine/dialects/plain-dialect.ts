import type { Body } from "../../../games/twine/markup/piece.js";
import type { PassageText, Role } from "../../../games/twine/story-text.js";
import type { Allowance } from "../../markdown/allowance.js";

/** A story format of which the links and the markup are played, and none of the code. */
export interface PlainDialect {
  readonly name: string;
  /** The code in a passage's text, in the order written. */
  codeIn(text: string): Iterable<CodeUse>;
  /** Reads a passage that has no code. */
  read(passage: PassageText, allowance: Allowance): Body;
  rolesOf(passage: PassageText): Role[];
  /** Whether the format has a use of its own for this passage, such as a sidebar, and we have none. */
  isSpecial(passage: PassageText): boolean;
}

export interface CodeUse {
  /** Such as "the macro <<set>>". */
  readonly what: string;
  readonly offset: number;
}
