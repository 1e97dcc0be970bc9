/** Case folding for names: the same text whatever the case, Unicode form or spacing. */
export function foldName(name: string): string {
  return (
    name
      .replace(/\p{Default_Ignorable_Code_Point}/gu, "")
      .normalize("NFKD")
      // The round trip joins the letters whose cases do not pair off, such as ß, ẞ and SS.
      .toLowerCase()
      .toUpperCase()
      .toLowerCase()
      // Turkish İ lowers to an i with a second dot.
      .replaceAll("i\u0307", "i")
      // Phones and word processors curl the apostrophe of O'Neill, and laptops do not.
      .replace(/[‘’ʼ]/g, "'")
      .replace(/\s+/g, " ")
      .trim()
      .normalize("NFC")
  );
}

/** The key that names in a game are compared by. It is folded, and a hyphen counts as a space. */
export function nameKey(name: string): string {
  return foldName(name).replace(/[- ‐‑]+/g, " ");
}

/** Lower case with hyphens. Letters and digits of any script are kept. */
export function slugify(text: string): string {
  const words = text
    .toLowerCase()
    .normalize("NFC")
    .match(/[\p{L}\p{N}][\p{L}\p{M}\p{N}]*/gu);
  return words?.join("-") ?? "";
}
