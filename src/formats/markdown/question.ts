import { plainText } from "../../engine/node.js";
import { indexOptions, type Matching, plainForm } from "../../games/adventure/answer.js";
import { parseNumber } from "../../games/adventure/number.js";
import { MAX_ANSWER_LENGTH, type Question } from "../../games/adventure/question.js";
import { quote } from "../../text/format.js";
import type { Draft } from "./draft.js";
import { readInline } from "./inline.js";
import { oneOf, type Setting, type Settings } from "./settings.js";

const NEED_A_QUESTION = ["answer", "hint", "option", "within", "match", "reward"];

export function readQuestion(
  settings: Settings,
  decimalMark: string,
  draft: Draft,
): Question | undefined {
  const question = settings.one("question");
  if (!question) {
    const key = NEED_A_QUESTION.find((key) => settings.one(key));
    const stray = settings.one(key ?? "");
    return stray && draft.error(stray.line, `"${key}" needs a question. Add a "question:" line.`);
  }
  if (!settings.one("answer")) {
    draft.error(question.line, 'This question has no answer. Add an "answer:" line below it.');
  }

  const inline = ({ value, line }: Setting) => readInline(value, line, draft);
  const matching = readMatching(settings, decimalMark, draft);
  const options = settings.all("option").map(inline);
  const findOption = indexOptions(options.map(plainText), matching);

  const readAnswer = (answer: Setting): string => {
    const { value, line } = answer;
    if (options.length === 0) {
      if (value.length > MAX_ANSWER_LENGTH) {
        draft.error(line, `An answer is at most ${MAX_ANSWER_LENGTH} characters. Shorten it.`);
      }
      return value;
    }
    const option = findOption(plainText(inline(answer)));
    if (option === undefined) {
      draft.error(line, `The answer ${quote(value)} is not among the options. Add it as one.`);
    }
    return option ?? value;
  };

  return {
    prompt: inline(question),
    answers: settings.all("answer").map(readAnswer),
    options,
    hints: settings.all("hint").map(inline),
    reward: settings.values("reward"),
    matching,
  };
}

function readMatching(settings: Settings, decimalMark: string, draft: Draft): Matching {
  const exact = oneOf(settings.one("match"), { exact: true }, draft) ?? false;
  const tolerance = settings.one("within");
  if (!tolerance) return { exact, within: undefined, decimalMark };

  const numberIn = (text: string) => parseNumber(plainForm(text), decimalMark);
  const within = numberIn(tolerance.value.replace(/^(±|\+\/?-)/, ""));
  if (!within || within.units < 0n) {
    draft.error(tolerance.line, '"within" takes a number that is not negative, such as 0.5.');
  } else if (exact || settings.one("option") || !settings.values("answer").some(numberIn)) {
    const mend = "It needs a typed answer that is a number, and no exact match.";
    draft.error(tolerance.line, `"within" has nothing to work on here. ${mend}`);
  }
  return { exact, within, decimalMark };
}
