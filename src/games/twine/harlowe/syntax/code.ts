import type { Hook } from "../../markup/piece.js";
import { CODE_TOO_DEEP } from "./depth.js";
import { type Expression, IT, isVariableName, literal, looseName, mistake } from "./expression.js";
import { type ClauseWord, isClauseWord, withClause } from "./lambda.js";
import { linkCall } from "./link.js";
import { readString, readWord } from "./literals.js";
import { missingComma, missingValue, unknownWord } from "./mistakes.js";
import { INFIXES, LEVEL, PREFIXES, spellingOf } from "./operators.js";
import { isSpace } from "./scan.js";
import type { Token } from "./token.js";

/** What code needs from the prose around it. */
export interface Surroundings {
  readonly text: string;
  hookOf(token: Token, room: number): Hook;
}

/** Reads tokens as one expression, nested no more than `room` deep. */
export function expressionOf(
  tokens: readonly Token[],
  around: Surroundings,
  room: number,
): Expression {
  const code = tokens.filter((token) => !isSpace(token));
  if (code.length === 0) return mistake("There is nothing between these brackets.");
  return new Reader(code, around).read(room);
}

/** Climbs the levels of precedence. The first mistake ends the reading, and stands for the whole. */
class Reader {
  readonly #tokens: readonly Token[];
  readonly #around: Surroundings;
  #index = 0;
  #mistake: Expression | undefined;

  constructor(tokens: readonly Token[], around: Surroundings) {
    this.#tokens = tokens;
    this.#around = around;
  }

  read(room: number): Expression {
    const expression = this.#expression(LEVEL.assignment, room);
    const extra = this.#next();
    if (extra?.kind === "comma")
      return mistake("Only a macro takes a list. For an array, write (a: 1, 2).");
    if (extra && extra.kind !== "operator") this.#check(termOf(extra, this.#around, room));
    return this.#mistake ?? (extra ? missingComma(extra) : expression);
  }

  #next(): Token | undefined {
    return this.#mistake ? undefined : this.#tokens[this.#index];
  }

  #check(expression: Expression): Expression {
    if (expression.kind === "mistake") this.#mistake ??= expression;
    return expression;
  }

  /** Reads on while the operators hold at least as tightly as `level`. */
  #expression(level: number, room: number): Expression {
    if (room <= 0) return this.#check(CODE_TOO_DEEP);
    const start = this.#next()?.start;
    let left = this.#check(this.#operand(level, room));
    for (;;) {
      const spelling = spellingOf(this.#next());
      const infix = INFIXES.get(spelling);
      if (infix && infix.level >= level) {
        this.#index++;
        // Only `of` groups from the right, as in `1st of last of $rows`.
        const right = this.#expression(infix.level + (spelling === "of" ? 0 : 1), room - 1);
        left = this.#check(infix.join(left, right));
      } else if (isClauseWord(spelling) && LEVEL.lambda >= level) {
        left = this.#check(this.#clause(left, spelling, start, room));
      } else {
        return left;
      }
    }
  }

  #operand(level: number, room: number): Expression {
    const token = this.#next();
    if (token && token.kind !== "operator") {
      this.#index++;
      return termOf(token, this.#around, room);
    }
    const spelling = spellingOf(token);
    const [prefix, infix] = [PREFIXES.get(spelling), INFIXES.get(spelling)];
    if (prefix) {
      this.#index++;
      return prefix.apply(this.#expression(prefix.level, room - 1));
    }
    if (infix?.compares && infix.level >= level) return IT;
    if (isClauseWord(spelling) && LEVEL.lambda >= level) {
      return this.#clause(undefined, spelling, token?.start, room);
    }
    return missingValue(this.#tokens[this.#index - 1], token);
  }

  #clause(
    before: Expression | undefined,
    word: ClauseWord,
    start: number | undefined,
    room: number,
  ) {
    this.#index++;
    const clause = this.#expression(LEVEL.lambda + 1, room - 1);
    const source = this.#around.text.slice(start, this.#tokens[this.#index - 1]?.end);
    return withClause(before, word, clause, source);
  }
}

function termOf(token: Token, around: Surroundings, room: number): Expression {
  switch (token.kind) {
    case "variable":
      return { kind: "variable", name: token.text };
    case "property":
      return literal(token.text);
    case "string":
      return readString(token.text);
    case "word":
      return readWord(token.text);
    case "link":
      return linkCall(token.text);
    case "hook":
      return { kind: "hook", hook: around.hookOf(token, room - 1) };
    case "brackets":
      if (token.text !== "(") return callOf(token, around, room);
      return { kind: "group", operand: expressionOf(token.children, around, room - 1) };
    default:
      return unknownWord(token.text);
  }
}

function callOf({ text, children }: Token, around: Surroundings, room: number): Expression {
  const written = text.slice(1, -1);
  const lists: Token[][] = [[]];
  for (const token of children) {
    if (token.kind === "comma") lists.push([]);
    else if (!isSpace(token)) lists.at(-1)?.push(token);
  }
  const args = lists.flatMap((list) =>
    list.length > 0 ? expressionOf(list, around, room - 1) : [],
  );
  return {
    kind: "call",
    name: isVariableName(written) ? written : looseName(written),
    written,
    args,
  };
}
