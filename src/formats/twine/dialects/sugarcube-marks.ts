const STYLES = new Map(
  Object.entries({ "''": "b", "//": "i", __: "u", "==": "s", "^^": "sup", "~~": "sub" }),
);

const LISTS = new Map(Object.entries({ "*": "ul", "#": "ol" }));

/** Turns SugarCube's marks into HTML tags, minding which of them are open. */
export class OpenMarks {
  readonly #styles = new Set<string>();
  /** The mark that began this line, if one did. */
  #block: string | undefined;
  #isInList = false;

  /** The same mark opens a style and closes it. `@@` may have CSS after it. */
  toggle(written: string): string {
    const [mark, css] = [written.slice(0, 2), written.slice(2)];
    const tag = STYLES.get(mark) ?? "span";
    if (this.#styles.delete(mark)) return `</${tag}>`;
    this.#styles.add(mark);
    return `<${tag} style="${css.replaceAll('"', "&quot;")}">`;
  }

  /** Begins a heading, a quotation or an item. A list within a list joins the outer one. */
  beginBlock(written: string): string {
    this.#block = written;
    const list = LISTS.get(written.charAt(0));
    if (!list) return `<${tagOf(written)}>`;
    return this.#isInList ? "<li>" : `<${list}><li>`;
  }

  /** Closes what the line began, if anything. `next` is how the line below begins. */
  endLine(next: string): string | undefined {
    const block = this.#block;
    this.#block = undefined;
    if (block === undefined) return undefined;
    const list = LISTS.get(block.charAt(0));
    if (!list) return `</${tagOf(block)}>`;
    this.#isInList = next === block.charAt(0);
    return this.#isInList ? "</li>" : `</li></${list}>`;
  }
}

function tagOf(block: string): string {
  return block.startsWith("!") ? `h${block.length}` : "blockquote";
}
