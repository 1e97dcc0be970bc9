import { element, type Node, type Tag } from "../../engine/node.js";
import type { HtmlTag } from "../../games/twine/markup/tags.js";
import type { QuizText } from "./quiz.js";
import { keepIndent, LINE_BREAK, splitAtFormulas, UNPRINTABLE } from "./quiz-text.js";
import { quoteInTex, type Script, toTexScript, toUnicodeScript } from "./scripts.js";

/* Lays out HTML's paragraphs, lists, tables and code as lines of styled text. */

type Style = Extract<Tag, "strong" | "em" | "code">;

/** From the outermost style to the innermost. */
const STYLES: readonly (readonly [Style, readonly string[]])[] = [
  ["strong", "b strong th h1 h2 h3 h4 h5 h6".split(" ")],
  ["em", "i em u ins mark cite dfn var".split(" ")],
  ["code", "code pre kbd samp tt".split(" ")],
];

const BLOCKS = (
  "p div pre blockquote h1 h2 h3 h4 h5 h6 hr ul ol li dl dt dd table caption tr center " +
  "figure figcaption section article header footer address details summary"
).split(" ");

/** The tags that a `LineWriter` acts on. */
export const LAYOUT_TAGS = [
  ...STYLES.flatMap(([, tags]) => tags),
  ...BLOCKS,
  "td",
  "br",
  "sup",
  "sub",
];

/** A piece of a line, with the styles that it stands in. */
interface Run {
  content: Node;
  readonly styles: readonly Style[];
}

const MAX_SCRIPT_DEPTH = 4;

/** Takes tags and text in order, and keeps what is open. */
export class LineWriter {
  readonly #lines: Run[][] = [];
  #line: Run[] = [];
  readonly #openTags = new Map<string, number>();
  /** For each open list, its last number. A bulleted one has none. */
  readonly #lists: (number | undefined)[] = [];
  readonly #scripts: { script: Script; text: string; tex: string }[] = [];
  /** A bullet, or the bar between two cells. It waits for the text that it goes before. */
  #prefix = "";
  /** Whether the table's row has had a cell. */
  #hasCell = false;

  apply(tag: HtmlTag): void {
    const { name, closes } = tag;
    const isInCell = this.#isOpen("td") || this.#isOpen("th");
    if (name === "sup" || name === "sub") {
      if (closes) this.#closeScript();
      else if (this.#scripts.length < MAX_SCRIPT_DEPTH) {
        this.#scripts.push({ script: name, text: "", tex: "" });
      }
    } else if (isInCell && ["p", "div", "br"].includes(name)) this.write(" ");
    else if (name === "br" || BLOCKS.includes(name)) this.#endLine();

    // The end tag of a cell may be left out.
    if (["td", "th", "tr", "table"].includes(name)) this.#openTags.set("td", 0).set("th", 0);
    const depth = (this.#openTags.get(name) ?? 0) + (closes ? -1 : 1);
    this.#openTags.set(name, Math.max(0, depth));
    this.#applyToLayout(tag);
  }

  #applyToLayout({ name, closes, attributes }: HtmlTag): void {
    if (name === "ul" || name === "ol") {
      if (closes) this.#lists.pop();
      else this.#lists.push(name === "ol" ? (Number(attributes.get("start")) || 1) - 1 : undefined);
    } else if (name === "li" && !closes) {
      const last = this.#lists.at(-1);
      if (last !== undefined) this.#lists[this.#lists.length - 1] = last + 1;
      this.#prefix = last === undefined ? "• " : `${last + 1}. `;
    } else if (name === "tr" || name === "table" || name === "li") this.#prefix = "";
    else if ((name === "td" || name === "th") && !closes) {
      this.#prefix += this.#hasCell ? " | " : "";
    }
    if (["td", "th", "tr"].includes(name)) this.#hasCell = name !== "tr";
  }

  write(content: Node): void {
    const script = this.#scripts.at(-1);
    if (typeof content !== "string") this.#add(content);
    else if (script) {
      script.text += content;
      script.tex += quoteInTex(content.replace(/\s+/g, " "));
    } else if (this.#isOpen("pre")) {
      for (const [index, line] of content.replace(UNPRINTABLE, "").split("\n").entries()) {
        if (index > 0) this.#endLine();
        this.#add(this.#line.length > 0 ? line : keepIndent(line));
      }
    } else this.#add(content.replace(UNPRINTABLE, "").replace(/[ \t\n]+/g, " "));
  }

