import type { TimeSlicer } from "../runtime/time-slicer.js";
import { quote } from "../text/format.js";
import { type Goal, whyNoChoice, whyShutOff } from "./barriers.js";
import { ANY_ENDING, type Graph, MARKS, NO_PARENT } from "./graph.js";
import { findOnsets, type Onset } from "./onsets.js";
import { plightAfter } from "./plight.js";
import { replay } from "./replay.js";
import { type Finding, finding } from "./report.js";
import type { Search } from "./search.js";
import type { Survey } from "./survey.js";
import { nameOf, quoteLabel, wayIn } from "./terms.js";

/** The most states that are played again, in all, to say why faults arise. The largest maze fits. */
const MOST_STATES_BEHIND = 250_000;

const TOO_LARGE = "Too much lies ahead to say why. Look at the locks on the way.";

const AN_ENDING: Goal = { noun: "an ending", isMetBy: ({ ending }) => ending !== undefined };
const A_WIN: Goal = { noun: "a win", isMetBy: ({ ending }) => ending === "win" };

/** The faults that only playing shows. */
export async function playedFaults<P>(
  found: Search<P>,
  survey: Survey | undefined,
  pace: TimeSlicer,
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

  const onsets = (await findOnsets(graph, pace)).filter(({ code }) => applies[code]);
  const share = MOST_STATES_BEHIND / onsets.length;
  const findings: Finding[] = [];
  for (const onset of onsets) {
    findings.push(await describe(onset, share, found, survey, pace));
    await pace.yield();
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
  mostBehind: number,
  found: Search<P>,
  survey: Survey | undefined,
  pace: TimeSlicer,
): Promise<Finding> {
  const { graph, walker } = found;
  const played = await replay(found, from === NO_PARENT ? [to] : [...graph.pathTo(from), to], pace);
  const id = graph.places[to] ?? "";
  const move = played.route.at(-1);
  const when = `${move ? `After ${quoteLabel(move.label)}` : "From the very start"}, in ${quote(id)}`;
  const fault = {
    "soft-lock": `${when}, no ending can be reached.`,
    "dead-end": `A seeker can stand in ${quote(id)} with no ${wayIn(survey?.outline)} on offer.`,
    doomed: `${when}, only losing endings are left.`,
  }[code];

  const why = async () => {
    if (code === "doomed") return "If that is unfair, add a warning or a way back.";
    if (!survey) return "Give it a move that leads on.";
    const plight = await plightAfter(played, walker, mostBehind, pace);
    if (!plight) return TOO_LARGE;
    if (code === "dead-end") return whyNoChoice(id, plight, survey);
    return whyShutOff(AN_ENDING, plight, survey, pace);
  };
  const at = { id, line: survey?.outline.place(id)?.line };
  return finding(code, at, `${fault} ${await why()}`, played.route);
}

async function unwinnable<P>(
  found: Search<P>,
  survey: Survey,
  pace: TimeSlicer,
): Promise<Finding[]> {
  const [win, ...others] = survey.endings.filter(A_WIN.isMetBy);
  if (!win || found.graph.nearest(MARKS.win) !== undefined) return [];
  const start = await replay(found, [0], pace);
  const plight = await plightAfter(start, found.walker, MOST_STATES_BEHIND, pace);
  const why = plight ? await whyShutOff(A_WIN, plight, survey, pace) : TOO_LARGE;
  const goal = others.length > 0 ? `${nameOf(win)} or any other win` : nameOf(win);
  return [finding("unwinnable", win, `No seeker can reach ${goal}. ${why}`)];
}

function unreachable(graph: Graph, { described, outline }: Survey): Finding[] {
  const mend = {
    cell: "Open a way to it, check what it requires",
    page: "Add a choice that leads there, check what it requires",
    passage: "Link to it, loosen the conditions on the way",
  }[outline.noun];
  return described
    .filter(({ id }) => !graph.entered.has(id))
    .map((spot) => {
      const message = `No seeker can enter ${quote(spot.id)}. ${mend}, or remove it.`;
      return finding("unreachable", spot, message);
    });
}
