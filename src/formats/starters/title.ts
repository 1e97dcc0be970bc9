/** A Markdown title from a file's name: `haunted-house` gives `Haunted house`. */
export function titleFrom(name: string): string {
  return name
    .replace(/[-_\s\p{Cc}]+/gu, " ")
    .trim()
    .replace(/^./u, (first) => first.toUpperCase())
    .replace(/[\\`*~[\]<>&#]/g, "\\$&");
}
