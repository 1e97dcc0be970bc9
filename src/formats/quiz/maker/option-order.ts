import { type Dice, shuffled } from "../../../engine/dice.js";
import { plainText } from "../../../engine/node.js";
import type { ChoiceQuestion, QuizOption, QuizQuestion } from "../quiz.js";

/* Decides which questions keep the order of their options. The rest are shuffled for each seeker. */

/** "All of the above", "none of these" and "both", in the site's languages. */
const NAMES_THE_OTHERS = new RegExp(
  [
    "^(?:all|none|both|neither|any|either)(?: of)?(?: the)?(?: (?:above|below|these|those|them|previous|preceding|answers?|options?)\\b.*|\\W*)$",
    "^(?:tod[ao]s|ningun[ao]|nenhuma?|amb[ao]s)(?: .*(?:anterior|respuesta|resposta|opci|opç|alternativa|acima|corre|est[ao]s).*|\\W*)$",
    "^(?:toutes|tous|aucune?|les deux)(?: .*(?:réponse|proposition|ci-dessus|précédent).*|\\W*)$",
    "^(?:alles?|keine[rs]?|beides?|nichts)(?: .*(?:oben|obig|genannt|antwort|davon|richtig).*|\\W*)$",
    "ما سبق|ما ذكر|كلاهما|(?:جميع|كل) الإجابات",
  ].join("|"),
  "i",
);

/** "A and B", "both (a) and (c)", "answers 1 and 2". */
const NAMES_BY_LETTER =
  /(?:^|[\s(])[a-fأبج][).]?(?:,? (?:and|or|y|o|et|ou|und|oder|e|&) | ?[,+] ?| و ?)\(?[a-fأبجد][).]?(?:$| (?:only|are|son|sont|sind|são|estão)\b)|\b(?:answers?|options?|respuestas?|réponses?|antworten|respostas?) \(?[a-f1-6]\b/i;

/** Whether each choice keeps its order, with those options moved whose place would give the key away. */
export function settleOptionOrder(questions: readonly QuizQuestion[], dice: Dice): QuizQuestion[] {
  const choices = questions.filter((question) => question.kind === "choice");
  const showsKey =
    hasRightInOnePlace(choices) ||
    hasRightInOnePlace(choices.filter(({ keepsOrder }) => keepsOrder));
  return questions.map((question) => {
    if (question.kind !== "choice") return question;
    const { options } = question;
    const matches = (pattern: RegExp) => (option: QuizOption) =>
      pattern.test(plainText(option.text));
    if (options.some(matches(NAMES_BY_LETTER))) return { ...question, keepsOrder: true };
    const summaries = options.filter(matches(NAMES_THE_OTHERS));
    if (summaries.length === 0)
      return { ...question, keepsOrder: question.keepsOrder && !showsKey };
    const others = options.filter((option) => !summaries.includes(option));
    return {
      ...question,
      keepsOrder: true,
      options: showsKey ? [...shuffled(others, dice), ...summaries] : options,
    };
  });
}

/** With fewer questions than this, a seeker can notice no pattern. */
const MIN_FOR_PATTERN = 3;
const PATTERN_SHARE = 0.75;

function hasRightInOnePlace(questions: readonly ChoiceQuestion[]): boolean {
  const counts = new Map<number, number>();
  for (const { options } of questions) {
    const place = options.findIndex(({ isRight }) => isRight);
    counts.set(place, (counts.get(place) ?? 0) + 1);
  }
  return (
    Math.max(...counts.values()) >= Math.max(MIN_FOR_PATTERN, questions.length * PATTERN_SHARE)
  );
}
