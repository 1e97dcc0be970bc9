import { LRUCache } from "lru-cache";
import type { Passage, PassageRole } from "../story-text.js";
import { PassageGraph } from "./passage-graph.js";
import { DataFlow } from "./proof/data-flow.js";
import { StoryLiveness } from "./proof/liveness.js";
import { parseHarloweExpression, parseHarloweMarkup } from "./syntax/parser.js";
import { unescapeInput } from "./values/text.js";

/** The most characters of a story's own making that are kept ready parsed. */
const MAX_CACHED_CHARACTERS = 200_000;

export interface StorySource {
  readonly start: string;
  readonly passages: readonly Passage[];
  /** The story's JavaScript. It is never run, but the checker asks what it might have done. */
  readonly scripts: readonly string[];
  /** Where a picture is served from, if it can be shown. */
  pictureSource(address: string): string | undefined;
}

/** A story's passages, for a running page to look things up in. */
export class PassageIndex {
  readonly source: StorySource;
  /** By name, which is the order in which Harlowe runs and lists them. */
  readonly sorted: readonly Passage[];
  readonly storylets: readonly Passage[];
  readonly readsHistory: boolean;
  readonly hasUndo: boolean;
  readonly start: Passage;
  readonly graph = new PassageGraph(this);
  readonly markup = memoise(parseHarloweMarkup);
  readonly expression = memoise(parseHarloweExpression);
  readonly #byName: ReadonlyMap<string, Passage>;
  readonly #byRole: Readonly<Record<PassageRole, readonly Passage[]>>;
  readonly #storylets: ReadonlySet<Passage>;
  readonly #flow = new DataFlow(this);
  readonly #liveness = new StoryLiveness(this);

  constructor(source: StorySource) {
    const { passages } = source;
    this.source = source;
    this.sorted = passages.toSorted((a, b) => (a.name < b.name ? -1 : 1));
    this.storylets = this.sorted.filter(({ text }) => /\(storylet:/i.test(text));
    this.#storylets = new Set(this.storylets);
    this.readsHistory = passages.some(({ text }) => /history|visit/i.test(text));
    this.#byName = new Map(passages.map((passage) => [passage.name, passage]));
    this.hasUndo = passages.some(({ text }) => /undo:/i.test(text));
    const start = this.find(source.start);
    if (!start) throw new RangeError(`The story has no passage "${source.start}" to start at.`);
    this.start = start;
    const all = (role: PassageRole) => this.sorted.filter(({ roles }) => roles.includes(role));
    this.#byRole = { startup: all("startup"), header: all("header"), footer: all("footer") };
  }

  /** Works out in steps what only a search needs. Otherwise it is done at first use. */
  *analyse(): Generator<void> {
    for (const passage of this.sorted) yield void this.graph.exitsOf(passage);
    for (const { steps } of [this.#flow, this.#liveness]) while (!steps.next().done) yield;
  }

  get flow(): DataFlow {
    while (!this.#flow.steps.next().done);
    return this.#flow;
  }

  get liveness(): StoryLiveness {
    while (!this.#liveness.steps.next().done);
    return this.#liveness;
  }

  isStorylet(passage: Passage): boolean {
    return this.#storylets.has(passage);
  }

  find(name: string): Passage | undefined {
    return this.#byName.get(name) ?? this.#byName.get(unescapeInput(name));
  }

  withRole(role: PassageRole): readonly Passage[] {
    return this.#byRole[role];
  }
}

function memoise<T extends object>(parse: (text: string) => T): (text: string) => T {
  const cache = new LRUCache<string, T>({
    maxSize: MAX_CACHED_CHARACTERS,
    sizeCalculation: (_, text) => text.length + 1,
    memoMethod: (text) => parse(text),
  });
  return (text) => cache.memo(text);
}
