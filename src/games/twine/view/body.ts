import { type ElementNode, element, isInline, type Node } from "../../../engine/node.js";
import { ANSWER } from "../../../engine/state.js";
import type { Dialog } from "../harlowe/page/interruption.js";
import { type Choice, labelOf } from "../harlowe/page/offers.js";
import type { Page } from "../harlowe/page/page.js";
import type { Box, Control, Part } from "../harlowe/page/parts.js";
import { buttonsOf } from "../harlowe/page/reply.js";
import { asPlain } from "../harlowe/values/typed-text.js";
import { Lines } from "./lines.js";

const UNNAMED_FIELD = "Your answer";

/** A page as a seeker sees it. Under a dialog, the page shows as far as it has got. */
export function bodyOf(page: Page): Node[] {
  const writer = new Writer(page);
  const text = writer.block(page.root);
  const body = text.length > 0 ? [{ ...element("div"), children: text }] : [];
  return page.dialog ? [...body, dialogOf(page.dialog, writer)] : body;
}

function dialogOf(dialog: Dialog, writer: Writer): ElementNode {
  const { message, text } = dialog;
  const label = labelOf(message) || UNNAMED_FIELD;
  const field: Node[] =
    text === undefined
      ? []
      : [{ kind: "field", name: ANSWER, control: "line", label, value: text }];
  const buttons = buttonsOf(dialog).map(
    ({ id, label }): Node => ({ kind: "move", id, alone: true, children: [label] }),
  );
  const words = { ...element("div"), children: writer.block(message) };
  return { ...element("div", words, ...field, ...buttons), looks: ["boxed"], fresh: true };
}

class Writer {
  readonly #page: Page;
  readonly #choices = new Map<Box, Choice[]>();
  readonly #names: ReadonlyMap<Control, string>;
  #fresh: ReadonlySet<Box>;
  #lines = new Lines();

  constructor(page: Page) {
    const { choices, controls } = page.offers;
    this.#page = page;
    for (const choice of choices) {
      this.#choices.set(choice.box, [...(this.#choices.get(choice.box) ?? []), choice]);
    }
    this.#names = new Map(Array.from(controls, ([name, control]) => [control, name]));
    this.#fresh = new Set(page.dialog ? [] : page.fresh);
  }

  /** What a box holds, on lines of its own. */
  block(box: Box): Node[] {
    const outer = this.#lines;
    const nodes: Node[] = [];
    this.#lines = new Lines();
    this.#children(box, nodes);
    this.#lines.edge();
    this.#lines = outer;
    return nodes;
  }

  #children({ children }: Box, nodes: Node[]): void {
    for (const part of children) this.#part(part, nodes);
  }

  #part(part: Part, nodes: Node[]): void {
    if (part.kind === "box") this.#box(part, nodes);
    else if (part.kind === "break") this.#lines.addBreak(nodes);
    else if (part.kind === "control") this.#control(part, nodes);
    else if (part.kind === "picture") this.#show(part, nodes);
    else if (part.text.trim() !== "") this.#show(asPlain(part.text), nodes);
    else if (part.text !== "") nodes.push(part.text);
  }

  #show(node: Node, nodes: Node[]): void {
    this.#lines.mark(typeof node === "string" ? node : "");
    nodes.push(node);
  }

  #control(part: Control, nodes: Node[]): void {
    const name = this.#names.get(part);
    if (name === undefined) return;
    const { control, value, options } = part;
    const label = part.label || this.#lines.lastWords || UNNAMED_FIELD;
    this.#show({ kind: "field", name, control, label, value, options }, nodes);
  }

  #box(box: Box, nodes: Node[]): void {
    if (box.hidden || box.unseen || (box === this.#page.sidebar && labelOf(box) === "")) return;
    const spell = this.#page.spells.get(box);
    const looks = [...new Set([...box.looks, ...(spell?.looks ?? [])])];
    const fresh = this.#fresh.has(box) && labelOf(box) !== "";
    if (fresh) this.#fresh = new Set();
    const isBlock = !isInline(box.tag);
    const isBare = box.tag === "span" && looks.length === 0 && !fresh;
    const children = isBare ? nodes : [];
    const choices = this.#choices.get(box) ?? [];
    const own = choices.find(({ follows }) => !follows);
    const href = box.href ?? spell?.href;

    if (isBlock) this.#lines.edge();
    if (own) this.#move(own, this.#label(own), children);
    else if (href) this.#show({ kind: "link", href, children: this.block(box) }, children);
    else this.#children(box, children);
    if (isBlock) this.#lines.edge();
    if (!isBare) nodes.push({ kind: "element", tag: box.tag, looks, fresh, children });

    for (const choice of choices.filter(({ follows }) => follows)) {
      this.#lines.edge();
      this.#move(choice, [choice.label], nodes);
      this.#lines.edge();
    }
  }

  /** A picture that is a link must say something, or nobody listening could choose it. */
  #label({ box, label }: Choice): Node[] {
    const named = (node: Node): Node => {
      if (typeof node === "string" || node.kind === "field") return node;
      if (node.kind === "picture") return { ...node, alt: node.alt || "Picture" };
      return { ...node, children: node.children.map(named) };
    };
    return labelOf(box) === "" ? [label] : this.block(box).map(named);
  }

  #move({ id }: Choice, children: Node[], nodes: Node[]): void {
    const move = { kind: "move" as const, id, children };
    this.#lines.markMove(move);
    nodes.push(move);
  }
}
