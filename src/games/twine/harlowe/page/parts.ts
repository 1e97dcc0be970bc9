import type { FieldNode, PictureNode, Tag, TextStyle } from "../../../../engine/node.js";
import type { MarkupBody } from "../../markup/piece.js";
import type { Frame } from "../run/frame.js";
import type { VariableScope } from "../run/variables.js";
import { fail } from "../story-error.js";
import type { MacroInvocation, VariableBinding } from "../values/value.js";

const MAX_BOX_DEPTH = 400;

/** The most breaks that show in a row. Each macro on a line of its own leaves a blank one. */
export const MAX_BREAKS = 2;

/** What a passage has put on its page. Unlike a scene, it changes as the passage runs. */
export type PagePart = TextPart | { readonly kind: "break" } | PictureNode | FormControl | PageBox;

export interface TextPart {
  readonly kind: "text";
  readonly text: string;
  /** Collapsing leaves its spaces alone. */
  readonly fixed?: boolean;
}

export interface PageBox {
  readonly kind: "box";
  depth: number;
  children: PagePart[];
  tag: Tag;
  looks: readonly TextStyle[];
  /** `(show:)` can bring back what is hidden, but not what is unseen. */
  hidden?: boolean;
  unseen?: boolean | undefined;
  /** What it held when it was hidden, if something else has since been put into it. */
  withheld?: PagePart[] | undefined;
  href?: string | undefined;
  hook?: HookInstance;
  /** Makes it a link. */
  action?: ClickAction | undefined;
  /** It was made to hold some words that a macro looked for. */
  match?: boolean;
  /** Brings it up to date with the variable that it shows. */
  follow?(): void;
}

export interface HookInstance {
  readonly name: string | undefined;
  readonly content: HookContent;
  readonly frame: Frame;
  ran: boolean;
}

/** What a changer is attached to: a hook, or a command. */
export interface HookContent {
  readonly source: string;
  readonly body: MarkupBody;
  run(frame: Frame, verbatim?: boolean): void;
}

export interface ClickAction {
  readonly origin: ActionOrigin;
  /** It stays when it has been used. */
  readonly repeats?: boolean;
  /** It does nothing but lead to this passage. */
  readonly to?: string;
  run(): void;
}

/** All that decides what an action or a timer will do, so that the checker can tell pages apart. */
export interface ActionOrigin {
  readonly calls: readonly MacroInvocation[];
  readonly content?: Pick<HookContent, "source" | "body">;
  readonly scope?: VariableScope;
  /** The box that its hook will run into. */
  readonly box?: PageBox;
}

export interface FormControl extends Pick<FieldNode, "control" | "options"> {
  readonly kind: "control";
  readonly label?: string;
  readonly binding: VariableBinding | undefined;
  value: string;
  /** Takes in what the seeker has entered. */
  enter(value: string): void;
  /** What it should show, where it follows its variable. */
  follow(): string | undefined;
}

/** The box is not yet among its parent's children. */
export function createBox(parent: PageBox | undefined, traits: Partial<PageBox> = {}): PageBox {
  const depth = parent ? parent.depth + 1 : 0;
  if (depth > MAX_BOX_DEPTH)
    fail(`Hooks and styles are nested more than ${MAX_BOX_DEPTH} deep here.`);
  return { kind: "box", depth, children: [], tag: "span", looks: [], ...traits };
}

/** Calls `visit` on every part inside a box, in reading order. Hidden hooks are not opened. */
export function forEachPart(box: PageBox, visit: (part: PagePart, parent: PageBox) => void): void {
  for (const part of box.children) {
    visit(part, box);
    if (part.kind === "box" && !part.hidden) forEachPart(part, visit);
  }
}

export function boxTextOf(box: PageBox): string {
  let text = "";
  forEachPart(box, (part) => {
    if (part.kind === "text") text += part.text;
    else if (part.kind === "break") text += "\n";
  });
  return text;
}

/** Trims whitespace from both ends of a box. The browser collapses the rest. */
export function trimBox(box: PageBox): void {
  trimSide(box, (text) => text.trimStart(), 1);
  trimSide(box, (text) => text.trimEnd(), -1);
}

/** Trims one end. Returns true if it reached visible content. */
function trimSide({ children }: PageBox, cut: (text: string) => string, step: 1 | -1): boolean {
  for (let index = step > 0 ? 0 : children.length - 1; ; index += step) {
    const part = children[index];
    if (!part) return false;
    if (part.kind === "box") {
      if (trimSide(part, cut, step)) return true;
      continue;
    }
    if (part.kind !== "text" || part.fixed) return true;
    const text = cut(part.text);
    children[index] = { kind: "text", text };
    if (text !== "") return true;
  }
}
