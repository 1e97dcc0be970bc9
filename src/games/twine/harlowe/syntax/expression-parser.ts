import type { HookPiece } from "../../markup/piece.js";
import type { CallExpression, Expression, LambdaExpression } from "./ast.js";
import { IT_KEYWORD, isVariableName, literalNode, mistakeNode, normaliseName } from "./ast.js";
import { type HarloweToken, isSpaceToken } from "./lexer.js";
import { parseStringToken, parseWordToken } from "./literals.js";
import {
  EXPRESSION_TOO_DEEP,
  missingCommaMistake,
  missingValueMistake,
  unknownWordMistake,
} from "./mistakes.js";
import { canonicalOperator, INFIX_OPERATORS, PRECEDENCE, PREFIX_OPERATORS } from "./operators.js";

/** What code needs from the prose around it. */
export interface ExpressionContext {
  readonly text: string;
  hookOf(token: HarloweToken, room: number): HookPiece;
}

/** Reads tokens as one expression, nested no more than `room` deep. */
export function parseExpressionTokens(
  tokens: readonly HarloweToken[],
  context: ExpressionContext,
  room: number,
): Expression {
  const code = tokens.filter((token) => !isSpaceToken(token));
  if (code.length === 0) return mistakeNode("There is nothing between these brackets.");
  return new ExpressionParser(code, context).read(room);
}

/** Climbs the levels of precedence. The first mistake ends the reading, and stands for the whole. */
class ExpressionParser {
  readonly #tokens: readonly HarloweToken[];
  readonly #context: ExpressionContext;
  #index = 0;
  #mistake: Expression | undefined;

  constructor(tokens: readonly HarloweToken[], context: ExpressionContext) {
    this.#tokens = tokens;
    this.#context = context;
  }

  read(room: number): Expression {
    const expression = this.#expression(PRECEDENCE.assignment, room);
    const extra = this.#next();
    if (extra?.kind === "comma")
      return mistakeNode("Only a macro takes a list. For an array, write (a: 1, 2).");
    if (extra && extra.kind !== "operator") this.#check(parseTerm(extra, this.#context, room));
    return this.#mistake ?? (extra ? missingCommaMistake(extra) : expression);
  }

