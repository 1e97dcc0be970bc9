import { plainText } from "../../engine/node.js";
import type { AdventureOptions } from "../../games/adventure/adventure.js";
import { isNode } from "../../games/adventure/prose.js";
import { quote } from "../../text/format.js";
import { blocksOf } from "./blocks.js";
import { readBody } from "./body.js";
import type { Draft } from "./draft.js";
import { readInline } from "./inline.js";
import { parseKeyLine } from "./key-line.js";
import type { Line } from "./lines.js";
import type { Section } from "./sections.js";
import { oneOf, readSettings, type Setting, type Settings, YES_OR_NO } from "./settings.js";

const FORMAT = 1;

/** What the title's section says of the game as a whole. */
export interface WrittenCover {
  readonly options: AdventureOptions & { readonly language: string };
  readonly settings: Settings;
}

export function readCover(front: Section, draft: Draft): WrittenCover {
  const { settings, prose } = readSettings(front.lines, "title", draft);
  const { text, choices, conditions } = readBody(blocksOf(prose, draft), draft);
  for (const { line } of [...choices, ...conditions]) {
    draft.error(line, "A choice or a condition belongs to a page. Put a ## heading above it.");
  }
  warnOfFrontMatter(prose, draft);
  checkFormat(settings.one("format"), draft);

  const { places, items } = draft;
  const options = {
    id: draft.source.id,
    title: plainText(readInline(front.heading, front.line, draft)) || draft.source.title,
    blurb: plainText(text.filter(isNode)) || undefined,
    author: settings.one("author")?.value,
    language: readLanguage(settings.one("language"), draft) ?? "en",
    undo: oneOf(settings.one("undo"), YES_OR_NO, draft),
    hidden: settings.values("hidden"),
    pictures: draft.pictures,
    tested: items.tested,
    renames: { place: places.get.bind(places), item: items.spellings.get.bind(items.spellings) },
  };
  return { options, settings };
}

/** Other programs keep a title and settings between two rules. Here they would be the blurb. */
function warnOfFrontMatter([rule, next]: readonly Line[], draft: Draft): void {
  if (rule?.number !== 1 || rule.text !== "---" || !parseKeyLine(next?.text ?? "")) return;
  const mend = 'Write "# The title", with the settings below it and no --- around them.';
  draft.warning(rule.number, `Front matter is shown as text. ${mend}`);
}

function checkFormat(format: Setting | undefined, draft: Draft): void {
  if (!format || Number(format.value) === FORMAT) return;
  const mend = Number(format.value) > FORMAT ? "Upgrade statemaze to play it." : `Write ${FORMAT}.`;
  draft.error(format.line, `This version cannot read format ${quote(format.value)}. ${mend}`);
}

function readLanguage(language: Setting | undefined, draft: Draft): string | undefined {
  if (!language) return undefined;
  const tag = language.value.replaceAll("_", "-");
  try {
    // "French" is a well-formed tag, of no language.
    if (/^[a-z]{2,3}(-|$)/i.test(tag)) return Intl.getCanonicalLocales(tag)[0];
  } catch {
    // Told below, as any other value that is no tag.
  }
  const mend = "Write a code such as en, fr or pt-BR.";
  return draft.error(language.line, `${quote(language.value)} is no language code. ${mend}`);
}
