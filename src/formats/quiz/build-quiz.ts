import { createHash } from "node:crypto";
import MarkdownIt from "markdown-it";
import { type Node, picture, plainText } from "../../engine/node.js";
import type { Language } from "../../text/language.js";
import { type Message, msg } from "../../text/message.js";
import { MAX_QUIZ_MARKUP, MAX_QUIZ_QUESTIONS, MAX_QUIZ_TEXT_LENGTH } from "../limits.js";
import { detectPictureType } from "../picture-type.js";
import { percentDecode } from "../source.js";
import { countMatches } from "../text.js";
import { buildAnswer, type QuestionContext, UnplayableError } from "./build-answer.js";
import {
  type Draft,
  type DraftQuiz,
  excerptOf,
  refuseQuiz,
  refuseTooMany,
  type SourceText,
} from "./draft.js";
import { parseHtmlText } from "./html-text.js";
import type { QuizNote, QuizQuestion, QuizRefusal, QuizResult, QuizText } from "./quiz.js";
import { LINE_BREAK, parseQuizText, splitAtFormulas } from "./quiz-text.js";

/** Turns each draft into a question, or into a note that says why it cannot be one. */
export async function buildQuiz(
  file: DraftQuiz,
  language: Language,
): Promise<QuizResult | QuizRefusal> {
  const drafts: Draft[] = [];
  let remarks = 0;
  for (const draft of file.drafts) {
    if (draft.answer.kind === "remark") remarks++;
    if (drafts.push(draft) - Math.min(remarks, MAX_QUIZ_QUESTIONS) > MAX_QUIZ_QUESTIONS) {
      return refuseTooMany(draft.position);
    }
  }

  if (hasTooMuchMarkup(drafts)) return refuseQuiz(msg("quizFile.tooDense"));

  const questions: QuizQuestion[] = [];
  const pictures = new Map<string, Uint8Array>();
  const notes: QuizNote[] = [];
  for (const draft of drafts) {
    const builder = new QuestionBuilder(draft, language);
    const question = await builder.build();
    notes.push(...builder.notes);
    if (!question) continue;
    questions.push(question);
    for (const [name, bytes] of builder.pictures) pictures.set(name, bytes);
  }
  const title = file.title && excerptOf(file.title);
  return { kind: "quiz", quiz: { title: title || undefined, questions, pictures, notes } };
}

