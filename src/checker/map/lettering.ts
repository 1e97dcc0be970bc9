/** Arial and its twins share their widths, and every system has one of them. */
export const FONT = "Arial, Helvetica, 'Liberation Sans', sans-serif";

/** More than any label shows, so that a name of a megabyte costs no more than a long one. */
const MOST_READ = 600;

const graphemes = new Intl.Segmenter("en", { granularity: "grapheme" });

/** In ems, and on the wide side, since the font is not known until the map is shown. */
const WIDTHS: readonly (readonly [RegExp, number])[] = [
  [/[ .,:;'!|ijlI]/, 0.29],
  [/[frt()"-]/, 0.37],
  [/[mwMW@%…—жшщюыфЖШЩЮЫФМ]/, 0.92],
  [/\p{Extended_Pictographic}|\p{Regional_Indicator}/u, 1.3],
  [/\p{Lu}/u, 0.74],
  [/[\p{ASCII}\p{sc=Latin}]/u, 0.59],
  [/[\p{sc=Greek}\p{sc=Cyrillic}\p{sc=Hebrew}\p{sc=Arabic}\p{sc=Thai}]/u, 0.64],
];
const OTHER_WIDTH = 1.02;

export function widthOf(words: string, size: number): number {
  return lettersOf(words).reduce((sum, letter) => sum + emsOf(letter) * size, 0);
}

/** Breaks at spaces where it can, and ends with "…" if there was more than fits. */
export function wrap(words: string, size: number, width: number, mostLines: number): string[] {
  const lines: string[] = [];
  let rest = lettersOf(words.slice(0, MOST_READ).replace(/\s+/g, " ").trim());
  while (rest.length > 0 && lines.length < mostLines) {
    let end = fitting(rest, width / size);
    if (end < rest.length && lines.length === mostLines - 1) {
      const kept = rest.slice(0, fitting(rest, width / size - emsOf("…")));
      return [...lines, `${kept.join("").trimEnd()}…`];
    }
    const space = rest.lastIndexOf(" ", end);
    if (end < rest.length && space > 0) end = space;
    lines.push(rest.slice(0, end).join(""));
    rest = rest.slice(rest[end] === " " ? end + 1 : end);
  }
  return lines;
}

function fitting(letters: readonly string[], ems: number): number {
  let used = 0;
  for (const [index, letter] of letters.entries()) {
    used += emsOf(letter);
    if (used > ems) return Math.max(index, 1);
  }
  return letters.length;
}

function lettersOf(words: string): string[] {
  // The segmenter is slow, and plain letters have no need of it.
  if (/^[ -~]*$/.test(words)) return [...words];
  return Array.from(graphemes.segment(words), ({ segment }) => segment);
}

function emsOf(letter: string): number {
  return WIDTHS.find(([pattern]) => pattern.test(letter))?.[1] ?? OTHER_WIDTH;
}
