import type { Comparison, Condition } from "../../games/adventure/condition.js";
import { parseComparison, parseCondition } from "../../games/adventure/condition.js";
import {
  CounterError,
  namesIn,
  parseExpression,
} from "../../games/adventure/counters/expression.js";
import {
  type Counter,
  CounterScope,
  parseAsk,
  parseChange,
  parseCounter,
  parseRoll,
  type Roll,
} from "../../games/adventure/counters/rules.js";
import { escapeValues, parseValue, valuesIn } from "../../games/adventure/counters/values.js";
import type { PlaceOptions } from "../../games/adventure/place-options.js";
import { quote } from "../../text/format.js";
import { foldName } from "../../text/names.js";
import { formatOverLimit, MAX_COUNTERS, MAX_RULES_PER_PLACE } from "../limits.js";
import { readInlineMarkdown } from "./inline.js";
import type { MarkdownFile } from "./markdown-file.js";
import { comparisonKey } from "./setting-keys.js";
import type { SectionSetting, SectionSettings } from "./settings.js";

/* Format 2's counters, rolls, changes and asks, and the values that a place's words show. */

/** What a file has said of counters so far. */
export class CounterReader {
  readonly milestones = new Set<string>();
  readonly #file: MarkdownFile;
  readonly #whole = new CounterScope();
  /** The names that the words being read may use. It is undefined where words show no values. */
  #place: CounterScope | undefined;
  /** The first line of each counter, roll and ask. */
  readonly #declared = new Map<string, number>();
  readonly #asked = new Set<string>();
  /** Names that stand alone in braces. Each may be an ask on a later page. */
  readonly #unknown: { name: string; line: number }[] = [];

  constructor(file: MarkdownFile) {
    this.#file = file;
  }

  get showsValues(): boolean {
    return this.#place !== undefined;
  }

