const MAX_QUOTE_LENGTH = 60;

/** British, because that puts no comma before "and". */
const LIST_FORMAT = new Intl.ListFormat("en-GB");

/** Puts an author's words in quotes for a message: shortened, and with tabs and the like escaped. */
export function quote(text: string): string {
  return JSON.stringify(truncate(text, MAX_QUOTE_LENGTH));
}

/** Keeps the first `length` characters of a text, and adds "…" if there were more. */
export function truncate(text: string, length: number): string {
  return text.length > length ? `${sliceStart(text, length)}…` : text;
}

/** Like `truncate`, but it cuts between words where it can, and the "…" counts towards `length`. */
export function truncateAtWord(text: string, length: number): string {
  if (text.length <= length) return text;
  return `${sliceStart(text, length - 1).replace(/[\s·]+\S*$/u, "")}…`;
}

/** Like `text.slice(0, length)`, but it never leaves half of an emoji at the end. */
export function sliceStart(text: string, length: number): string {
  return text.slice(0, length).replace(/\p{Cs}$/u, "");
}

/** "a, b and c". Words past the first `max` are only counted: "a, b and 3 more". */
export function formatList(words: readonly string[], max = words.length): string {
  const rest = words.length - max;
  const shown = rest > 0 ? [...words.slice(0, max), `${rest.toLocaleString("en")} more`] : words;
  return LIST_FORMAT.format(shown);
}

/** "1 move", "2,000 moves". */
export function formatCount(count: number, noun: string): string {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

/** Minutes and seconds, as in "12:05". */
export function formatDuration(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, "0")}`;
}