  #add(content: Node): void {
    const isBlank = typeof content === "string" && /^ *$/.test(content);
    if (content === "" || (isBlank && (this.#line.length === 0 || this.#prefix))) return;
    const prefix = this.#prefix;
    this.#prefix = "";
    if (prefix) this.#append(prefix, []);
    const open = STYLES.filter(([, tags]) => tags.some((tag) => this.#isOpen(tag)));
    this.#append(content, typeof content === "string" ? open.map(([style]) => style) : []);
  }

  #append(content: Node, styles: readonly Style[]): void {
    const last = this.#line.at(-1);
    const isSame = typeof content === "string" && last?.styles.join() === styles.join();
    if (isSame && typeof last.content === "string") last.content += content;
    else this.#line.push({ content, styles });
  }

  #closeScript(): void {
    const { script = "sup", text = "", tex = "" } = this.#scripts.pop() ?? {};
    const small = toUnicodeScript(text, script);
    const outer = this.#scripts.at(-1);
    if (outer) {
      // The caret has no small form, so the outer part becomes a formula.
      outer.text += "^";
      outer.tex += toTexScript(tex, script);
    } else this.write(small ?? { kind: "math", tex: toTexScript(tex, script) });
  }

  #isOpen(name: string): boolean {
    return Boolean(this.#openTags.get(name));
  }

  #endLine(): void {
    this.#lines.push(this.#line);
    this.#line = [];
  }

  finish(): QuizText {
    while (this.#scripts.length > 0) this.#closeScript();
    this.#endLine();
    const lines = joinOpenFormulas(this.#lines).map(trimLine);
    return lines
      .filter((line) => line.length > 0)
      .flatMap((line, index) => [...(index > 0 ? [LINE_BREAK] : []), ...line.flatMap(toNodes)]);
  }
}

/** Moodle's editor puts a `<br>` at each line end of a long formula. */
function joinOpenFormulas(lines: readonly Run[][]): Run[][] {
  const joined: Run[][] = [];
  let isOpen = false;
  for (const line of lines) {
    const [last, first] = [joined.at(-1)?.at(-1), line[0]];
    if (isOpen && typeof last?.content === "string" && typeof first?.content === "string") {
      last.content += ` ${first.content}`;
      for (const run of line.slice(1)) joined.at(-1)?.push(run);
    } else joined.push(line);
    for (const { content, styles } of line) {
      if (typeof content !== "string" || styles.includes("code")) continue;
      for (const [mark] of content.matchAll(/\\[()[\]]|\$\$/g)) {
        isOpen = mark === "$$" ? !isOpen : /[([]/.test(mark);
      }
    }
  }
  return joined;
}

/** Drops the spaces at a line's ends, and doubled ones. No-break spaces stay as an indent. */
function trimLine(line: readonly Run[]): Run[] {
  const isShown = ({ content }: Run) => typeof content !== "string" || content.trim() !== "";
  const runs = line.slice(0, line.findLastIndex(isShown) + 1);
  let followsSpace = true;
  return runs.flatMap((run, index) => {
    if (typeof run.content !== "string") {
      followsSpace = false;
      return run;
    }
    let content = run.content.replace(/[ \t]+/g, " ");
    if (followsSpace) content = content.replace(/^ /, "");
    if (index === 0 && !run.styles.includes("code")) content = content.replace(/^\u00a0(?!\s)/, "");
    if (index === runs.length - 1) content = content.trimEnd();
    followsSpace = content === "" ? followsSpace : content.endsWith(" ");
    return content === "" ? [] : { ...run, content };
  });
}

function toNodes({ content, styles }: Run): Node[] {
  const hasMaths = typeof content === "string" && !styles.includes("code");
  return styles.reduceRight<Node[]>(
    (children, style) => [{ ...element(style), children }],
    hasMaths ? splitAtFormulas(content) : [content],
  );
}
