import type { Problem, ReadResult } from "../../../engine/problem.js";
import { error, unreadable, unsupported, warning } from "../../../engine/problem.js";
import { parseHarloweMarkup } from "../../../games/twine/harlowe/syntax/parser.js";
import { piecesIn } from "../../../games/twine/markup/piece.js";
import type { Passage, PassageRole, StoryText } from "../../../games/twine/story-text.js";
import { quote } from "../../../text/format.js";
import { formatOverLimit } from "../../limits.js";
import { MAX_MARKUP_TOKENS, TokenBudget, TokenLimitError } from "../../markdown/parser.js";
import { createLineCounter } from "../../text.js";
import { FeatureUsage, formatQuotedList } from "../feature-usage.js";
import type { RawStory } from "../raw-story.js";
import { CHAPBOOK, SNOWMAN } from "./chapbook-snowman.js";
import type { MarkupOnlyDialect } from "./dialect.js";
import { SUGARCUBE } from "./sugarcube.js";

const MARKUP_ONLY_DIALECTS = [SUGARCUBE, CHAPBOOK, SNOWMAN];

/** Reads each passage in the story's own format. A story that names none is in Harlowe. */
export function parsePassages(text: StoryText, written: RawStory): ReadResult<Passage[]> {
  const { format = "Harlowe", line } = written;
  // Some compilers write the version into the name, as in "sugarcube-2".
  const name = /^\s*([a-z]+)[\s\d.-]*$/i.exec(format)?.[1]?.toLowerCase();
  if (name === "harlowe") return readHarloweStory(text, written);
  const dialect = MARKUP_ONLY_DIALECTS.find((one) => one.name.toLowerCase() === name);
  if (dialect) return readMarkupOnlyStory(text, dialect);

  const fault = `This story is in the format ${quote(format)}, which cannot be played here.`;
  const known =
    "Harlowe plays, and so do links and plain markup in SugarCube, Chapbook and Snowman.";
  return { value: undefined, problems: [unsupported(error(line, `${fault} ${known}`))] };
}

const HARLOWE_ROLES: readonly PassageRole[] = ["startup", "header", "footer"];

const SUGARCUBE_MACRO = /<<(?:set|if|link|goto|include|print|display)\s/;

function readHarloweStory(story: StoryText, written: RawStory): ReadResult<Passage[]> {
  const passages = story.passages.map((passage) => ({
    ...passage,
    body: parseHarloweMarkup(passage.text, { passage: passage.name, line: passage.textLine }),
    roles: HARLOWE_ROLES.filter((role) => passage.tags.includes(role)),
  }));
  const warnings =
    written.format === undefined ? warnAboutSugarCubeMacros(story) : checkHarloweVersion(written);
  return { value: passages, problems: warnings.map(unsupported) };
}

function checkHarloweVersion({ format, formatVersion, line }: RawStory): Problem[] {
  const major = /\d{1,9}/.exec(formatVersion ?? format ?? "")?.[0] ?? "3";
  if (major === "3") return [];
  const fault = `This story was written for Harlowe ${major}, and is played as Harlowe 3.`;
  return [warning(line, `${fault} Play it through, since some macros differ.`)];
}

function warnAboutSugarCubeMacros({ passages }: StoryText): Problem[] {
  const passage = passages.find(({ text }) => SUGARCUBE_MACRO.test(text));
  if (!passage) return [];
  const fault = `${quote(passage.name)} seems to have SugarCube's macros, which will show as errors.`;
  return [warning(passage.line, `${fault} A story that names no format is played as Harlowe.`)];
}

const MAX_CODE_KINDS = 40;

/** Plays a story of links and plain markup, and refuses one that has any code. */
function readMarkupOnlyStory(story: StoryText, dialect: MarkupOnlyDialect): ReadResult<Passage[]> {
  const refusals = findUnsupportedCode(story, dialect);
  if (refusals.length > 0) return { value: undefined, problems: refusals };
  try {
    const budget = new TokenBudget();
    const passages = story.passages.map((passage) => {
      return { ...passage, body: dialect.read(passage, budget), roles: dialect.rolesOf(passage) };
    });
    return dropSpecialPassages(passages, story.start, dialect);
  } catch (thrown) {
    if (!(thrown instanceof TokenLimitError)) throw thrown;
    const message = `${formatOverLimit("This story", MAX_MARKUP_TOKENS, "marks")} Split it in two.`;
    return unreadable(null, message);
  }
}

function findUnsupportedCode({ passages }: StoryText, dialect: MarkupOnlyDialect): Problem[] {
  const usage = new FeatureUsage();
  for (const { name, text, textLine } of passages) {
    const lineAt = createLineCounter(text, textLine);
    for (const { what, offset } of dialect.findCode(text)) {
      usage.add(what, { passage: name, line: lineAt(offset) });
    }
  }
  return usage.summarise(MAX_CODE_KINDS).map(({ what, line, passages }) => {
    const fault = `This ${dialect.name} story has ${what} in ${passages}.`;
    return unsupported(error(line, `${fault} Only its links and plain markup can be played here.`));
  });
}

/** A special passage stays only if the story itself leads to it. */
function dropSpecialPassages(all: Passage[], start: string, dialect: MarkupOnlyDialect) {
  const pieces = all.flatMap(({ body }) => piecesIn(body));
  const wanted = new Set([start, ...pieces.flatMap((piece) => ("to" in piece ? piece.to : []))]);
  const value = all.filter((passage) => wanted.has(passage.name) || !dialect.isSpecial(passage));
  const special = all.filter((passage) => passage.text !== "" && dialect.isSpecial(passage));
  const [first] = special;
  if (!first) return { value, problems: [] };
  const names = formatQuotedList(special.map(({ name }) => name));
  const message = `These passages have a special use in ${dialect.name}, and none here: ${names}.`;
  return { value, problems: [unsupported(warning(first.line, message))] };
}
