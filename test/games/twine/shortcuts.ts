import { ExhaustiveDice } from "../../../src/checker/search/exhaustive-dice.js";
import { ANY_ENDING, STATE_FLAGS } from "../../../src/checker/search/graph.js";
import { breadthFirstSearch } from "../../../src/checker/search/search.js";
import { GameWalker } from "../../../src/checker/search/walker.js";
import type { Dice } from "../../../src/engine/dice.js";
import { TICKED } from "../../../src/engine/node.js";
import {
  type GameFault,
  isRefusal,
  type Move,
  type Outcome,
  type Step,
} from "../../../src/engine/state.js";
import { pageFieldsOf } from "../../../src/games/twine/harlowe/page/offers.js";
import type { StoryProgress } from "../../../src/games/twine/harlowe/progress.js";
import type { Story } from "../../../src/games/twine/harlowe/story.js";
import { TimeSlicer } from "../../../src/runtime/time-slicer.js";

const MAX_DEEDS = 6;
const MAX_WORK = 20_000;

const UNKNOWN = STATE_FLAGS.open;

const siteOf = ({ code, place, line }: GameFault) => `${code} in ${place} on line ${line}`;

/** Every way that the dice can fall, with none skipped as idle. */
function* everyRoll(play: (dice: Dice) => Outcome<StoryProgress>): Generator<Step<StoryProgress>> {
  const wheels = new ExhaustiveDice();
  let rolls = 0;
  do {
    const outcome = play({ pick: (sides) => wheels.pick(sides) });
    if (!isRefusal(outcome)) yield outcome;
  } while (wheels.next() && ++rolls < 64);
}

function everyMove(story: Story, progress: StoryProgress): Move[] {
  let forms = [{}];
  for (const [name, { options = ["", TICKED] }] of pageFieldsOf(story.pageOf(progress))) {
    forms = forms.slice(0, 8).flatMap((form) => options.map((one) => ({ ...form, [name]: one })));
  }
  const offers = story.stateOf(progress).moves(progress);
  return offers.flatMap(({ id }) => forms.map((fields) => ({ id, fields })));
}

/**
 * Plays a story with no shortcuts, keeping each whole progress apart, and lists all that happens
 * which the checker's search says cannot. It gives nothing if that search is not whole.
 */
export async function surprisesIn(story: Story, most: number): Promise<string[] | undefined> {
  const horizon = ({ deeds }: StoryProgress) =>
    deeds.length > MAX_DEEDS || walker.gaps.size > 0 || walker.work > MAX_WORK
      ? "It is too large to compare."
      : undefined;
  const walker: GameWalker<StoryProgress> = new GameWalker(story, { ...story.proof(), horizon });
  const slicer = new TimeSlicer();
  const { graph, faults, numberOf } = await breadthFirstSearch(walker, { limit: most, slicer });
  if (walker.gaps.size > 0 || walker.work > MAX_WORK) return undefined;
  const prospects = await graph.reachableFlags(slicer);
  const sites = new Set(Array.from(faults.all, ({ fault }) => siteOf(fault)));
  const countsTurns = story.passages.sorted.some(({ text }) => text.includes("turns"));
  const surprises = new Set<string>();
  const found = new Map<string, { progress: StoryProgress; route: string }>();

  const arrive = ({ progress, events = [] }: Step<StoryProgress>, route: string) => {
    for (const { type, target, fault } of events) {
      if (fault && !sites.has(siteOf(fault))) surprises.add(`${route}: ${siteOf(fault)}`);
      if (type === "entered" && !graph.entered.has(target)) surprises.add(`${route}: ${target}`);
    }
    const whole = JSON.stringify({
      ...progress,
      entry: countsTurns ? progress.entry : { ...progress.entry, turns: 0 },
    });
    const hasRoom = found.size < most && progress.deeds.length < MAX_DEEDS;
    if (hasRoom && !found.has(whole)) found.set(whole, { progress, route });
    const state = numberOf(progress);
    // A key may tell more than it needs to, so the search may have met only this state's twin.
    return state === undefined ? UNKNOWN : (prospects[state] ?? 0);
  };

  for (const step of everyRoll((dice) => story.start(dice))) arrive(step, "Start");
  for (const { progress, route } of found.values()) {
    const ending = walker.endingOf(progress);
    let ahead = ending ? STATE_FLAGS[ending] : 0;
    for (const move of walker.isOver(progress) ? [] : everyMove(story, progress)) {
      const play = (dice: Dice) => story.stateOf(progress).handle(move, progress, dice);
      for (const step of everyRoll(play)) ahead |= arrive(step, `${route} > ${move.id}`);
    }
    // A state has just the endings of those that follow it, or a soft-lock is made up or missed.
    const state = numberOf(progress);
    const claimed = state === undefined ? ahead : (prospects[state] ?? 0);
    const wrong = ahead & UNKNOWN ? ahead & ~claimed : ahead ^ claimed;
    if (wrong & ANY_ENDING) surprises.add(`${route}: other endings lie ahead`);
    if (surprises.size > 0) break;
  }
  return [...surprises];
}
