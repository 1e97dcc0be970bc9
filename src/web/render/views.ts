import { hash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import ejs from "ejs";
import type { RequestHandler } from "express";
import { plainText } from "../../engine/node.js";
import { packagePath } from "../../runtime/package-path.js";
import { truncateAtWord } from "../../text/format.js";
import { sendCompressed } from "../http/page-request.js";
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

/** The files of `public/styles/`, in the order of the cascade. */
const PARTS = {
  style: [
    ...["tokens", "elements", "frame", "buttons", "forms", "components", "prose"],
    ...["door", "play", "quests", "maze", "cavern", "paper", "book", "preferences"],
  ],
  match: ["common", "rpsls", "quoridor"].map((part) => `match/${part}`),
  story: ["page", "controls", "looks"].map((part) => `story/${part}`),
  admin: ["common", "board", "seekers", "games"].map((part) => `admin/${part}`),
};

export interface Stylesheet {
  readonly path: string;
  /** Changes with the styles, so that a cached copy never outlives an upgrade. */
  readonly address: string;
  readonly send: RequestHandler;
}

/** Joins the parts once, so that a first visit costs one small request. */
export function buildStylesheet(name: keyof typeof PARTS): Stylesheet {
  const read = (part: string) => readFileSync(packagePath(`public/styles/${part}.css`), "utf8");
  const css = PARTS[name].map(read).join("\n");
  const zipped = gzipSync(css);
  const path = `/${name}.css`;
  return {
    path,
    address: `${path}?v=${hash("sha256", css).slice(0, 10)}`,
    send(_request, response) {
      response.type("css").set("Cache-Control", "public, max-age=31536000");
      sendCompressed(response, css, zipped);
    },
  };
}
