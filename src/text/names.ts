/** The same text for every way of writing a name: any case, Unicode form or spacing. */
export function fold(name: string): string {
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

/** Names in a game match whatever their case or Unicode form, with a space and a hyphen alike. */
export function nameKey(name: string): string {
  return fold(name).replace(/[- ‐‑]+/g, " ");
}

/** Lower case with hyphens. Letters and digits of any script are kept. */
export function slug(text: string): string {
  const words = text
    .toLowerCase()
    .normalize("NFC")
    .match(/[\p{L}\p{N}][\p{L}\p{M}\p{N}]*/gu);
  return words?.join("-") ?? "";
}
