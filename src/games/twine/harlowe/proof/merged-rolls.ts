import type { Dice } from "../../../../engine/dice.js";
import { type MarkupPiece, piecesIn } from "../../markup/piece.js";
import type { Passage } from "../../story-text.js";
import type { PassageIndex } from "../passage-index.js";
import { Frame } from "../run/frame.js";
import { StoryError } from "../story-error.js";
import { type Expression, stringLiteralOf } from "../syntax/ast.js";
import { expressionsIn } from "../walk.js";
import { factsMentionedIn } from "./facts.js";
import { flatten, RollGroup, shownVariableOf } from "./roll-group.js";
import { signedNumberOf } from "./roll-terms.js";

const MAY_ROLL = /random|either|shuffled/i;

/** Each group reads the rest of its passage, so their number is bounded. */
const MAX_GROUPS_PER_PASSAGE = 30;

/** How many falls of the dice are sorted for one unit of work. */
const FALLS_PER_UNIT = 2;

/** The falls of a group's dice that play alike: one of each kind, and how many there are of it. */
interface Outcomes {
  readonly faces: readonly (readonly number[])[];
  readonly weights: readonly number[];
}

/** Lets a search try each outcome of a story's rolls once, and not each way in which dice can fall. */
export class MergedRolls {
  /** The analysis, in steps. */
  readonly steps: Generator<void> = this.#read();
  /** Whether the story may use chance. */
  readonly mayRoll: boolean;
  readonly #passages: PassageIndex;
  /** Each group by its first die. */
  readonly #groups = new Map<Expression | undefined, RollGroup>();
  readonly #spent = new Set<string>();
  readonly #outcomes = new Map<RollGroup, Map<string, Outcomes>>();
  #work = 0;

  constructor(passages: PassageIndex) {
    this.#passages = passages;
    this.mayRoll = passages.sorted.some(({ text }) => MAY_ROLL.test(text));
  }

  /** Whether a variable only holds totals of dice, and is read only straight after the roll. */
  isSpent(variable: string): boolean {
    this.#finishReading();
    return this.#spent.has(variable);
  }

  /** The work of merging since this was last called. */
  takeWork(): number {
    const work = this.#work;
    this.#work = 0;
    return work;
  }

  /** Dice that pick a group's outcome at its first die, and then make its dice fall that way. */
  wrap(dice: Dice): Dice {
    let plan: { frame: Frame; faces: Map<Expression | undefined, number | undefined> } | undefined;
    const pick = (sides: number, frame?: object) => {
      if (!(frame instanceof Frame) || !dice.pickWeighted) return dice.pick(sides);
      this.#finishReading();
      const group = this.#groups.get(frame.call);
      if (group) {
        const { faces, weights } = this.#outcomesOf(group, frame) ?? {};
        const fall = weights && faces?.[dice.pickWeighted(weights)];
        plan = { frame, faces: new Map(group.dice.map(({ call }, die) => [call, fall?.[die]])) };
      }
      const planned = plan?.frame === frame ? plan.faces.get(frame.call) : undefined;
      plan?.faces.delete(frame.call);
      return planned ?? dice.pick(sides);
    };
    return { exhaustive: true, pick };
  }