  readCounters(settings: SectionSettings): Counter[] {
    const extra = settings.all("counter")[MAX_COUNTERS];
    if (extra) this.#file.error(extra.line, formatOverLimit("This game", MAX_COUNTERS, "counters"));
    return this.#readEach(settings.all("counter").slice(0, MAX_COUNTERS), (text, line) => {
      const counter = parseCounter(text);
      this.#declare(counter.name, line);
      this.#whole.addCounter(counter);
      return counter;
    });
  }

  /** Reads a place's rolls, changes and ask. Until `leavePlace`, its words may show their values. */
  enterPlace(
    settings: SectionSettings,
  ): Pick<PlaceOptions, "rolls" | "changes" | "draws" | "ask"> & { when: Condition } {
    const file = this.#file;
    if (file.format < 2) return { when: [] };
    const scope = this.#whole.forPlace();
    const [extra] = ["roll", "change", "draw"]
      .flatMap((key) => settings.all(key))
      .slice(MAX_RULES_PER_PLACE);
    if (extra)
      file.error(
        extra.line,
        formatOverLimit("This place", MAX_RULES_PER_PLACE, "rolls, changes and draws"),
      );

    const when = (["requires", "excluded by"] as const).flatMap((key) =>
      this.#readEach(settings.all(comparisonKey(key)), (text) => {
        const clause = [parseComparison(text, key === "excluded by")];
        scope.checkCondition([clause]);
        return clause;
      }),
    );
    const rolls = this.#readRolls(settings.all("roll"), (roll) => scope.addRoll(roll));
    const changes = this.#readEach(settings.all("change"), (text, line) => {
      const change = parseChange(text, (item) => file.items.note(item, line, "tested"));
      scope.checkChange(change);
      return change;
    });
    // Draws come last, so that no roll or change can use one.
    const draws = this.#readRolls(settings.all("draw"), (draw) => scope.addDraw(draw));
    this.#place = scope;
    const [ask] = this.#readEach(settings.all("ask"), (text, line) => {
      const read = parseAsk(text, (prompt) => readInlineMarkdown(prompt, line, file));
      if (!this.#asked.has(read.name) && this.#declared.has(read.name)) {
        throw new CounterError(
          `${quote(read.name)} is already the name of a counter or a roll. Choose another.`,
        );
      }
      this.#declare(read.name, line);
      this.#asked.add(read.name);
      return read;
    });
    return { when, rolls, changes, draws, ask };
  }

  leavePlace(): void {
    this.#place = undefined;
  }

  /** Reads what follows `{if`. Gives nothing if it has an error. */
  readCondition(text: string, line: number): Condition | undefined {
    const file = this.#file;
    return this.#try(line, () => {
      const itemOf = (item: string) => file.items.note(item, line, "tested");
      const condition = parseCondition(text, { compares: file.format >= 2, itemOf });
      (this.#place ?? this.#whole).checkCondition(condition);
      return condition;
    });
  }

  /** A quest's `have gold >= 100`, in the spelling that its event will have. */
  readMilestone(text: string, line: number): (Comparison & { text: string }) | undefined {
    return this.#try(line, () => {
      const comparison = parseComparison(text);
      this.#whole.checkCondition([[comparison]]);
      const spelling = foldName(comparison.written.join(` ${comparison.sign} `));
      this.milestones.add(spelling);
      return { ...comparison, text: spelling };
    });
  }

  /** What stood in braces, as the game will keep it: a value, or else plain words. */
  readValue(inside: string, line: number): string {
    const expression = parseValue(inside);
    if (!expression) {
      const hasName = inside
        .split(/[^\p{L}\p{M}\p{N}_]+/u)
        .some((word) => this.#place?.has(foldName(word)));
      if (hasName && !/^\s*if\b/i.test(inside)) {
        this.#file.warning(
          line,
          `${quote(`{${inside}}`)} cannot be worked out, so it is shown as it is. If it is text, put a backslash before it.`,
        );
      }
      return escapeValues(`{${inside}}`);
    }
    if (expression.kind === "name" && !this.#place?.has(expression.name))
      this.#unknown.push({ name: expression.name, line });
    else this.#try(line, () => this.#place?.checkValue(expression));
    return `{${inside}}`;
  }

  /** Checks what stands in a formula's `\value{…}`, which must be a number. */
  checkValueInTex(inside: string, line: number): void {
    if (!this.#place)
      this.#file.warning(line, "A value is not worked out here. Move it to a page's text.");
    this.#try(line, () => this.#place?.checkValue(parseExpression(inside)));
  }

  /** Warns of a value in words that are the same for every seeker. */
  warnAboutValueIn(text: string, line: number): void {
    if (this.showsValues || this.#declared.size === 0) return;
    if (!valuesIn(text).some((value) => namesIn(value).some((name) => this.#declared.has(name))))
      return;
    this.#file.warning(
      line,
      "A value is not worked out here, so seekers will see its braces. Move it to the page's text.",
    );
  }

  /** The checks that only the whole file can settle. */
  finish(): void {
    for (const { name, line } of this.#unknown.filter(({ name }) => !this.#asked.has(name))) {
      const fix = "Declare it, or put a backslash before a brace that is text.";
      this.#file.error(
        line,
        `There is no counter, ask, draw or roll of this place called ${quote(name)}. ${fix}`,
      );
    }
    for (const [name, line] of this.#declared) {
      const used = this.#file.items.lineUsing(name);
      if (used === undefined) continue;
      const fix = `To test a number, compare it: ${name} > 0. Otherwise rename one of them.`;
      this.#file.error(
        used,
        `${quote(name)} is an item here, but is declared on line ${line}. ${fix}`,
      );
    }
  }

  #readRolls(settings: readonly SectionSetting[], add: (roll: Roll) => void): Roll[] {
    return this.#readEach(settings, (text, line) => {
      const roll = parseRoll(text);
      this.#declare(roll.name, line);
      add(roll);
      if (!this.#asked.has(roll.name)) return roll;
      throw new CounterError(`${quote(roll.label)} is already the name of an ask. Choose another.`);
    });
  }

  #declare(name: string, line: number): void {
    if (!this.#declared.has(name)) this.#declared.set(name, line);
  }

  #readEach<T>(settings: readonly SectionSetting[], read: (text: string, line: number) => T): T[] {
    return settings
      .map(({ value, line }) => this.#try(line, () => read(value, line)))
      .filter((one) => one !== undefined);
  }

  #try<T>(line: number, read: () => T): T | undefined {
    try {
      return read();
    } catch (error) {
      if (!(error instanceof CounterError)) throw error;
      return this.#file.error(line, error.message);
    }
  }
}
