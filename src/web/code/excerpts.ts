// Cuts classes and methods out of the source that ships with statemaze, and colours them.

import { readFile } from "node:fs/promises";
import type { HLJSApi } from "highlight.js";
import { packagePath } from "../../runtime/package-path.js";

/** A class, or one of its methods. It is found by name, so moving it within its file does no harm. */
export interface SourceName {
  /** Its file, from `src/`. */
  readonly file: string;
  readonly owner: string;
  readonly method?: string;
}

export interface Excerpt {
  /** Such as "Context.move". */
  readonly name: string;
  readonly path: string;
  readonly html: string;
}

/** There are a few dozen, and they never change while the server runs. */
const excerpts = new Map<string, Excerpt>();

export async function loadExcerpt(source: SourceName): Promise<Excerpt> {
  const name = source.method ? `${source.owner}.${source.method}` : source.owner;
  const excerpt = excerpts.get(name) ?? {
    name,
    path: `src/${source.file}`,
    html: await highlight(await readSource(source), "typescript"),
  };
  excerpts.set(name, excerpt);
  return excerpt;
}

/** The formatter ends a declaration with a brace under its first letter, so this needs no parser. */
export async function readSource({ file, owner, method }: SourceName): Promise<string> {
  const text = (await readFile(packagePath(`src/${file}`), "utf8")).replaceAll("\r\n", "\n");
  const [whole] = new RegExp(`^(?:\\w+ )*class ${owner}\\b.*?^}$`, "ms").exec(text) ?? [];
  const [member] = new RegExp(`^  (?:\\w+ )*${method}\\(.*?^  }$`, "ms").exec(whole ?? "") ?? [];
  const source = method ? member?.replace(/^ {2}/gm, "") : whole;
  if (source) return source;
  throw new Error(`src/${file} has no ${method ? `method ${owner}.${method}` : `class ${owner}`}.`);
}

let highlighter: Promise<HLJSApi> | undefined;

/** Escaped HTML, whose spans have classes for `code.css`. The library is loaded on first use. */
export async function highlight(code: string, language: "typescript" | "diff"): Promise<string> {
  highlighter ??= loadHighlighter();
  return (await highlighter).highlight(code, { language }).value;
}

async function loadHighlighter(): Promise<HLJSApi> {
  const [core, typescript, diff] = await Promise.all([
    import("highlight.js/lib/core"),
    import("highlight.js/lib/languages/typescript"),
    import("highlight.js/lib/languages/diff"),
  ]);
  const own = core.default.newInstance();
  own.registerLanguage("typescript", typescript.default);
  own.registerLanguage("diff", diff.default);
  return own;
}
