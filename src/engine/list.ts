/** "a, b and c". A page has several lists, and `Intl.ListFormat` takes many times as long over each. */
export function listOf(words: readonly string[]): string {
  return words.length < 2 ? words.join("") : `${words.slice(0, -1).join(", ")} and ${words.at(-1)}`;
}
