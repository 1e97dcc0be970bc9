import type { Condition } from "../adventure/condition.js";

export interface ChoiceOptions {
  /** The choice is on offer only while this holds. */
  readonly when?: Condition;
  /** Where the choice is written in its game's file. */
  readonly line?: number;
}

/** A way from one page to another. */
export class Choice {
  readonly when: Condition;
  readonly line: number | undefined;
  readonly #destinationId: string;
  readonly #text: string;

  constructor(destinationId: string, text: string, options: ChoiceOptions = {}) {
    this.#destinationId = destinationId;
    this.#text = text;
    this.when = options.when ?? [];
    this.line = options.line;
  }

  getText(): string {
    return this.#text;
  }

  getDestinationId(): string {
    return this.#destinationId;
  }
}
