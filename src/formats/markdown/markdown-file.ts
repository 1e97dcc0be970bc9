import type { Env } from "markdown-it";
import { error, hasError, type Problem, warning } from "../../engine/problem.js";
import { quote } from "../../text/format.js";
import { nameKey } from "../../text/names.js";
import { ProblemReport } from "../problem-report.js";
import type { GameSource } from "../source.js";
import { CounterReader } from "./counter-settings.js";
import { TokenBudget } from "./parser.js";

const MAX_PROBLEMS_PER_SEVERITY = 200;

/** What is known of a file while it is being read. */
export class MarkdownFile {
  readonly source: GameSource;
  /** What its `format:` line says. */
  format = 1;
  /** Whether its title asks for options to be shuffled. */
  shuffle = false;
  readonly items = new ItemRegistry(this);
  readonly counters = new CounterReader(this);
  /** Each place's id, by its name or by an earlier one. */
  readonly places = new NameMap();
  readonly pictures = new Map<string, string>();
  /** The games that a course counts. */
  readonly namedGames: { id: string; line: number }[] = [];
  readonly budget = new TokenBudget();
  /** Goes with every parse. markdown-it keeps link definitions here, which serve the whole file. */
  readonly env: Env = { budget: this.budget };
  readonly #report = new ProblemReport(MAX_PROBLEMS_PER_SEVERITY);

  constructor(source: GameSource) {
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

export type ItemUse = "given" | "tested" | "named";

/** Every item that a file names, under the spelling that it first used. */
class ItemRegistry {
  readonly spellings = new NameMap();
  /** The first line that tests each item. */
  readonly tested = new Map<string, number>();
  /** The first line that gives each item. */
  readonly #given = new Map<string, number>();
  readonly #file: MarkdownFile;

  constructor(file: MarkdownFile) {
    this.#file = file;
  }

  note(written: string, line: number, use: ItemUse): string {
    this.#file.budget.spend();
    const name = written.trim().replace(/\s+/g, " ").normalize();
    if (/[<>=]| x\d+$/i.test(name)) {
      const rule = 'may not hold <, > or =, or end like " x3". Those are kept for counters.';
      const advice =
        this.#file.format < 2 ? ' To use counters, add "format: 2" under the title.' : "";
      this.#file.error(line, `The item ${quote(name)} needs another name: a name ${rule}${advice}`);
    } else if (/\p{L},\p{L}|[;:，、]/u.test(name)) {
      const fix = "Put a comma and a space between items, and each setting on its own line.";
      this.#file.warning(line, `${quote(name)} is read as one item. ${fix}`);
    }
    const item = this.spellings.claim(name, name);
    if (use === "given" && !this.#given.has(item)) this.#given.set(item, line);
    if (use === "tested" && !this.tested.has(item)) this.tested.set(item, line);
    return item;
  }

  /** The first line that gives or tests an item of this name. */
  lineUsing(name: string): number | undefined {
    const item = this.spellings.get(name) ?? "";
    return this.tested.get(item) ?? this.#given.get(item);
  }

  /** "salt and pepper" may well be one item, so only the whole file can tell. */
  warnAboutJoinedNames(): void {
    for (const [item, line] of this.tested) {
      if (this.#given.has(item) || !/^not | (and|or) /i.test(item)) continue;
      const fix = 'For "and", write a comma. "or" and "not" work only in a condition.';
      this.#file.warning(line, `${quote(item)} is read as one item, which nothing gives. ${fix}`);
    }
  }
}

/** A lookup by any way of writing a name. */
export class NameMap<T = string> {
  /** By `nameKey`. */
  readonly byKey = new Map<string, T>();

  get(name: string): T | undefined {
    return this.byKey.get(nameKey(name));
  }

  /** The first value given for a name is kept, and is what this gives back. */
  claim(name: string, value: T): T {
    const key = nameKey(name);
    const first = this.byKey.get(key) ?? value;
    this.byKey.set(key, first);
    return first;
  }
}
