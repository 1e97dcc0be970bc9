import { type DefaultTreeAdapterTypes, parse } from "parse5";

type Parent = DefaultTreeAdapterTypes.ParentNode;

/** An element of a page, with just enough of the DOM for a test to read it. */
export class Html {
  readonly #node: Parent;

  constructor(node: Parent | string) {
    this.#node = typeof node === "string" ? parse(node) : node;
  }

  get text(): string {
    return this.rawText.replace(/\s+/g, " ").trim();
  }

  /** The text with its own spaces and line breaks. */
  get rawText(): string {
    const words = (node: DefaultTreeAdapterTypes.Node): string => {
      if ("value" in node) return node.value;
      return "childNodes" in node ? node.childNodes.map(words).join("") : "";
    };
    return words(this.#node);
  }

  /** The text that is not inside an element for which `isSkipped` is true. */
  textOutside(isSkipped: (element: Html) => boolean): string {
    const parts = this.#node.childNodes.map((child) => {
      if (!("tagName" in child)) return "value" in child ? child.value : "";
      const element = new Html(child);
      return isSkipped(element) ? "" : element.textOutside(isSkipped);
    });
    return parts.join(" ");
  }

  get tag(): string {
    return this.#node.nodeName;
  }

  attribute(name: string): string | undefined {
    if (!("attrs" in this.#node)) return undefined;
    return this.#node.attrs.find((attribute) => attribute.name === name)?.value;
  }

  /** The descendants with this tag ("*" for any) and these attributes. */
  all(tag: string, attributes: Record<string, string> = {}): Html[] {
    return this.#node.childNodes.flatMap((child) => {
      if (!("tagName" in child)) return [];
      const element = new Html(child);
      const matches =
        (tag === "*" || child.tagName === tag) &&
        Object.entries(attributes).every(([name, value]) => element.attribute(name) === value);
      return [...(matches ? [element] : []), ...element.all(tag, attributes)];
    });
  }

  first(tag: string, attributes?: Record<string, string>): Html | undefined {
    return this.all(tag, attributes)[0];
  }
}
