import type { ElementNode, MoveNode, Node } from "../../../../engine/node.js";
import { element, isInline } from "../../../../engine/node.js";
import { ANSWER, type Scene } from "../../../../engine/state.js";
import { ENGLISH } from "../../../../text/language.js";
import { msg } from "../../../../text/message.js";
import { unescapeInput } from "../values/text.js";
import { dialogButtonsOf, type StoryDialog } from "./interruption.js";
import { boxLabelOf, type PageChoice } from "./offers.js";
import type { StoryPage } from "./page.js";
import { type FormControl, MAX_BREAKS, type PageBox, type PagePart } from "./parts.js";

const UNNAMED_FIELD = msg("story.yourAnswer");
const UNNAMED_PICTURE = msg("story.picture");

/** A page as a seeker sees it. Under a dialog, the page shows as far as it has got. */
export function renderSceneBody(page: StoryPage): Pick<Scene, "body" | "messages"> {
  const writer = new SceneWriter(page);
  const text = writer.writeBlock(page.root);
  const body = text.length > 0 ? [{ ...element("div"), children: text }] : [];
  const messages = [UNNAMED_FIELD, UNNAMED_PICTURE];
  // Authors write "Continue" too, and theirs must stay as it is.
  if (hasSiteContinue(page)) messages.push(msg("story.continue"));
  return { body: page.dialog ? [...body, dialogOf(page.dialog, writer)] : body, messages };
}

/** Whether the page has a "Continue" button that the site added, and so may translate. */
function hasSiteContinue({ offers, clock }: StoryPage): boolean {
  const isUnlabelled = ({ follows, box }: PageChoice) => follows || boxLabelOf(box) === "";
  return offers.choices.some(isUnlabelled) || clock.timers.some(({ state }) => state === "held");
}

function dialogOf(dialog: StoryDialog, writer: SceneWriter): ElementNode {
  const { message, text } = dialog;
  const label = boxLabelOf(message) || ENGLISH.format(UNNAMED_FIELD);
  const field: Node[] =
    text === undefined
      ? []
      : [{ kind: "field", name: ANSWER, control: "line", label, value: text }];
  const buttons = dialogButtonsOf(dialog).map(
    ({ id, label }): Node => ({ kind: "move", id, alone: true, children: [label] }),
  );
  const words = { ...element("div"), children: writer.writeBlock(message) };
  return { ...element("div", words, ...field, ...buttons), looks: ["boxed"], fresh: true };
}

class SceneWriter {
  readonly #page: StoryPage;
  readonly #choices = new Map<PageBox, PageChoice[]>();
  readonly #names: ReadonlyMap<FormControl, string>;
  #fresh: ReadonlySet<PageBox>;
  #lines = new LineTracker();

  constructor(page: StoryPage) {
    const { choices, controls } = page.offers;
    this.#page = page;
    for (const choice of choices) {
      this.#choices.set(choice.box, [...(this.#choices.get(choice.box) ?? []), choice]);
    }
    this.#names = new Map(Array.from(controls, ([name, control]) => [control, name]));
    this.#fresh = new Set(page.dialog ? [] : page.fresh);
  }

  /** What a box holds, on lines of its own. */
  writeBlock(box: PageBox): Node[] {
    const outer = this.#lines;
    const nodes: Node[] = [];
    this.#lines = new LineTracker();
    this.#writeChildren(box, nodes);
    this.#lines.markBlockEdge();
    this.#lines = outer;
    return nodes;
  }

