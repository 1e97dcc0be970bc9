import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { ENGLISH_CATALOGUE } from "../text/english.js";
import { ENGLISH, Language } from "../text/language.js";
import { packagePath } from "./package-path.js";

const FOLDER = packagePath("languages");

/** The tag of each language of the site: English, and one for each file in `languages/`. */
export function listLanguageTags(): string[] {
  const files = readdirSync(FOLDER).filter((file) => file.endsWith(".json"));
  return [ENGLISH.tag, ...files.map((file) => basename(file, ".json"))].sort();
}

/** A message that a file lacks is shown in English, so that a translation can be tried half done. */
export function loadLanguage(tag: string): Language {
  if (tag === ENGLISH.tag) return ENGLISH;
  const messages = JSON.parse(readFileSync(join(FOLDER, `${tag}.json`), "utf8"));
  return new Language(tag, { ...ENGLISH_CATALOGUE, ...messages });
}
