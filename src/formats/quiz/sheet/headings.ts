import { foldName } from "../../../text/names.js";
import type { ColumnRole } from "../quiz.js";
import { countFilled, isAsking, isNumber, type Row } from "./table.js";

/* The words that head a sheet's columns: in the site's languages, and in a few others. */

/** Lower case, with no accents or punctuation: "Réponse_1" and "reponse1" are both "reponse 1". */
export function foldWords(text: string): string {
  return foldName(text.slice(0, 200).replace(/(\p{Ll})(\p{Lu})/gu, "$1 $2"))
    .normalize("NFD")
    .replace(/\p{M}/gu, "")
    .replace(/(\p{L})(\d)/gu, "$1 $2")
    .replace(/[^\p{L}\p{N}#]+/gu, " ")
    .trim();
}

const anyOf = (words: string) => `(?:${words.split(", ").map(foldWords).join("|")})`;

const QUESTION = anyOf(
  "question, questions, q, ques, prompt, stem, statement, problem, term, front, word, clue, pregunta, preguntas, enunciado, término, énoncé, intitulé, terme, frage, fragen, fragetext, aufgabe, begriff, pergunta, perguntas, questão, termo, السؤال, سؤال, الأسئلة, domanda, vraag, pytanie, soal, pertanyaan, soru, вопрос, 问题, 题目, 問題",
);
const ANSWER = anyOf(
  "answer, answers, ans, response, respuesta, respuestas, réponse, réponses, antwort, antworten, resposta, respostas, الإجابة, إجابة, الجواب, risposta, antwoord, odpowiedź, jawaban, cevap, ответ, 答案",
);
const OPTION = anyOf(
  "option, options, opt, choice, choices, alternative, alternatives, alt, opción, opciones, alternativa, alternativas, choix, proposition, auswahl, antwortmöglichkeit, opção, opções, الخيار, خيار, الاختيار, اختيار, opzione, optie, pilihan, opsi, вариант, 选项",
);
const CORRECT = anyOf(
  "correct, right, good, true, correcta, correcto, correctas, correcte, correctes, bonne, bonnes, juste, richtig, richtige, korrekt, korrekte, correta, correto, corretas, certa, الصحيحة, الصحيح, corretta, esatta, juiste, poprawna, benar, doğru, правильный",
);
const WRONG = anyOf(
  "wrong, incorrect, false, bad, fake, distractor, distractors, distracter, incorrecta, incorrectas, falsa, errónea, mauvaise, mauvaises, fausse, incorrecte, distracteur, falsch, falsche, distraktor, incorreta, errada, distrator, الخاطئة, خاطئة, خطأ, errata, sbagliata, salah",
);
const KEY = anyOf(
  "key, answer key, solution, definition, back, translation, meaning, solución, clave, definición, traducción, corrigé, traduction, lösung, übersetzung, gabarito, solução, definição, tradução, الحل, kunci, kunci jawaban, 正确答案",
);
const EXPLANATION = anyOf(
  "explanation, explanations, explain, feedback, rationale, reason, why, explicación, retroalimentación, justificación, explication, erklärung, erläuterung, begründung, explicação, justificativa, الشرح, التفسير, spiegazione, pembahasan, 解析",
);
const HINT = anyOf("hint, hints, tip, pista, indice, astuce, hinweis, tipp, dica, تلميح, التلميح");
const POINTS = anyOf(
  "points, point, marks, mark, score, puntos, puntaje, puntuación, barème, punkte, pontos, pontuação, النقاط, الدرجة",
);
const PICTURE = anyOf("picture, image, img, photo, imagen, bild, imagem, الصورة, صورة");
const TYPE = anyOf("type, kind, tipo, typ, fragetyp, نوع, النوع");
const TEXT = anyOf("text, title, texto, texte, نص");
const OF = "(?: (?:de|da|do|of|la|der|the))*";
const LABEL = "(?:\\d\\d?|[a-j]|one|two|three|four|[ابجد])";
const NUMBER = "(?:index|idx|number|no|letter|id|text|key)";

/** The first pattern that fits a whole heading gives its role. */
const PATTERNS = (
  [
    ["question", `(?:(?:${TEXT}${OF}|quiz) )?${QUESTION}(?: ?${TEXT})?`],
    ["wrong", `(?:(?:${ANSWER}|${OPTION}) )?${WRONG}(?: ?${ANSWER}| ${OPTION})?(?: ${LABEL})?`],
    ["correct", `(?:${ANSWER} ${CORRECT}|${CORRECT}(?: ${ANSWER})?) ${LABEL}`],
    [
      "answer",
      `(?:(?:${ANSWER}|${OPTION}) )?${CORRECT}(?: ?${ANSWER}| ?${OPTION})?(?: ${NUMBER})?`,
    ],
    [
      "option",
      `(?:(?:${ANSWER} )?${OPTION}|${ANSWER}|[aorc](?= \\d)) ?${LABEL}(?: ${TEXT})?|${LABEL}(?: ${OPTION})?`,
    ],
    ["option", `(?:${ANSWER} |possible )?${OPTION}`],
    ["answer", `(?:${QUESTION} )?(?:${ANSWER}|${KEY})(?: ${NUMBER})?`],
    ["answer", `correct (?!${EXPLANATION})\\p{L}+`],
    ["explanation", `(?:${ANSWER} |general )?${EXPLANATION}`],
    ["hint", `${HINT}(?: ${LABEL})?`],
    ["points", POINTS],
    ["picture", `(?:${QUESTION} |url${OF} )?${PICTURE}(?: ?(?:link|url|file|path))?`],
    ["type", `(?:${QUESTION} ?)?${TYPE}(?:${OF} ${QUESTION})?|typing answer`],
    ["tolerance", anyOf("tolerance, within, tolerancia, toleranz")],
    [
      "skip",
      `(?:${QUESTION} ?)?(?:#|${NUMBER}|nr|n)|time.*|${anyOf("category, topic, subject, difficulty, level, tags, chapter, source")}`,
    ],
  ] as const
).map(([role, pattern]) => [role, new RegExp(`^(?:${pattern})$`, "u")] as const);

/** A template adds advice, as in "Answer 1 - max 75 characters" and "Answer 3 (Optional)". */
export function roleOfHeading(heading: string): ColumnRole | undefined {
  const whole = heading.slice(0, 200).replace(/\([se]\)/gi, "");
  const [start = ""] = whole.split(/(?<=.)(?:[(\n]| [-–] )/, 1);
  const fit = (words: string) => PATTERNS.find(([, pattern]) => pattern.test(words))?.[0];
  return (
    fit(foldWords(whole)) ?? fit(foldWords(whole.replace(/\(.*/s, ""))) ?? fit(foldWords(start))
  );
}

/** Templates have a title and instructions above their headings. */
const HEADINGS_WITHIN_ROWS = 30;

/** The row that names at least two of the question, the options and the answer, if one does. */
export function findHeadings(rows: readonly Row[]): Row | undefined {
  return rows.slice(0, HEADINGS_WITHIN_ROWS).find((row, index) => {
    const headed = (...roles: ColumnRole[]) =>
      row.cells.filter((cell) => roles.includes(roleOfHeading(cell) ?? "skip"));
    // Below a row as wide as itself, "word, meaning" is one more row of a vocabulary list.
    const isTop = rows.slice(0, index).every((above) => countFilled(above) < countFilled(row));
    const options = headed("option", "wrong").filter((cell) => /\p{L}/u.test(cell));
    if (!isTop && options.length < 2) return false;
    const answers = headed("answer", "correct");
    const question = row.cells.findIndex((cell) => roleOfHeading(cell) === "question");
    // After "Which is the symbol for charge?", the cells "Q" and "A" are an option and a key.
    const isQuestion = (cell: string) => isAsking(cell) && !roleOfHeading(cell);
    if (question >= 0) {
      return answers.length + options.length > 0 && !row.cells.slice(0, question).some(isQuestion);
    }
    // "True" and "B" could head columns, but they are also what a question's row holds.
    const isWorded = (cell: string) => cell.length > 1 && parseTruth(cell) === undefined;
    const hasKey = row.cells.filter((cell) => /^[a-j1-9]$/i.test(cell)).length === 1;
    return answers.some(isWorded) && options.some(isWorded) && !hasKey && !row.cells.some(isAsking);
  });
}

/** The role of each column. It is missing where a heading is not known. */
export function rolesOfHeadings(headings: readonly string[]): (ColumnRole | undefined)[] {
  const roles = headings.map(roleOfHeading);
  const keys = [...roles.keys()].filter((column) => roles[column] === "answer");
  const isMarked = (column: number) =>
    new RegExp(`(?:^| )(?:${CORRECT}|${KEY})`, "u").test(foldWords(headings[column] ?? ""));
  const key = keys.find(isMarked) ?? keys[0];
  const hasOptions = roles.includes("option");
  // In "Correct, Correct", each column holds a right answer.
  const isOneRun = keys
    .slice(1)
    .every(
      (column, index) => keys[index] === column - 1 && headings[column - 1] === headings[column],
    );
  return roles.map((role, column) => {
    if (role === "answer" && column !== key) {
      if (isOneRun) return role;
      // In "Answer, Answer, Correct" and in "Answers, Correct", all but the last are options.
      const areSeveral = keys.length > 2 || /s$|en$/i.test(headings[column] ?? "");
      return areSeveral && !hasOptions && keys.some(isMarked) ? "option" : "skip";
    }
    return role === "question" && roles.indexOf(role) < column ? undefined : role;
  });
}

/** Stands for an option that the headings leave out. No row has a cell there. */
const NO_COLUMN = -1;

/**
 * The columns of the options, first option first. "Option B" is the second wherever it stands, and
 * also where no column is "Option A": otherwise each key would name the option after its own.
 */
export function orderOptions(roles: readonly ColumnRole[], headings: readonly string[]): number[] {
  const columns = [...roles.keys()].filter((column) => roles[column] === "option");
  const labelOf = (column: number) =>
    /(?:^| )(\d\d?|[a-j])(?: |$)/.exec(foldWords(headings[column] ?? ""))?.[1] ?? "";
  if (!columns.every(labelOf)) return columns;
  const rankOf = (column: number) => Number.parseInt(labelOf(column), 36);
  columns.sort((a, b) => rankOf(a) - rankOf(b));

  const places = columns.map((column) => placeOfLabel(labelOf(column)));
  const isHeadedAsOption = (column: number) =>
    roleOfHeading(headings[column] ?? "") === "option" && !isNumber(headings[column] ?? "");
  const risesFromFirst = places.every((place, index) => place > (places[index - 1] ?? -1));
  if (!risesFromFirst || !columns.every(isHeadedAsOption)) return columns;
  return Array.from(
    { length: (places.at(-1) ?? -1) + 1 },
    (_, place) => columns[places.indexOf(place)] ?? NO_COLUMN,
  );
}

/** Both "a" and "1" are place 0. */
function placeOfLabel(label: string): number {
  return isNumber(label) ? Number(label) - 1 : "abcdefghij".indexOf(label);
}

/** Kahoot and Blooket number the options from 1, and take any one of the right ones. */
export function isGameTemplate(headings: readonly string[]): boolean {
  return [/^correct answer\(s\)/i, /^time limit/i].every((pattern) =>
    headings.some((heading) => pattern.test(heading)),
  );
}

const TRUE_WORDS = new RegExp(
  `^${anyOf("true, verdadero, cierto, vrai, wahr, richtig, verdadeiro, صحيح, صح, vero, t, v")}$`,
  "u",
);
const FALSE_WORDS = new RegExp(`^${anyOf("false, falso, faux, falsch, خطأ, خاطئ, f")}$`, "u");

export function parseTruth(cell: string): boolean | undefined {
  if (cell.length > 12 || /[^\p{L}\p{M}.]/u.test(cell)) return undefined;
  const word = foldWords(cell);
  return TRUE_WORDS.test(word) ? true : FALSE_WORDS.test(word) ? false : undefined;
}

/** Whether a row's options are only words for true and false. Some may be empty. */
export function areTruths(options: readonly string[]): boolean {
  return options.every((option) => option === "" || parseTruth(option) !== undefined);
}
