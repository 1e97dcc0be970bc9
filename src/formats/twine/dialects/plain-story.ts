import {
  error,
  type Problem,
  type ReadResult,
  unreadable,
  unsupported,
  warning,
} from "../../../engine/problem.js";
import { piecesIn } from "../../../games/twine/markup/walk.js";
import type { Passage, StoryText } from "../../../games/twine/story-text.js";
import { Allowance, MAX_PIECES, OverdrawnError } from "../../markdown/allowance.js";
import { overLimit } from "../limits.js";
import { lineCounter } from "../line-counter.js";
import { listed, Tally } from "../tally.js";
import type { PlainDialect } from "./plain-dialect.js";

const MOST_KINDS = 40;

/** Plays a story of links and plain markup, and refuses one that has any code. */
export function readPlainStory(story: StoryText, dialect: PlainDialect): ReadResult<Passage[]> {
  const refusals = refusalsOf(story, dialect);
  if (refusals.length > 0) return { value: undefined, problems: refusals };
  try {
    const allowance = new Allowance();
    const passages = story.passages.map((passage) => {
      return {
        ...passage,
        body: dialect.read(passage, allowance),
        roles: dialect.rolesOf(passage),
      };
    });
    return withoutSpecial(passages, story.start, dialect);
  } catch (thrown) {
    if (!(thrown instanceof OverdrawnError)) throw thrown;
    return unreadable(null, `${overLimit("This story", MAX_PIECES, "marks")} Split it in two.`);
  }
}

function refusalsOf({ passages }: StoryText, dialect: PlainDialect): Problem[] {
  const tally = new Tally();
  for (const { name, text, textLine } of passages) {
    const lineAt = lineCounter(text, textLine);
    for (const { what, offset } of dialect.codeIn(text)) {
      tally.add(what, { passage: name, line: lineAt(offset) });
    }
  }
  return tally.upTo(MOST_KINDS).map(({ what, line, passages }) => {
    const fault = `This ${dialect.name} story has ${what} in ${passages}.`;
    return unsupported(error(line, `${fault} Only its links and plain markup can be played here.`));
  });
}

/** A special passage stays only if the story itself leads to it. */
function withoutSpecial(
  all: Passage[],
  start: string,
  dialect: PlainDialect,
): ReadResult<Passage[]> {
  const pieces = all.flatMap(({ body }) => piecesIn(body));
  const wanted = new Set([start, ...pieces.flatMap((piece) => ("to" in piece ? piece.to : []))]);
  const value = all.filter((passage) => wanted.has(passage.name) || !dialect.isSpecial(passage));
  const special = all.filter((passage) => passage.text !== "" && dialect.isSpecial(passage));
  const [first] = special;
  if (!first) return { value, problems: [] };
  const names = listed(special.map(({ name }) => name));
  const message = `These passages have a special use in ${dialect.name}, and none here: ${names}.`;
  return { value, problems: [unsupported(warning(first.line, message))] };
}