  #writeChildren({ children }: PageBox, nodes: Node[]): void {
    for (const part of children) this.#writePart(part, nodes);
  }

  #writePart(part: PagePart, nodes: Node[]): void {
    if (part.kind === "box") this.#writeBox(part, nodes);
    else if (part.kind === "break") this.#lines.addBreak(nodes);
    else if (part.kind === "control") this.#writeControl(part, nodes);
    else if (part.kind === "picture") this.#show(part, nodes);
    else if (part.text.trim() !== "") this.#show(unescapeInput(part.text), nodes);
    else if (part.text !== "") nodes.push(part.text);
  }

  #show(node: Node, nodes: Node[]): void {
    this.#lines.mark(typeof node === "string" ? node : "");
    nodes.push(node);
  }

  #writeControl(part: FormControl, nodes: Node[]): void {
    const name = this.#names.get(part);
    if (name === undefined) return;
    const { control, value, options } = part;
    const label = part.label || this.#lines.lastWords || ENGLISH.format(UNNAMED_FIELD);
    this.#show({ kind: "field", name, control, label, value, options }, nodes);
  }

  #writeBox(box: PageBox, nodes: Node[]): void {
    if (box.hidden || box.unseen || (box === this.#page.sidebar && boxLabelOf(box) === "")) return;
    const effect = this.#page.effects.get(box);
    const looks = [...new Set([...box.looks, ...(effect?.looks ?? [])])];
    const fresh = this.#fresh.has(box) && boxLabelOf(box) !== "";
    if (fresh) this.#fresh = new Set();
    const isBlock = !isInline(box.tag);
    const isBare = box.tag === "span" && looks.length === 0 && !fresh;
    const children = isBare ? nodes : [];
    const choices = this.#choices.get(box) ?? [];
    const own = choices.find(({ follows }) => !follows);
    const href = box.href ?? effect?.href;

    if (isBlock) this.#lines.markBlockEdge();
    if (own) this.#writeMove(own, this.#labelOf(own), children);
    else if (href) this.#show({ kind: "link", href, children: this.writeBlock(box) }, children);
    else this.#writeChildren(box, children);
    if (isBlock) this.#lines.markBlockEdge();
    if (!isBare) nodes.push({ kind: "element", tag: box.tag, looks, fresh, children });

    for (const choice of choices.filter(({ follows }) => follows)) {
      this.#lines.markBlockEdge();
      this.#writeMove(choice, [choice.label], nodes);
      this.#lines.markBlockEdge();
    }
  }

  /** A picture that is a link must say something, or nobody listening could choose it. */
  #labelOf({ box, label }: PageChoice): Node[] {
    const named = (node: Node): Node => {
      if (typeof node === "string" || node.kind === "field") return node;
      if (node.kind === "picture")
        return { ...node, alt: node.alt || ENGLISH.format(UNNAMED_PICTURE) };
      return !("children" in node) ? node : { ...node, children: node.children.map(named) };
    };
    return boxLabelOf(box) === "" ? [label] : this.writeBlock(box).map(named);
  }

  #writeMove({ id }: PageChoice, children: Node[], nodes: Node[]): void {
    const move = { kind: "move" as const, id, children };
    this.#lines.markMove(move);
    nodes.push(move);
  }
}

const MAX_LABEL_LENGTH = 120;

type MutableMove = { -readonly [K in keyof MoveNode]: MoveNode[K] };

/** Follows a page's lines through whatever elements they cross, as its nodes are written. */
class LineTracker {
  /** The words that came last, to name a field by. */
  lastWords = "";
  /** The breaks since anything last showed, each with the list that holds it. */
  #gap: [Node[], Node][] = [];
  #gapBeforeLine: [Node[], Node][] = [];
  #breaksLeft = 0;
  #moves: MutableMove[] = [];
  #itemsOnLine = 0;

  /** Something shows on this line. */
  mark(words = ""): void {
    if (this.#itemsOnLine++ === 0) this.#gapBeforeLine = this.#gap;
    const before = this.#itemsOnLine > 1 ? `${this.lastWords} ` : "";
    if (words !== "") this.lastWords = (before + words.trim()).slice(-MAX_LABEL_LENGTH);
    this.#gap = [];
    this.#breaksLeft = MAX_BREAKS;
  }

  markMove(move: MutableMove): void {
    this.mark();
    this.#moves.push(move);
  }

  addBreak(nodes: Node[]): void {
    this.#endLine();
    if (this.#breaksLeft-- <= 0) return;
    const node = element("br");
    nodes.push(node);
    this.#gap.push([nodes, node]);
  }

  /** A block begins or ends. */
  markBlockEdge(): void {
    this.#endLine();
    removeBreaks(this.#gap);
    this.#breaksLeft = 0;
  }

  #endLine(): void {
    const [move] = this.#moves;
    if (move && this.#itemsOnLine === 1) {
      move.alone = true;
      removeBreaks(this.#gapBeforeLine);
      this.#breaksLeft = 0;
    }
    this.#moves = [];
    this.#itemsOnLine = 0;
  }
}

function removeBreaks(gap: [Node[], Node][]): void {
  for (const [nodes, node] of gap.splice(0)) nodes.splice(nodes.lastIndexOf(node), 1);
}
