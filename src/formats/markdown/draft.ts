import type { Env } from "markdown-it";
import { error, hasError, type Problem, warning } from "../../engine/problem.js";
import { Report } from "../report.js";
import type { Source } from "../source.js";
import { Allowance } from "./allowance.js";
import { ItemRegister } from "./item-register.js";
import { Names } from "./names.js";

const MOST_OF_A_SEVERITY = 200;

/** What is known of a file while it is being read. */
export class Draft {
  readonly source: Source;
  readonly items = new ItemRegister(this);
  /** Each place's id, by its name or by an earlier one. */
  readonly places = new Names();
  readonly pictures = new Map<string, string>();
  /** The games that a course counts. */
  readonly namedGames: { id: string; line: number }[] = [];
  readonly allowance = new Allowance();
  /** Goes with every parse. markdown-it keeps link definitions here, which serve the whole file. */
  readonly env: Env = { allowance: this.allowance };
  readonly #report = new Report(MOST_OF_A_SEVERITY);

  constructor(source: Source) {
    this.source = source;
  }

  error(line: number | null, message: string): undefined {
    this.add(error(line, message));
  }

  warning(line: number, message: string): undefined {
    this.add(warning(line, message));
  }

  add(problem: Problem): void {
    this.#report.add(problem.severity, problem);
  }

  get problems(): Problem[] {
    return this.#report.problems;
  }

  get failed(): boolean {
    return hasError(this.problems);
  }
}
