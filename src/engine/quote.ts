const LONGEST_QUOTE = 60;

/** Shows an author's words in a message: cut short, and with tabs and the like spelled out. */
export function quote(text: string): string {
  return JSON.stringify(abridged(text, LONGEST_QUOTE));
}

/** Ends with "…" if there was more. */
export function abridged(text: string, most: number): string {
  return text.length > most ? `${cut(text, most)}…` : text;
}

/** The start of a text, without leaving half of an emoji at its end. */
export function cut(text: string, most: number): string {
  return text.slice(0, most).replace(/\p{Cs}$/u, "");
}
