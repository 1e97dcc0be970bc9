import { type CodePiece, type LinkPiece, type MarkupBody, piecesIn } from "../markup/piece.js";
import type { Passage } from "../story-text.js";
import { isChangerOrCommand } from "./macros/registry.js";
import type { PassageIndex } from "./passage-index.js";
import { type Expression, stringLiteralOf } from "./syntax/ast.js";
import { callsIn, expressionsIn } from "./walk.js";

interface WrittenLink {
  readonly label: string;
  /** The target as written, which may be the name of no passage. */
  readonly to: string;
  /** The link or the macro in which it is written. */
  readonly piece: LinkPiece | CodePiece;
  /** A jump to a missing passage is an error in play, where a link is only left out. */
  readonly isLink: boolean;
}

/** Where some markup can lead, as far as reading it can tell. */
export interface PassageExits {
  readonly links: WrittenLink[];
  readonly displays: string[];
  /** Whether it works out where to lead as it runs. */
  leadsAnywhere: boolean;
  /** Whether it works out what to display as it runs. */
  displaysAnything: boolean;
  /** Whether it can undo a turn, or load a saved game. */
  leadsBack: boolean;
}

/** A target with these in it is markup, to be run before it names anything. */
const COMPUTED = /[$_(<'*/&`~^{]/;

const MAX_DISPLAYED = 101;

/** The ways between passages that are written down. */
export class PassageGraph {
  readonly #passages: PassageIndex;
  readonly #own = new Map<Passage, PassageExits>();
  #leadingOn: ReadonlySet<Passage> | undefined;
  #leadingBack: ReadonlySet<Passage> | undefined;
  #displayed: Set<string> | undefined;
  #linked: Set<string> | undefined;

  constructor(passages: PassageIndex) {
    this.#passages = passages;
  }

  /** The exits in a passage's own text, without those of the passages that it displays. */
  exitsOf(passage: Passage): PassageExits {
    const exits = this.#own.get(passage) ?? this.#exitsIn(passage.body);
    this.#own.set(passage, exits);
    return exits;
  }

  /** A passage, and the first hundred that it displays, directly or not. */
  withDisplayed(passage: Passage): Passage[] {
    const all = new Set([passage]);
    for (const part of all) {
      for (const shown of this.#displayedBy(part, MAX_DISPLAYED - all.size)) all.add(shown);
    }
    return [...all];
  }

  /** Whether any way out of a passage is written, if only under a condition. */
  hasExit(passage: Passage): boolean {
    const exits = this.exitsOf(passage);
    if (hasAnyExit(exits) || exits.displays.length === 0) return hasAnyExit(exits);
    this.#leadingOn ??= this.#findPassagesWith(hasAnyExit);
    return this.#leadingOn.has(passage);
  }

  /** Whether a passage, or one that it displays, can undo a turn or load a saved game. */
  canGoBack(passage: Passage): boolean {
    this.#leadingBack ??= this.#findPassagesWith(({ leadsBack }) => leadsBack);
    return this.#leadingBack.has(passage);
  }

  /** Whether the story starts there, or a written way leads there. */
  isDestination({ name }: Passage): boolean {
    const { sorted, start } = this.#passages;
    this.#linked ??= new Set(
      sorted.flatMap((from) => this.exitsOf(from).links.map(({ to }) => to)),
    );
    return name === start.name || this.#linked.has(name);
  }

  isDisplayed({ name }: Passage): boolean {
    this.#displayed ??= new Set(this.#passages.sorted.flatMap((at) => this.exitsOf(at).displays));
    return this.#displayed.has(name);
  }

  /** The passages that have such exits, or display one that has. */
  #findPassagesWith(test: (exits: PassageExits) => boolean): Set<Passage> {
    const { sorted } = this.#passages;
    const displayers = new Digraph<Passage>();
    for (const passage of sorted) {
      for (const shown of this.#displayedBy(passage)) displayers.add(shown, passage);
    }
    return displayers.reachableFrom(sorted.filter((passage) => test(this.exitsOf(passage))));
  }

  #displayedBy(passage: Passage, most = Infinity): Passage[] {
    const names = this.exitsOf(passage).displays.slice(0, most);
    return names.flatMap((name) => this.#passages.find(name) ?? []);
  }

  #exitsIn(body: MarkupBody): PassageExits {
    const exits: PassageExits = {
      links: piecesIn(body).flatMap((piece) => (piece.kind === "link" ? toWrittenLink(piece) : [])),
      displays: [],
      leadsAnywhere: false,
      displaysAnything: false,
      leadsBack: false,
    };
    for (const { piece, name, written, args } of callsIn(body)) {
      const [first, second] = args;
      const isLink = name === "linkgoto" || name === "linkrevealgoto";
      const target = second && !(isLink && namesNothing(second)) ? second : first;
      if (target && (isLink || name === "redirect" || /^(click|mouseo\w+)?goto$/.test(name))) {
        const { names, isFixed } = this.#namesIn(target, isLink);
        const label = (to: string) =>
          (second && stringLiteralOf(first)) || (isLink ? to : `(${written}:)`);
        for (const to of names) exits.links.push({ label: label(to), to, piece, isLink });
        exits.leadsAnywhere ||= !isFixed;
      } else if (target && name === "display") {
        const { names, isFixed } = this.#namesIn(target, false);
        for (const shown of names) exits.displays.push(shown);
        exits.displaysAnything ||= !isFixed;
      }
      exits.leadsAnywhere ||= name === "linkstorylet";
      exits.leadsBack ||= name === "loadgame" || /^(link|click|mouseo\w+|icon)?undo$/.test(name);
    }
    return exits;
  }

  /** The passages that an expression may name, and whether it can name no others. */
  #namesIn(target: Expression, isMarkup: boolean): { names: string[]; isFixed: boolean } {
    const exists = (name: string) => this.#passages.find(name) !== undefined;
    const text = stringLiteralOf(target);
    if (text !== undefined && (exists(text) || !isMarkup || !COMPUTED.test(text))) {
      return { names: [text], isFixed: true };
    }
    const names = expressionsIn(target).flatMap((part) => stringLiteralOf(part) ?? []);
    const isChoice = target.kind === "call" && target.name === "either";
    const isFixed = isChoice && target.args.every((arg) => exists(stringLiteralOf(arg) ?? ""));
    return { names: names.filter(exists), isFixed };
  }
}

function hasAnyExit({ links, leadsAnywhere, leadsBack }: PassageExits): boolean {
  return links.length > 0 || leadsAnywhere || leadsBack;
}

/** A link leads where its label says, if a style or an empty string comes in place of a passage. */
function namesNothing(second: Expression): boolean {
  if (second.kind === "arithmetic")
    return second.left.kind !== "literal" && namesNothing(second.left);
  return second.kind === "call" ? isChangerOrCommand(second.name) : stringLiteralOf(second) === "";
}

function toWrittenLink(piece: LinkPiece): WrittenLink {
  const words = piecesIn(piece.children).map((part) => (part.kind === "words" ? part.text : ""));
  return { label: words.join("") || piece.to, to: piece.to, piece, isLink: true };
}

/** A directed graph, for finding what can be reached in it. */
export class Digraph<T> {
  readonly #next = new Map<T, T[]>();

  add(from: T, to: T): void {
    const known = this.#next.get(from);
    if (known) known.push(to);
    else this.#next.set(from, [to]);
  }

  /** These nodes, and all that they lead to. */
  reachableFrom(firsts: Iterable<T>): Set<T> {
    const found = new Set(firsts);
    for (const one of found) for (const next of this.#next.get(one) ?? []) found.add(next);
    return found;
  }
}
