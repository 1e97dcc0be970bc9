import { type Expression, type LambdaSyntax, mistake } from "./expression.js";

const CLAUSE_WORDS = ["each", "making", "where", "when", "via"] as const;

export type ClauseWord = (typeof CLAUSE_WORDS)[number];

export function isClauseWord(word: string): word is ClauseWord {
  return (CLAUSE_WORDS as readonly string[]).includes(word);
}

/** Adds a clause to what stands before it: nothing, a parameter, or the clauses so far. */
export function withClause(
  before: Expression | undefined,
  word: ClauseWord,
  clause: Expression,
  source: string,
): Expression {
  if (before && (word === "each" || word === "when")) {
    return mistake(`“${word}” must be the first word of its lambda.`);
  }
  const subject = word === "each" ? clause : before;
  const lambda = word !== "each" && before?.kind === "lambda" ? before : begin(subject);
  if (!lambda) return mistake("A lambda's parameter must be a temp variable, such as _item.");
  if (word === "each") return { ...lambda, source };
  if (lambda.when) return mistake(`A “when” lambda cannot go on with “${word}”.`);
  if (lambda[word]) return mistake(`A lambda can say “${word}” only once.`);
  if (word !== "making") return { ...lambda, source, [word]: clause };

  const making = tempName(clause);
  return making && making !== lambda.parameter
    ? { ...lambda, source, making }
    : mistake("“making” needs a temp variable of its own, such as _total.");
}

function begin(subject: Expression | undefined): LambdaSyntax | undefined {
  if (!subject) return { kind: "lambda", source: "" };
  const parameter = tempName(subject);
  return parameter ? { kind: "lambda", source: "", parameter } : undefined;
}

function tempName(expression: Expression): string | undefined {
  const variable = expression.kind === "typed" ? expression.operand : expression;
  return variable.kind === "variable" && variable.name.startsWith("_") ? variable.name : undefined;
}
