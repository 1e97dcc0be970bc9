import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import ejs from "ejs";
import { plainText } from "../../engine/node.js";
import { packagePath } from "../../runtime/package-path.js";
import { truncateAtWord } from "../../text/format.js";
import { renderMarkup, renderProse } from "./markup.js";

/** Renders the template of that name, such as "play/scene" or "figures/map". */
export type RenderView = (name: string, model: unknown) => string;

/** The locals are an object of our own and never a user's, so they need no defensive copy. */
const OPTIONS = { strict: true, rmWhitespace: true, unsafePrototypeLocals: true };

/**
 * Compiles every template once, which makes a page many times cheaper than `res.render` does.
 * A template sees its model as `it`, and the functions below.
 */
export function compileViews(stylesheets: Readonly<Record<string, string>>): RenderView {
  const folder = packagePath("views");
  const templates = new Map<string, ejs.TemplateFunction>();

  const view: RenderView = (name, it) => {
    const template = templates.get(name);
    if (!template) throw new Error(`There is no view "${name}".`);
    return template({ it, ...tools });
  };
  const tools = {
    view,
    markup: renderMarkup,
    prose: renderProse,
    plainText,
    titleMarkup,
    stylesheets,
  };

  for (const file of readdirSync(folder, { recursive: true, encoding: "utf8" })) {
    if (!file.endsWith(".ejs")) continue;
    const filename = join(folder, file);
    const options = { ...OPTIONS, filename, destructuredLocals: ["it", ...Object.keys(tools)] };
    const template = ejs.compile(readFileSync(filename, "utf8"), options);
    templates.set(file.slice(0, -".ejs".length).replaceAll("\\", "/"), template);
  }
  return view;
}

/** A screen reader speaks the title first, so it is kept short. Quotes need no escape there. */
function titleMarkup(title: string): string {
  return truncateAtWord(title, 64).replaceAll("&", "&amp;").replaceAll("<", "&lt;");
}
