import type { FieldNode, PictureNode, Tag, TextStyle } from "../../../../engine/node.js";
import type { Body } from "../../markup/piece.js";
import type { Frame } from "../run/frame.js";
import type { Scope } from "../run/scope.js";
import { fail } from "../story-error.js";
import type { Binding, Invocation } from "../values/value.js";

const DEEPEST = 400;

/** What a passage has put on its page. Unlike a scene, it changes as the passage runs. */
export type Part = Text | { readonly kind: "break" } | PictureNode | Control | Box;

export interface Text {
  readonly kind: "text";
  readonly text: string;
  /** Collapsing leaves its spaces alone. */
  readonly fixed?: boolean;
}

export interface Box {
  readonly kind: "box";
  readonly depth: number;
  children: Part[];
  tag: Tag;
  looks: readonly TextStyle[];
  /** `(show:)` can bring back what is hidden, but not what is unseen. */
  hidden?: boolean;
  unseen?: boolean | undefined;
  /** What it held when it was hidden, if something else has since been put into it. */
  withheld?: Part[] | undefined;
  href?: string | undefined;
  hook?: Hooked;
  /** Makes it a link. */
  action?: Action | undefined;
  /** It was made to hold some words that a macro looked for. */
  match?: boolean;
  /** Brings it up to date with the variable that it shows. */
  follow?(): void;
}

export interface Hooked {
  readonly name: string | undefined;
  readonly content: Content;
  readonly frame: Frame;
  ran: boolean;
}

/** What a changer is attached to: a hook, or a command. */
export interface Content {
  readonly source: string;
  readonly body: Body;
  run(frame: Frame, verbatim?: boolean): void;
}

export interface Action {
  readonly origin: Origin;
  /** It stays when it has been used. */
  readonly repeats?: boolean;
  /** It does nothing but lead to this passage. */
  readonly to?: string;
  run(): void;
}

/** All that decides what an action or a timer will do, so that the checker can tell pages apart. */
export interface Origin {
  readonly calls: readonly Invocation[];
  readonly content?: Pick<Content, "source" | "body">;
  readonly scope?: Scope;
}

export interface Control extends Pick<FieldNode, "control" | "options"> {
  readonly kind: "control";
  readonly label?: string;
  readonly binding: Binding | undefined;
  value: string;
  /** Takes in what the seeker has entered. */
  enter(value: string): void;
  /** What it should show, where it follows its variable. */
  follow(): string | undefined;
}

/** The box is not yet among its parent's children. */
export function boxFor(parent: Box | undefined, traits: Partial<Box> = {}): Box {
  const depth = parent ? parent.depth + 1 : 0;
  if (depth > DEEPEST) fail(`Hooks and styles are nested more than ${DEEPEST} deep here.`);
  return { kind: "box", depth, children: [], tag: "span", looks: [], ...traits };
}

/** Calls `visit` on every part inside a box, in reading order. Hidden hooks are not opened. */
export function eachPart(box: Box, visit: (part: Part, parent: Box) => void): void {
  for (const part of box.children) {
    visit(part, box);
    if (part.kind === "box" && !part.hidden) eachPart(part, visit);
  }
}

export function textOf(box: Box): string {
  let text = "";
  eachPart(box, (part) => {
    if (part.kind === "text") text += part.text;
    else if (part.kind === "break") text += "\n";
  });
  return text;
}