const MARKUP = { plain: /\$/g, html: /[$<]/g, markdown: /[$<*_[\n]/g };

function hasTooMuchMarkup(drafts: readonly Draft[]): boolean {
  let left = MAX_QUIZ_MARKUP;
  for (const { text, format } of drafts.flatMap(listTexts)) {
    left -= countMatches(text, MARKUP[format], left);
    if (left < 0) return true;
  }
  return false;
}

function listTexts({ prompt, explanation, hints = [], answer }: Draft): SourceText[] {
  const ofAnswer = [
    answer.kind === "choice"
      ? answer.options.flatMap(({ text, feedback }) => [text, feedback])
      : [],
    answer.kind === "pairs" ? answer.pairs.flatMap(({ left, right }) => [left, right]) : [],
    answer.kind === "truth" ? [answer.feedbackIfTrue, answer.feedbackIfFalse] : [],
  ];
  return [prompt, explanation, hints, ...ofAnswer].flat().filter((text) => text !== undefined);
}

const MAX_NOTES_PER_QUESTION = 10;
const DATA_ADDRESS = /^data:[^,]{0,100};base64,/i;
/** It ends in `*`, because a `+` that V8 has not optimised overflows the stack on megabytes. */
const EMBEDDED_DATA = /;base64,[\w+/=%\s]*/g;

/** Builds one question, and gathers its pictures and notes on the way. */
class QuestionBuilder implements QuestionContext {
  readonly language: Language;
  readonly pictures = new Map<string, Uint8Array>();
  readonly #draft: Draft;
  /** The file name for each text in base64, so that a picture is decoded once. */
  readonly #names = new Map<string, string | undefined>();
  readonly #warnings = new Map<string, Message>();
  #reason: Message | undefined;
  #prompt: QuizText | undefined;

  constructor(draft: Draft, language: Language) {
    this.#draft = draft;
    this.language = language;
    for (const warning of draft.warnings ?? []) this.warn(warning);
  }

  get notes(): QuizNote[] {
    const excerpt = excerptOf(this.#prompt ? plainText(this.#prompt) : this.#draft.prompt.text);
    const isLeftOut = this.#reason !== undefined && this.#draft.answer.kind !== "remark";
    const messages = this.#reason ? [this.#reason] : [...this.#warnings.values()];
    return messages.map((message) => ({ ...this.#draft.position, isLeftOut, excerpt, message }));
  }

  async build(): Promise<QuizQuestion | undefined> {
    try {
      return await this.#build();
    } catch (error) {
      if (!(error instanceof UnplayableError)) throw error;
      this.#reason = error.reason;
      return undefined;
    }
  }

  async #build(): Promise<QuizQuestion> {
    const { position, points = 1, picture: address } = this.#draft;
    const words = await this.convert(this.#draft.prompt);
    const shown = address && (await this.#findPicture(address, "", this.#draft.prompt));
    const prompt = shown ? [...words, ...(words.length > 0 ? [LINE_BREAK] : []), shown] : words;
    this.#prompt = prompt;
    const answer = await buildAnswer(this.#draft.answer, this);
    if (prompt.length === 0) throw new UnplayableError(msg("quizFile.noQuestion"));

    const explanation = await this.convert(this.#draft.explanation);
    const hints: QuizText[] = [];
    for (const source of this.#draft.hints ?? []) {
      const hint = await this.convert(source);
      if (hint.length > 0) hints.push(hint);
    }
    return {
      ...answer,
      position,
      prompt,
      ...(explanation.length > 0 && { explanation }),
      ...(hints.length > 0 && { hints }),
      ...(points !== 1 && { points }),
    };
  }

  warn(message: Message): void {
    if (this.#warnings.size < MAX_NOTES_PER_QUESTION) {
      this.#warnings.set(JSON.stringify(message), message);
    }
  }

  async convert(source: SourceText | undefined): Promise<QuizText> {
    if (!source?.text) return [];
    const words = source.format === "plain" ? source.text : source.text.replace(EMBEDDED_DATA, "");
    if (words.length > MAX_QUIZ_TEXT_LENGTH) {
      throw new UnplayableError(msg("quizFile.longText", { max: MAX_QUIZ_TEXT_LENGTH }));
    }
    if (source.format === "plain") return parseQuizText(source.text);
    const html = source.format === "html" ? source.text : renderMarkdown(source.text);
    return parseHtmlText(html, {
      findPicture: (src, alt) => this.#findPicture(src, alt, source),
      warn: (message) => this.warn(message),
    });
  }

  async #findPicture(src: string, words: string, { files }: SourceText): Promise<Node> {
    const alt = words.replace(/\s+/g, " ").trim();
    const path = percentDecode(src).replace(/^@@PLUGINFILE@@\/|\?[\w=&]*$/g, "");
    const isEmbedded = DATA_ADDRESS.test(path);
    const base64 = isEmbedded ? path.replace(DATA_ADDRESS, "") : files?.get(path);
    const address = src.startsWith("https:") && URL.canParse(src) ? new URL(src).href : undefined;
    const name = base64 === undefined ? address : await this.#keepPicture(base64);
    // A file's name is a poor description, and may be the answer.
    const isDescribed = alt !== "" && !/\.\w{3,4}$/.test(alt);
    if (name) return picture(name, isDescribed ? alt : this.language.format(msg("story.picture")));
    this.warn(msg("quizFile.noPicture", { name: excerptOf(isEmbedded ? "data:" : path) }));
    return isDescribed ? `[${alt}]` : "";
  }

  async #keepPicture(base64: string): Promise<string | undefined> {
    if (this.#names.has(base64)) return this.#names.get(base64);
    // A small Buffer shares its memory with others, all of which would be copied between threads.
    const bytes = new Uint8Array(Buffer.from(base64, "base64"));
    const type = await detectPictureType(bytes);
    const name = type && `${createHash("sha256").update(bytes).digest("hex").slice(0, 16)}.${type}`;
    this.#names.set(base64, name);
    if (name) this.pictures.set(name, bytes);
    return name;
  }
}

const markdown = new MarkdownIt({ html: true });

/** Markdown would take a formula's backslashes and underscores for its own, so they are escaped. */
function renderMarkdown(text: string): string {
  const escapeFormulas = (prose: string) =>
    splitAtFormulas(prose).map((part) => {
      if (typeof part === "string") return part;
      const formula = part.display ? `\\[${part.tex}\\]` : `\\(${part.tex}\\)`;
      return formula.replace(/[!-/:-@[-`{-~]/g, "\\$&");
    });
  const parts = text.split(/(```[^`]*```|`[^`\n]*`)/);
  return markdown.render(
    parts.flatMap((part, index) => (index % 2 === 1 ? part : escapeFormulas(part))).join(""),
  );
}
