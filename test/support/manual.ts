import { readFileSync } from "node:fs";
import { packagePath } from "../../src/runtime/package-path.js";

/** The code fences of one language on a page of the manual. */
export function examplesIn(page: string, language: string): string[] {
  const text = readFileSync(packagePath(`docs/${page}`), "utf8");
  const fences = [...text.matchAll(/^(`{3,})(\w*)\n([\s\S]*?)^\1$/gm)];
  return fences.filter((fence) => fence[2] === language).map((fence) => fence[3] ?? "");
}
