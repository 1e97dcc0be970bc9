const collator = new Intl.Collator("en", { numeric: true });

/** Sorts as a register does: "7B" comes before "10A". */
export function compareByName(a: { name: string }, b: { name: string }): number {
  return collator.compare(a.name, b.name);
}
