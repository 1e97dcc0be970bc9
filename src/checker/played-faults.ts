import type { OutlinePlace } from "../engine/outline.js";
import { quote } from "../engine/quote.js";
import { explain, nameOf, type Plight } from "./barriers.js";
import { ANY_ENDING, type Graph, MARKS, NO_PARENT } from "./graph.js";
import { findOnsets, type Onset } from "./onsets.js";
import type { Pace } from "./pace.js";
import { type Replay, replay } from "./replay.js";
import { type Finding, finding } from "./report.js";
import type { Search } from "./search.js";
import type { Survey } from "./survey.js";

/** Enough of the states behind a fault to say what shuts them in. */
const MOST_STATES_BEHIND = 50_000;

/** The faults that only playing shows. */
export async function playedFaults<P>(
  found: Search<P>,
  survey: Survey | undefined,
  pace: Pace,
): Promise<Finding[]> {
  const { graph, walker } = found;
  const whole = walker.gaps.size === 0;
  const canEnd = survey?.endings.length || graph.nearest(ANY_ENDING) !== undefined;
  const applies = {
    "soft-lock": canEnd,
    // A cell with every door locked is no slip of the pen, and is told as a soft-lock.
    "dead-end": survey?.outline.noun !== "cell",
    doomed: whole,
  };

  const findings: Finding[] = [];
  for (const onset of await findOnsets(graph, pace)) {
    if (!applies[onset.code]) continue;
    findings.push(await describe(onset, found, survey, pace));
    await pace.rest();
  }
  if (!whole) return findings;

  if (!canEnd) {
    const id = graph.places[0] ?? "";
    const message =
      "This game has no ending, so it goes on for ever. If it should end, give it one.";
    findings.push(finding("no-ending", { id, line: survey?.outline.place(id)?.line }, message));
  }
  if (!survey) return findings;
  return [...findings, ...(await unwinnable(found, survey, pace)), ...unreachable(graph, survey)];
}

async function describe<P>(
  { code, from, to }: Onset,
  found: Search<P>,
  survey: Survey | undefined,
  pace: Pace,
) {
  const { graph } = found;
  const played = await replay(found, from === NO_PARENT ? [to] : [...graph.pathTo(from), to], pace);
  const id = graph.places[to] ?? "";
  const move = played.route.at(-1);
  const when = move ? `After ${quote(move.label)}` : "From the very start";
  const why = (isGoal: (place: OutlinePlace) => boolean) =>
    survey ? explain(survey, plightOf(found, to, played), isGoal) : "Give it a move that leads on.";

  const messages = {
    "soft-lock": () =>
      `${when}, in ${quote(id)}, no ending can be reached. ${why(({ ending }) => !!ending)}`,
    "dead-end": () =>
      `A seeker can stand in ${quote(id)} with no choice on offer. ${why(() => true)}`,
    doomed: () =>
      `${when}, in ${quote(id)}, only losing endings are left. If that is unfair, add a warning or a way back.`,
  };
  return finding(
    code,
    { id, line: survey?.outline.place(id)?.line },
    messages[code](),
    played.route,
  );
}

async function unwinnable<P>(found: Search<P>, survey: Survey, pace: Pace): Promise<Finding[]> {
  const isWin = ({ ending }: OutlinePlace) => ending === "win";
  const [win, ...others] = survey.endings.filter(isWin);
  if (!win || found.graph.nearest(MARKS.win) !== undefined) return [];
  const plight = plightOf(found, 0, await replay(found, [0], pace));
  const goal = others.length > 0 ? `${nameOf(win)} or any other win` : nameOf(win);
  return [
    finding("unwinnable", win, `No seeker can reach ${goal}. ${explain(survey, plight, isWin)}`),
  ];
}

function unreachable(graph: Graph, { described, outline }: Survey): Finding[] {
  const mend = outline.noun === "cell" ? "Open a way to it" : "Add a choice that leads there";
  return described
    .filter(({ id }) => !graph.entered.has(id))
    .map((spot) => {
      const message = `No seeker can enter ${quote(spot.id)}. ${mend}, check what it requires, or remove it.`;
      return finding("unreachable", spot, message);
    });
}

function plightOf<P>(
  { graph, walker }: Search<P>,
  state: number,
  { before, last }: Replay<P>,
): Plight {
  const states = new Set([state]);
  const within = new Set<string>();
  for (const behind of states) {
    within.add(graph.places[behind] ?? "");
    if (states.size < MOST_STATES_BEHIND)
      graph.forEachTarget(behind, (target) => states.add(target));
  }
  const held = walker.proof.items?.(last.progress) ?? [];
  const had = before === undefined ? held : (walker.proof.items?.(before) ?? []);
  const entered = last.events?.find(({ type }) => type === "entered")?.target;
  return { within, held, had, entered: entered ?? graph.places[state] ?? "" };
}