  #next(): HarloweToken | undefined {
    return this.#mistake ? undefined : this.#tokens[this.#index];
  }

  #check(expression: Expression): Expression {
    if (expression.kind === "mistake") this.#mistake ??= expression;
    return expression;
  }

  /** Reads on while the operators hold at least as tightly as `level`. */
  #expression(level: number, room: number): Expression {
    if (room <= 0) return this.#check(EXPRESSION_TOO_DEEP);
    const start = this.#next()?.start;
    let left = this.#check(this.#operand(level, room));
    for (;;) {
      const spelling = canonicalOperator(this.#next());
      const infix = INFIX_OPERATORS.get(spelling);
      if (infix && infix.precedence >= level) {
        this.#index++;
        // Only `of` groups from the right, as in `1st of last of $rows`.
        const right = this.#expression(infix.precedence + (spelling === "of" ? 0 : 1), room - 1);
        left = this.#check(infix.toNode(left, right));
      } else if (isClauseWord(spelling) && PRECEDENCE.lambda >= level) {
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
      return parseTerm(token, this.#context, room);
    }
    const spelling = canonicalOperator(token);
    const [prefix, infix] = [PREFIX_OPERATORS.get(spelling), INFIX_OPERATORS.get(spelling)];
    if (prefix) {
      this.#index++;
      return prefix.toNode(this.#expression(prefix.precedence, room - 1));
    }
    if (infix?.isComparison && infix.precedence >= level) return IT_KEYWORD;
    if (isClauseWord(spelling) && PRECEDENCE.lambda >= level) {
      return this.#clause(undefined, spelling, token?.start, room);
    }
    return missingValueMistake(this.#tokens[this.#index - 1], token);
  }

  #clause(
    before: Expression | undefined,
    word: ClauseWord,
    start: number | undefined,
    room: number,
  ) {
    this.#index++;
    const clause = this.#expression(PRECEDENCE.lambda + 1, room - 1);
    const source = this.#context.text.slice(start, this.#tokens[this.#index - 1]?.end);
    return addLambdaClause(before, word, clause, source);
  }
}

function parseTerm(token: HarloweToken, context: ExpressionContext, room: number): Expression {
  switch (token.kind) {
    case "variable":
      return { kind: "variable", name: token.text };
    case "property":
      return literalNode(token.text);
    case "string":
      return parseStringToken(token.text);
    case "word":
      return parseWordToken(token.text);
    case "link":
      return parseLink(token.text);
    case "hook":
      return { kind: "hook", hook: context.hookOf(token, room - 1) };
    case "brackets":
      if (token.text !== "(") return parseCall(token, context, room);
      return { kind: "group", operand: parseExpressionTokens(token.children, context, room - 1) };
    default:
      return unknownWordMistake(token.text);
  }
}

function parseCall(
  { text, children }: HarloweToken,
  context: ExpressionContext,
  room: number,
): Expression {
  const written = text.slice(1, -1);
  const lists: HarloweToken[][] = [[]];
  for (const token of children) {
    if (token.kind === "comma") lists.push([]);
    else if (!isSpaceToken(token)) lists.at(-1)?.push(token);
  }
  const args = lists.flatMap((list) =>
    list.length > 0 ? parseExpressionTokens(list, context, room - 1) : [],
  );
  return {
    kind: "call",
    name: isVariableName(written) ? written : normaliseName(written),
    written,
    args,
  };
}

const CLAUSE_WORDS = ["each", "making", "where", "when", "via"] as const;

type ClauseWord = (typeof CLAUSE_WORDS)[number];

function isClauseWord(word: string): word is ClauseWord {
  return (CLAUSE_WORDS as readonly string[]).includes(word);
}

/** Adds a clause to what stands before it: nothing, a parameter, or the clauses so far. */
function addLambdaClause(
  before: Expression | undefined,
  word: ClauseWord,
  clause: Expression,
  source: string,
): Expression {
  if (before && (word === "each" || word === "when")) {
    return mistakeNode(`“${word}” must be the first word of its lambda.`);
  }
  const subject = word === "each" ? clause : before;
  const lambda = word !== "each" && before?.kind === "lambda" ? before : emptyLambda(subject);
  if (!lambda) return mistakeNode("A lambda's parameter must be a temp variable, such as _item.");
  if (word === "each") return { ...lambda, source };
  if (lambda.when) return mistakeNode(`A “when” lambda cannot go on with “${word}”.`);
  if (lambda[word]) return mistakeNode(`A lambda can say “${word}” only once.`);
  if (word !== "making") return { ...lambda, source, [word]: clause };

  const making = tempVariableName(clause);
  return making && making !== lambda.parameter
    ? { ...lambda, source, making }
    : mistakeNode("“making” needs a temp variable of its own, such as _total.");
}

function emptyLambda(subject: Expression | undefined): LambdaExpression | undefined {
  if (!subject) return { kind: "lambda", source: "" };
  const parameter = tempVariableName(subject);
  return parameter ? { kind: "lambda", source: "", parameter } : undefined;
}

function tempVariableName(expression: Expression): string | undefined {
  const variable = expression.kind === "typed" ? expression.operand : expression;
  return variable.kind === "variable" && variable.name.startsWith("_") ? variable.name : undefined;
}

/** The macro that a link such as `[[label->passage]]` is short for. */
function parseLink(link: string): CallExpression {
  const args = splitLink(link.slice(2, -2)).map(literalNode);
  return { kind: "call", name: "linkgoto", written: "link-goto", args };
}

function splitLink(inside: string): [string, string] {
  if (inside.includes("]")) return [inside, inside];
  const [arrow, bar] = [inside.lastIndexOf("->"), inside.lastIndexOf("|")];
  if (arrow > bar) return [inside.slice(0, arrow), inside.slice(arrow + 2)];
  if (bar >= 0) return [inside.slice(0, bar), inside.slice(bar + 1)];
  const back = inside.indexOf("<-");
  return back < 0 ? [inside, inside] : [inside.slice(back + 2), inside.slice(0, back)];
}
