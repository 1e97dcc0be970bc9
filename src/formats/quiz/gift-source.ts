/* Finds where each question of a GIFT file starts and ends, and which of its signs are only text. */

export interface GiftQuestion {
  readonly line: number;
  /** Every sign in it that is only text is hidden, until `revealGift` puts it back. */
  readonly text: string;
}

const SIGNS = "\\:#={}~";

/** Each sign is hidden as one of Unicode's noncharacters, which are set aside for such use. */
const FIRST_STAND_IN = 0xfdd0;
const STAND_IN = /[\ufdd0-\ufdd6]/g;

/** `\n` is a line break, unless it starts a command of TeX that is no word without its `n`. */
const ESCAPE = /\\([\\:#={}~]|n(?!(?:eq|otin|abla|leq|geq)\b))/g;

/** What authors paste with no escapes: a formula, a tag with attributes, an entity or a style sheet. */
const PASTED = [
  /\\\((?:[^\\~\n]|\\[^()\n]){1,500}\\\)/,
  /\$\$[^$~\n]{1,500}\$\$/,
  /\$(?=[^$~\n]{0,200}?(?:\\[a-z]{2,20}|[_^])\{)[^\s$~][^$~\n]{1,200}\$/,
  /<[a-z]\w{0,9}(?: +[\w-]{1,30}\\?=(?:"[^"<>]*"|'[^'<>]*')){1,20} ?\/?>/,
  /&#x?[\da-f]{1,6};/,
  /<style[^<>]*>(?:[^<]|<!--){0,100000}<\/style>/,
];

const TEXT_ONLY = new RegExp([...PASTED, ESCAPE].map(({ source }) => source).join("|"), "g");

/** Inside a formula, these are commands of TeX too. */
const TEX_WITH_N = /^\\n(?:e|eg|u|i|ot|mid)(?![a-z])/;

function hideSigns(text: string): string {
  const hide = (sign: string) => String.fromCharCode(FIRST_STAND_IN + SIGNS.indexOf(sign));
  return text.replace(STAND_IN, "").replace(TEXT_ONLY, (found) => {
    const unescaped = found.replace(ESCAPE, (whole, sign: string, offset: number) => {
      if (sign !== "n") return hide(sign);
      return TEX_WITH_N.test(found.slice(offset, offset + 8)) && found !== whole ? whole : "\u2028";
    });
    const holdsAnswers = /^[^{]*\}|\{[=#]/.test(unescaped);
    return holdsAnswers ? unescaped : unescaped.replace(/[:#={}~]/g, hide);
  });
}

export function revealGift(text: string): string {
  return text
    .replace(STAND_IN, (standIn) => SIGNS.charAt(standIn.charCodeAt(0) - FIRST_STAND_IN))
    .replaceAll("\u2028", "\n");
}

/** Moodle wants one blank line between questions and none inside them. Real files keep to neither. */
export function* splitGift(source: string): Generator<GiftQuestion> {
  let question: Piece | undefined;
  for (const piece of splitIntoPieces(hideSigns(source))) {
    if (question && continues(question, piece)) {
      question.lines.push(piece.lines.join("\n"));
      question.hasBlock ||= piece.hasBlock;
      question.isOpen = piece.isOpen || (question.isOpen && !piece.closes);
      continue;
    }
    if (question) yield toQuestion(question);
    question = piece;
  }
  if (question) yield toQuestion(question);
}

/** Lines that surely belong together. */
interface Piece {
  readonly line: number;
  readonly lines: string[];
  readonly followsBlank: boolean;
  /** Whether it has a `{`, whether the last is still open, and whether it has a `}`. */
  hasBlock: boolean;
  isOpen: boolean;
  closes: boolean;
}

/** A piece ends at a blank line, a category or a title, and after the line that closes its answers. */
function* splitIntoPieces(text: string): Generator<Piece> {
  let piece: Piece | undefined;
  let followsBlank = true;
  for (const [index, line] of text.split("\n").entries()) {
    const words = line.trim();
    if (words.startsWith("//")) continue;
    const isBlank = words === "" || words.startsWith("$CATEGORY:");
    const isDone = piece?.closes && !piece.isOpen;
    if (piece && (isBlank || isDone || TITLE.test(words))) {
      yield piece;
      piece = undefined;
    }
    if (!isBlank) {
      const blank = { hasBlock: false, isOpen: false, closes: false };
      piece ??= { line: index + 1, lines: [], followsBlank, ...blank };
      const [open, close] = [line.lastIndexOf("{"), line.lastIndexOf("}")];
      piece.lines.push(piece.lines.length > 0 ? line : words);
      piece.hasBlock ||= open >= 0;
      piece.closes ||= close >= 0;
      if (open !== close) piece.isOpen = open > close;
    }
    followsBlank = isBlank;
  }
  if (piece) yield piece;
}

const TITLE = /^::.*::/;

function continues(question: Piece, piece: Piece): boolean {
  const [first = ""] = piece.lines;
  if (TITLE.test(first)) return false;
  if (question.isOpen) return !piece.hasBlock;
  // The rest of a sentence that has a gap in it.
  if (question.hasBlock) return !piece.hasBlock && !piece.followsBlank;
  const isOnlyTitle = question.lines.length === 1 && /^::.*::$/.test(question.lines[0] ?? "");
  return isOnlyTitle || first.startsWith("{");
}

function toQuestion({ line, lines }: Piece): GiftQuestion {
  return { line, text: lines.join("\n") };
}
