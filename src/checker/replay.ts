import { plainText } from "../engine/node.js";
import type { Step } from "../engine/state.js";
import type { TimeSlicer } from "../runtime/time-slicer.js";
import { type Answer, type RouteStep, routeStep } from "./report.js";
import type { Search } from "./search.js";
import type { Visitor } from "./walker.js";

export interface Replay<P> {
  readonly route: readonly RouteStep[];
  readonly answers: readonly Answer[];
  /** The progress before the last move, if there was one. */
  readonly before: P | undefined;
  readonly last: Step<P>;
}

/** Plays a path of states again, to learn the moves that the search did not keep. */
export async function replay<P>(
  found: Search<P>,
  path: readonly number[],
  pace: TimeSlicer,
): Promise<Replay<P>> {
  const { walker } = found;
  const route: RouteStep[] = [];
  const answers: Answer[] = [];
  let before: P | undefined;
  let last: Step<P> | undefined;

  for (const state of path) {
    let taken: Step<P> | undefined;
    const visit: Visitor<P> = (step, offer, replies) => {
      if (taken || found.numberOf(step.progress) !== state) return;
      taken = step;
      if (offer) route.push(routeStep(offer));
      for (const { progress, answer } of replies) {
        const place = walker.game.stateOf(progress);
        const question = plainText(place.scene(progress).question?.prompt ?? []);
        answers.push({ after: route.length, state: place.id, question, answer });
      }
    };
    if (last) await walker.expand(pace, last.progress, visit);
    else await walker.start(pace, visit);

    before = last?.progress;
    last = taken;
    if (!last) break;
    if (pace.shouldYield()) await pace.yield();
  }

  if (last) return { route, answers, before, last };
  throw new Error(
    `"${walker.game.title}" played differently the second time. Its States must be pure.`,
  );
}