  #outcomesOf(group: RollGroup, frame: Frame): Outcomes | undefined {
    const inputs = evaluateInputs(group, frame);
    if (!inputs) return undefined;
    const known = this.#outcomes.get(group) ?? new Map<string, Outcomes>();
    const outcomes = known.get(inputs.join()) ?? this.#sortFalls(group, inputs);
    this.#outcomes.set(group, known.set(inputs.join(), outcomes));
    return outcomes;
  }

  #sortFalls({ dice, totals, observed }: RollGroup, inputs: readonly number[]): Outcomes {
    const kept = [...totals].flatMap(([name, total]) => (this.#spent.has(name) ? [] : total));
    const terms = [...new Set([...kept, ...observed])];
    const kinds = new Map<string, { faces: number[]; weight: number }>();
    const faces = dice.map(() => 0);
    const rollFrom = (die: number) => {
      const sides = dice[die]?.numbers.length;
      if (sides !== undefined) {
        for (let face = 0; face < sides; face++) {
          faces[die] = face;
          rollFrom(die + 1);
        }
        return;
      }
      const key = terms.map((term) => term(faces, inputs)).join();
      const kind = kinds.get(key) ?? { faces: [...faces], weight: 0 };
      kind.weight++;
      kinds.set(key, kind);
      this.#work += 1 / FALLS_PER_UNIT;
    };
    rollFrom(0);
    const all = [...kinds.values()];
    return { faces: all.map((kind) => kind.faces), weights: all.map((kind) => kind.weight) };
  }

  #finishReading(): void {
    while (!this.steps.next().done);
  }

  *#read(): Generator<void> {
    if (!this.mayRoll) return;
    const { sorted, flow } = this.#passages;
    const { hasComputedTargets, hasTypedVariables, targetWords } = flow.features;
    // Then even a number that is only shown or stored may change what happens.
    if (hasComputedTargets || hasTypedVariables || /[\d-]/.test([...targetWords].join(""))) return;
    for (const passage of sorted) if (MAY_ROLL.test(passage.text)) yield* this.#findGroups(passage);

    const groups = [...this.#groups.values()];
    for (const name of groups.flatMap(({ totals }) => [...totals.keys()])) this.#spent.add(name);
    const followed = new Set(groups.flatMap(({ mentions }) => [...mentions]));
    // A later `it` may read a total where its group has stopped following the code.
    const readAsIt = [...flow.uses.values()].flatMap((uses) => uses.readAsIt);
    for (const part of readAsIt.flatMap((read) => expressionsIn(read))) followed.delete(part);
    for (const { body } of groups.length > 0 ? sorted : []) {
      for (const piece of piecesIn(body)) {
        if (piece.kind !== "code") continue;
        for (const name of otherMentions(piece.expression, followed)) this.#spent.delete(name);
        yield;
      }
    }
  }

  *#findGroups(passage: Passage): Generator<void> {
    const { flow } = this.#passages;
    const runsCode = flow.uses.get(passage)?.all.some((use) => flow.runsCode(use));
    const hooks = piecesIn(passage.body).filter((piece) => piece.kind === "hook");
    const limit = this.#groups.size + MAX_GROUPS_PER_PASSAGE;
    for (const body of [passage.body, ...hooks.map(({ children }) => children)]) {
      const pieces = flatten(body);
      for (let start = 0; start < pieces.length && this.#groups.size < limit; yield) {
        const group = new RollGroup(flow);
        let end = start;
        while (tryAddToGroup(group, pieces[end], !runsCode)) end++;
        start = Math.max(end, start + 1);
        if (group.dice.length === 0) continue;
        if (!runsCode) group.observe(pieces.slice(end));
        this.#groups.set(group.dice[0]?.call, group);
      }
    }
  }
}

/** Adds a piece's dice to the group. True if it did, or if the piece only shows something. */
function tryAddToGroup(
  group: RollGroup,
  piece: MarkupPiece | undefined,
  showsNoCode: boolean,
): boolean {
  if (piece?.kind !== "code") return piece?.kind === "words" || piece?.kind === "break";
  return (showsNoCode && !!shownVariableOf(piece.expression)) || group.addSet(piece.expression);
}

/** The variables that some code reads or sets in a way that no group has followed. */
function otherMentions(code: Expression, followed: ReadonlySet<Expression>): string[] {
  if (shownVariableOf(code)) return [];
  const parts = expressionsIn(code);
  // Such as the `(set: $roll to 0)` with which a story begins.
  const resets = parts.flatMap((part) =>
    part.kind === "assignment" && signedNumberOf(part.value) !== undefined ? part.target : [],
  );
  return parts.flatMap((part) => {
    if (part.kind === "call") return part.name;
    if (part.kind !== "variable") return factsMentionedIn(stringLiteralOf(part) ?? "", false);
    return followed.has(part) || resets.includes(part) ? [] : part.name;
  });
}

/** Gives nothing if an input is not a number. The story then meets its own error, die by die. */
function evaluateInputs({ inputs }: RollGroup, frame: Frame): number[] | undefined {
  // A frame of its own keeps `it` as the story left it.
  const aside = frame.within(frame.box);
  try {
    const values = inputs.map((input) => aside.evaluate(input));
    return values.every((value) => typeof value === "number") ? values : undefined;
  } catch (thrown) {
    if (thrown instanceof StoryError) return undefined;
    throw thrown;
  }
}
