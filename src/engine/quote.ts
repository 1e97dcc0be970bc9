const LONGEST_QUOTE = 60;

/** Shows an author's words in a message: cut short, and with tabs and the like spelled out. */
export function quote(text: string): string {
  return JSON.stringify(text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text);
}
