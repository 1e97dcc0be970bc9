import { descendants, type Node, plainText } from "../../engine/node.js";
import { ANSWER, answerField, type Move, type Scene } from "../../engine/state.js";

interface OptionControl {
  readonly name: string;
  readonly value: string;
  readonly label: readonly Node[];
  readonly isPicked: boolean;
  /** Whether the seeker has already given it, and was wrong. */
  readonly wasWrong: boolean;
}

/** The controls with which a question is answered. */
type QuestionForm =
  | { readonly kind: "typed" }
  | { readonly kind: "button" | "radio" | "checkbox"; readonly options: readonly OptionControl[] }
  | {
      readonly kind: "pairs";
      /** A drop-down list holds plain text only, so formulas and pictures need radio buttons. */
      readonly isList: boolean;
      readonly rows: readonly { name: string; left: readonly Node[]; options: OptionControl[] }[];
    };

/**
 * Lays out a scene's question. What was picked last time stays picked, whether the form was refused
 * and came back as `typed`, or was the latest of the `misses`.
 */
export function questionFormOf(
  { question }: Scene,
  misses: readonly string[],
  typed: Move["fields"],
  isTextBrowser: boolean,
): QuestionForm | undefined {
  if (!question) return undefined;
  const { options, lefts, needsAll } = question;
  if (options.length === 0) return { kind: "typed" };

  const lastPicks = misses.at(-1)?.split("\n") ?? [];
  const controls = (nameOf: (index: number) => string, picks: readonly (string | undefined)[]) =>
    options.map((label, index): OptionControl => {
      const value = plainText(label);
      const wasWrong = !lefts && !needsAll && misses.includes(value);
      return { name: nameOf(index), value, label, isPicked: picks.includes(value), wasWrong };
    });

  const parts = descendants(options.flat()).filter((node) => typeof node !== "string");
  if (lefts) {
    const rows = lefts.map((left, index) => {
      const name = answerField(index);
      return {
        name,
        left,
        options: controls(() => name, [typed ? typed[name] : lastPicks[index]]),
      };
    });
    const isList = isTextBrowser || parts.every(({ kind }) => kind === "element");
    return { kind: "pairs", isList, rows };
  }
  const picks = typed ? Object.values(typed) : lastPicks;
  if (needsAll) return { kind: "checkbox", options: controls(answerField, picks) };
  // A button may hold nothing else that can be pressed.
  const isOneTap = !parts.some(({ kind }) => ["link", "audio", "video"].includes(kind));
  return { kind: isOneTap ? "button" : "radio", options: controls(() => ANSWER, []) };
}
