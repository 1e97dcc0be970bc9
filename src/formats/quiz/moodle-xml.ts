import { parseXml, XmlElement, XmlError } from "@rgrove/parse-xml";
import { type Message, msg } from "../../text/message.js";
import { MAX_QUIZ_QUESTIONS } from "../limits.js";
import { createLineCounter } from "../text.js";
import {
  atLine,
  checkPoints,
  type Draft,
  type DraftAnswer,
  type DraftQuiz,
  excerptOf,
  FULL_MARKS,
  plain,
  refuseQuiz,
  refuseTooMany,
  type SourceText,
  titleOfCategory,
  unplayable,
} from "./draft.js";
import { rangeAround } from "./number-range.js";
import type { QuizRefusal } from "./quiz.js";

/* Moodle XML: a `quiz` element with a `question` element for each question and category. */

export function readMoodleXml(text: string): DraftQuiz | QuizRefusal {
  const asked = text.match(/<question\s+type=["'](?!category|description)/g)?.length ?? 0;
  if (asked > MAX_QUIZ_QUESTIONS) return refuseTooMany();
  // XML forbids a blank line before its declaration, and pasted text often has one.
  const xml = text.trimStart();
  const firstLine = createLineCounter(text)(text.length - xml.length);
  let root: XmlElement | null;
  try {
    root = parseXml(xml, { includeOffsets: true, ignoreUndefinedEntities: true }).root;
  } catch (error) {
    // The parser recurses, so elements that nest thousands deep end in a RangeError.
    if (!(error instanceof XmlError)) return refuseQuiz(msg("quizFile.notQuiz"));
    const [cause = ""] = error.message.split(" (line ", 1);
    const message = msg("quizFile.badXml", { cause: excerptOf(cause) });
    return refuseQuiz(message, atLine(firstLine + error.line - 1));
  }
  if (root?.name !== "quiz") return refuseQuiz(msg("quizFile.notQuiz"));

  const lineAt = createLineCounter(xml, firstLine);
  const elements = findQuestions(root);
  const questions = elements.filter(({ attributes }) => attributes.type !== "category");
  const titles = elements.flatMap((one) => titleOfCategory(childText(one, "category")) ?? []);
  return {
    kind: "drafts",
    title: new Set(titles).size === 1 ? titles[0] : undefined,
    drafts: questions.map((question) => parseQuestion(question, lineAt(question.start))),
  };
}

/** Moodle puts every question straight under `quiz`. A file written by hand may group them. */
function findQuestions(parent: XmlElement): XmlElement[] {
  return parent.children
    .filter((child) => child instanceof XmlElement)
    .flatMap((child) => (child.name === "question" ? child : findQuestions(child)));
}

function parseQuestion(question: XmlElement, line: number): Draft {
  const [questionText] = childrenOf(question, "questiontext");
  const prompt = toSource(questionText);
  const grade = childText(question, "defaultgrade") || "1";
  const { points, warnings } = checkPoints(Number(grade), grade);
  const [explanation] = childrenOf(question, "generalfeedback");
  return {
    position: atLine(line),
    prompt: prompt.text ? prompt : plain(childText(question, "name")),
    answer: parseAnswer(question, questionText?.attributes.format),
    picture: findOldPicture(question),
    explanation: toSource(explanation),
    hints: childrenOf(question, "hint").map((hint) => toSource(hint)),
    points,
    warnings: [...checkUnits(question), ...warnings],
  };
}

function parseAnswer(question: XmlElement, format: string | undefined): DraftAnswer {
  const type = question.attributes.type ?? "";
  const answers = childrenOf(question, "answer").map((element) => ({
    element,
    text: toSource(element, format),
    weight: Number.parseFloat((element.attributes.fraction ?? "").replace(",", ".")) || 0,
    feedback: toSource(childrenOf(element, "feedback")[0], format),
  }));
  switch (type) {
    case "multichoice":
    case "multichoiceset":
    case "oumultiresponse": {
      const isMultiple = type !== "multichoice" || isOff(childText(question, "single"));
      const keepsOrder = isOff(childText(question, "shuffleanswers"));
      return { kind: "choice", options: answers, isMultiple, keepsOrder };
    }
    case "truefalse": {
      const find = (word: string) => answers.find(({ text }) => text.text.toLowerCase() === word);
      const [ifTrue, ifFalse] = [find("true"), find("false")];
      const given = answers.filter(({ weight }) => weight >= FULL_MARKS);
      if (given.length !== 1) return unplayable(msg("quizFile.noKey"));
      // A file may have words of its own, such as "Verdadero" and "Falso".
      if (given[0] !== ifTrue && given[0] !== ifFalse) {
        return { kind: "choice", options: answers, isMultiple: false, keepsOrder: true };
      }
      const feedback = { feedbackIfTrue: ifTrue?.feedback, feedbackIfFalse: ifFalse?.feedback };
      return { kind: "truth", isTrue: given[0] === ifTrue, ...feedback };
    }
    case "shortanswer": {
      const words = answers.map(({ text, weight }) => ({ text: text.text, weight }));
      const isExact = /^(?:1|true)$/i.test(childText(question, "usecase"));
      return { kind: "words", answers: words, hasWildcards: true, isExact };
    }
    case "numerical": {
      const numbers = answers.map(({ element, text: { text }, weight }) => {
        const tolerance = childText(element, "tolerance") || childText(question, "tolerance");
        return { text, range: rangeAround(text, tolerance), weight };
      });
      return { kind: "numbers", answers: numbers };
    }
    case "matching":
    case "match":
    case "ddmatch": {
      const pairs = childrenOf(question, "subquestion").map((pair) => ({
        left: toSource(pair, format),
        right: toSource(childrenOf(pair, "answer")[0], "plain_text"),
      }));
      return { kind: "pairs", pairs };
    }
    case "description":
      return { kind: "remark", reason: msg("quizFile.description") };
    case "essay":
      return unplayable(msg("quizFile.essay"));
    case "cloze":
    case "multianswer":
      return unplayable(msg("quizFile.gaps"));
    default:
      return unplayable(msg("quizFile.otherKind", { kind: excerptOf(type) || "?" }));
  }
}

function checkUnits(question: XmlElement): Message[] {
  const [unit] = childrenOf(question, "units").flatMap((units) => childrenOf(units, "unit"));
  return unit ? [msg("quizFile.units", { unit: excerptOf(childText(unit, "unit_name")) })] : [];
}

/** Moodle 1.9 kept one picture beside a question's text, and not in it. */
function findOldPicture(question: XmlElement): string | undefined {
  const base64 = childText(question, "image_base64");
  return base64 ? `data:image/png;base64,${base64}` : childText(question, "image") || undefined;
}

/** Moodle shows tags as HTML in every format but `plain_text`, and also where none is named. */
function toSource(element: XmlElement | undefined, inherited?: string): SourceText {
  if (!element) return plain("");
  const [holder = element] = childrenOf(element, "text");
  const text = (holder === element ? ownText(element) : innerHtml(holder)).trim();
  const named = element.attributes.format ?? inherited;
  if (named === "plain_text") return plain(text);
  const files = new Map(
    childrenOf(element, "file").map(({ attributes, text }) => [
      `${attributes.path ?? "/"}${attributes.name}`.replace(/^\//, ""),
      text,
    ]),
  );
  if (named === "markdown") return { text, format: "markdown", files };
  return named === "html" || /<\/?[a-z]|&#?\w+;/i.test(text)
    ? { text, format: "html", files }
    : plain(text);
}

function ownText(element: XmlElement): string {
  return element.children.map((node) => (node instanceof XmlElement ? "" : textOf(node))).join("");
}

/** Files written by hand may have their HTML as elements, with no CDATA round it. */
function innerHtml(element: XmlElement): string {
  const parts = element.children.map((node) => {
    if (!(node instanceof XmlElement)) return textOf(node);
    const attributes = Object.entries(node.attributes).map(
      ([name, value]) => ` ${name}="${value.replaceAll('"', "&quot;")}"`,
    );
    const end = node.isEmpty ? "" : `</${node.name}>`;
    return `<${node.name}${attributes.join("")}>${innerHtml(node)}${end}`;
  });
  return parts.join("");
}

function textOf(node: XmlElement["children"][number]): string {
  return "text" in node ? node.text : "";
}

function childrenOf(parent: XmlElement, name: string): XmlElement[] {
  return parent.children.filter(
    (child): child is XmlElement => child instanceof XmlElement && child.name === name,
  );
}

/** The text of the first child of that name. */
function childText(parent: XmlElement, name: string): string {
  const [child] = childrenOf(parent, name);
  return child ? (childrenOf(child, "text")[0] ?? child).text.trim() : "";
}

function isOff(setting: string): boolean {
  return /^(?:0|false)$/i.test(setting);
}
