import type { Expression } from "./harlowe/syntax/expression.js";
import type { Library } from "./library.js";
import type { Body, Piece } from "./markup/piece.js";
import { callsIn, expressionsIn, piecesIn } from "./markup/walk.js";
import type { Passage } from "./story-text.js";

export interface Way {
  readonly label: string;
  /** It may name no passage. */
  readonly to: string;
  readonly line: number | undefined;
  /** A jump to a missing passage is an error in play, where a link is only left out. */
  readonly isLink: boolean;
}

/** Where some markup can lead, as far as reading it can tell. */
export interface Exits {
  readonly ways: Way[];
  readonly displays: string[];
  /** It works out, as it runs, where to lead or what to display. */
  leadsAnywhere: boolean;
  displaysAnything: boolean;
  /** It can undo a turn, or load a saved game. */
  leadsBack: boolean;
}

/** A target with these in it is markup, to be run before it names anything. */
const COMPUTED = /[$_(<'*/&`~^{]/;

/** The ways between passages that are written down. */
export class Ways {
  readonly #library: Library;
  readonly #own = new Map<Passage, Exits>();
  readonly #leadsOn = new Map<Passage, boolean>();
  #linked: Set<string> | undefined;

  constructor(library: Library) {
    this.#library = library;
  }

  /** Those in its own text. */
  exitsOf(passage: Passage): Exits {
    const exits = this.#own.get(passage) ?? this.#exitsIn(passage.body);
    this.#own.set(passage, exits);
    return exits;
  }

  /** These passages, and all that they display. */
  withDisplayed(passages: readonly Passage[]): Passage[] {
    const all = new Set(passages);
    for (const passage of all) {
      for (const name of this.exitsOf(passage).displays) {
        const shown = this.#library.find(name);
        if (shown) all.add(shown);
      }
    }
    return [...all];
  }

  /** Whether any way out of a passage is written, if only under a condition. */
  leadOn(passage: Passage): boolean {
    const hasWay = (part: Passage) => {
      const { ways, leadsAnywhere, leadsBack } = this.exitsOf(part);
      return ways.length > 0 || leadsAnywhere || leadsBack;
    };
    const leads =
      this.#leadsOn.get(passage) ?? (hasWay(passage) || this.withDisplayed([passage]).some(hasWay));
    this.#leadsOn.set(passage, leads);
    return leads;
  }

  /** Whether the story starts there, or a written way leads there. */
  isDestination({ name }: Passage): boolean {
    const { sorted, start } = this.#library;
    this.#linked ??= new Set(sorted.flatMap((from) => this.exitsOf(from).ways.map(({ to }) => to)));
    return name === start.name || this.#linked.has(name);
  }

  #exitsIn(body: Body): Exits {
    const exits: Exits = {
      ways: piecesIn(body).flatMap((piece) => (piece.kind === "link" ? plainWay(piece) : [])),
      displays: [],
      leadsAnywhere: false,
      displaysAnything: false,
      leadsBack: false,
    };
    for (const { name, args, spot } of callsIn(body)) {
      const [first, second] = args;
      const isLink = name === "linkgoto" || name === "linkrevealgoto";
      const hasTarget = second && !(name === "linkrevealgoto" && second.kind === "call");
      const target = hasTarget ? second : first;
      if (target && (isLink || name === "redirect" || /^(click|mouseo\w+)?goto$/.test(name))) {
        const { names, isFixed } = this.#namesIn(target, isLink);
        const label = (to: string) => (second && textOf(first)) || to;
        exits.ways.push(...names.map((to) => ({ label: label(to), to, line: spot?.line, isLink })));
        exits.leadsAnywhere ||= !isFixed;
      } else if (target && name === "display") {
        const { names, isFixed } = this.#namesIn(target, false);
        exits.displays.push(...names);
        exits.displaysAnything ||= !isFixed;
      }
      exits.leadsAnywhere ||= name === "linkstorylet";
      exits.leadsBack ||= name === "loadgame" || /^(link|click|mouseo\w+|icon)?undo$/.test(name);
    }
    return exits;
  }

  /** The passages that an expression may name, and whether it can name no others. */
  #namesIn(target: Expression, isMarkup: boolean): { names: string[]; isFixed: boolean } {
    const exists = (name: string) => this.#library.find(name) !== undefined;
    const text = textOf(target);
    if (text !== undefined && (exists(text) || !isMarkup || !COMPUTED.test(text))) {
      return { names: [text], isFixed: true };
    }
    const names = expressionsIn(target).flatMap((part) => textOf(part) ?? []);
    const isChoice = target.kind === "call" && target.name === "either";
    const isFixed = isChoice && target.args.every((arg) => exists(textOf(arg) ?? ""));
    return { names: names.filter(exists), isFixed };
  }
}

export function textOf(expression: Expression | undefined): string | undefined {
  const value = expression?.kind === "literal" ? expression.value : undefined;
  return typeof value === "string" ? value : undefined;
}

function plainWay({ to, children, spot }: Extract<Piece, { kind: "link" }>): Way {
  const words = piecesIn(children).map((piece) => (piece.kind === "words" ? piece.text : ""));
  return { label: words.join("") || to, to, line: spot?.line, isLink: true };
}
