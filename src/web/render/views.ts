import { hash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import ejs from "ejs";
import type { RequestHandler } from "express";
import { LRUCache } from "lru-cache";
import { type Node, plainText } from "../../engine/node.js";
import { packagePath } from "../../runtime/package-path.js";
import { formatDuration, truncateAtWord } from "../../text/format.js";
import { type Message, type MessageKey, msg, type Wording } from "../../text/message.js";
import { PageError } from "../http/page-error.js";
import { sendCompressed } from "../http/page-request.js";
import { escapeHtml, htmlAttributes } from "./html.js";
import type { RenderOptions, TextSource } from "./localize.js";
import {
  DEFAULT_RENDER_OPTIONS,
  languageAttributes,
  renderMessage,
  renderPhrase,
  translate,
} from "./localize.js";
import { renderMarkup, renderProse } from "./markup.js";

/** Renders the template of that name, such as "play/scene" or "figures/map". */
type RenderView = (name: string, model: unknown) => string;

/** Gives the way to render the templates for one page. */
export type Views = (page: RenderOptions) => RenderView;

/** The locals are an object of our own and never a user's, so they need no defensive copy. */
const OPTIONS = {
  strict: true,
  rmWhitespace: true,
  unsafePrototypeLocals: true,
  escape: (value: unknown) => escapeHtml(String(value ?? "")),
};

/** A template or a stylesheet of a program's own cannot be used. The message says why. */
export class OwnFileError extends Error {
  override readonly name = "OwnFileError";
}

function readOwn<T>(option: string, location: string | URL, read: (path: string) => T): T {
  const path = location instanceof URL ? fileURLToPath(location) : location;
  try {
    return read(path);
  } catch (cause) {
    const [reason] = (cause as Error).message.split("\n");
    throw new OwnFileError(`"${option}" names ${path}, which cannot be used: ${reason}`, { cause });
  }
}

/**
 * Compiles each template once, which makes a page many times cheaper than `res.render` does.
 * A template sees its model as `it`, and the functions of `viewFunctions`. One in a program's own
 * folders takes the place of ours of the same name.
 */
export function compileViews(
  stylesheets: Readonly<Record<string, string>>,
  ownFolders: readonly (string | URL)[] = [],
): Views {
  const templates = new Map<string, ejs.TemplateFunction>();
  const functions = Object.keys(viewFunctions(DEFAULT_RENDER_OPTIONS));
  const destructuredLocals = ["it", "view", "stylesheets", ...functions];

  const addFolder = (folder: string, isOwn: boolean) => {
    for (const file of readdirSync(folder, { recursive: true, encoding: "utf8" })) {
      if (!file.endsWith(".ejs")) continue;
      const filename = join(folder, file);
      const options = { ...OPTIONS, filename, destructuredLocals };
      const source = readFileSync(filename, "utf8");
      // A program's own are compiled now, so that a mistake stops it. Ours wait for their first use.
      let compiled = isOwn ? ejs.compile(source, options) : undefined;
      const template: ejs.TemplateFunction = (locals) => {
        compiled ??= ejs.compile(source, options);
        return compiled(locals);
      };
      const name = file.slice(0, -".ejs".length).replaceAll("\\", "/");
      // A program's own templates may draw a part of the room, and may put words in it.
      const isCached = name === "figures/room" && ownFolders.length === 0;
      templates.set(name, isCached ? cacheByModel(template) : template);
    }
  };
  addFolder(packagePath("views"), false);
  for (const folder of ownFolders) readOwn("views", folder, (path) => addFolder(path, true));

  return (page) => {
    const view: RenderView = (name, it) => {
      const template = templates.get(name);
      if (!template) throw missingView(name);
      // A template reads its locals as it starts, so those that it calls can share them.
      locals.it = it;
      return template(locals);
    };
    const locals: ejs.Data = Object.assign(viewFunctions(page), { view, stylesheets });
    return view;
  };
}

/** Enough for about 150 rooms. */
const MAX_CACHED_BYTES = 2 ** 20;

/**
 * Keeps what a template has drawn. It suits the room, which is a third of a maze's page, is the same
 * for every seeker, and has no word or address in it.
 */
function cacheByModel(template: ejs.TemplateFunction): ejs.TemplateFunction {
  const drawn = new LRUCache<string, string, ejs.Data>({
    maxSize: MAX_CACHED_BYTES,
    sizeCalculation: (html) => Buffer.byteLength(html),
    memoMethod: (_model, _stale, { context }) => template(context),
  });
  return (locals = {}) => drawn.memo(JSON.stringify(locals.it), { context: locals });
}

/** Only a game names a figure, so a missing one is for its author to mend. */
function missingView(name: string): Error {
  if (!name.startsWith("figures/")) return new Error(`There is no view "${name}".`);
  const explanation = msg("error.noFigureText", { file: `${name}.ejs`, option: "views" });
  return new PageError(500, msg("error.noFigure"), explanation);
}

/** Every word and every address of a page passes through one of these. */
function viewFunctions(page: RenderOptions) {
  const { language } = page;
  return {
    /** A message as plain text. */
    t: (key: MessageKey, args?: Message["args"]) => language.write({ key, args }),
    /** A message as HTML. */
    html: (key: MessageKey, args?: Message["args"]) => renderMessage(language, { key, args }),
    /** A message or a string from the model, as plain text. */
    say: (text: Wording, source?: TextSource) => translate(language, text, source),
    /** The same as HTML, marked with its language if that is not the page's. */
    phrase: (text: Wording, source?: TextSource) => renderPhrase(language, text, source),
    /** The attributes for an element that holds only this text. */
    langOf: (text: Wording, source?: TextSource) =>
      htmlAttributes(languageAttributes(language, text, source)),
    number: (number: number) => language.formatNumber(number),
    /** A length of time, such as "12:05". */
    duration: formatDuration,
    time: (time: number, timeZone: string) => language.formatTime(time, timeZone),
    url: (path: string) => page.url(path),
    markup: (nodes: readonly Node[], source?: TextSource) => renderMarkup(nodes, { page, source }),
    prose: (nodes: readonly Node[], source?: TextSource) => renderProse(nodes, { page, source }),
    plainText,
    titleMarkup,
  };
}

/** A screen reader speaks the title first, so it is kept short. Quotes need no escape there. */
function titleMarkup(title: string): string {
  return truncateAtWord(title, 64).replaceAll("&", "&amp;").replaceAll("<", "&lt;");
}

/** Each stylesheet's files in `public/styles/`, in the order of the cascade. Every page gets `style`. */
const PARTS = {
  style: [
    ...["tokens", "elements", "frame", "buttons", "forms", "components", "prose", "media"],
    ...["door", "play", "quests", "maze", "maze-page", "paper", "book"],
    ...["question", "tiles", "attempt", "preferences"],
  ],
  match: ["common", "rpsls", "quoridor"].map((part) => `match/${part}`),
  story: ["page", "controls", "looks"].map((part) => `story/${part}`),
  admin: ["common", "board", "assignments", "seekers", "games", "questions"].map(
    (part) => `admin/${part}`,
  ),
  code: ["code"],
  museum: ["themes/museum"],
  space: ["themes/space"],
  garden: ["themes/garden"],
  castle: ["themes/castle"],
};

interface Stylesheet {
  readonly name: string;
  readonly path: string;
  /** Changes with the styles, so that a cached copy never outlives an upgrade. */
  readonly address: string;
  readonly send: RequestHandler;
}

/** Ours, and then a program's own files as the one stylesheet "own". */
export function buildStylesheets(ownFiles: readonly (string | URL)[] = []): Stylesheet[] {
  const read = (path: string) => readFileSync(path, "utf8");
  const sheets = Object.entries(PARTS).map(([name, parts]) => {
    const css = parts.map((part) => read(packagePath(`public/styles/${part}.css`))).join("\n");
    return buildStylesheet(name, css.replace(COMMENTS_AND_INDENTS, ""));
  });
  const own = ownFiles.map((file) => readOwn("stylesheet", file, read));
  return own.length > 0 ? [...sheets, buildStylesheet("own", own.join("\n"))] : sheets;
}

/** Comments and indentation, which a browser has no use for. */
const COMMENTS_AND_INDENTS = /\/\*.*?\*\/|^\s+/gms;

/** Compresses a stylesheet once, so that a first visit costs one small request. */
function buildStylesheet(name: string, css: string): Stylesheet {
  const zipped = gzipSync(css);
  const path = `/${name}.css`;
  return {
    name,
    path,
    address: `${path}?v=${hash("sha256", css).slice(0, 10)}`,
    send(_request, response) {
      response.type("css").set("Cache-Control", "public, max-age=31536000");
      sendCompressed(response, css, zipped);
    },
  };
}
