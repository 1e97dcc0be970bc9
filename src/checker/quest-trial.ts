import { endingEvents, isRefusal } from "../engine/state.js";
import { DeedSet } from "../quests/deed-set.js";
import { countOf, entryOf } from "../quests/ledger.js";
import type { Deed } from "../quests/objective.js";
import type { Quest } from "../quests/quest.js";
import type { ProgressWithQuests, QuestGame } from "../quests/quest-game.js";
import { questProof, steeringQuests, withAllTheyNeed } from "../quests/quest-proof.js";
import { quote } from "../text/format.js";
import { type Graph, MARKS } from "./graph.js";
import { hunt } from "./hunt.js";
import { type Finding, finding } from "./report.js";
import type { SearchOptions } from "./search.js";
import { Walker } from "./walker.js";

export interface QuestFaults {
  readonly findings: readonly Finding[];
  readonly gaps: readonly string[];
}

/** Listens to the search of a game, and then tries each quest in a search of its own. */
export class QuestTrial<P> {
  readonly #game: QuestGame<P>;
  readonly #happened = new DeedSet();

  constructor(game: QuestGame<P>) {
    this.#game = game;
  }

  readonly hear = (events: readonly Deed[]): void => {
    for (const deed of events) if (this.#game.quests.watches(deed)) this.#happened.add(deed);
  };

  /** The search that made this graph must have been whole. */
  faults(graph: Graph, options: SearchOptions): Promise<QuestFaults> {
    for (const ending of ["win", "lose", "end"] as const) {
      if (graph.nearest(MARKS[ending]) !== undefined)
        this.hear(endingEvents(this.#game.id, ending));
    }
    return questFaults(this.#game, this.#happened, options);
  }
}

/** One search for each quest, so that quests add to the work and do not multiply it. */
async function questFaults<P>(
  game: QuestGame<P>,
  happened: DeedSet,
  options: SearchOptions,
): Promise<QuestFaults> {
  const findings: Finding[] = [];
  const gaps: string[] = [];
  const closed = new Map<string, string>();
  const steering = steeringQuests(game.quests, game.inner.proof?.() ?? {});

  for (const quest of game.quests.ordered) {
    if (!quest.enabled) {
      closed.set(
        quest.key,
        `${quote(quest.name)}, which is switched off. Switch that on, or this one off.`,
      );
      continue;
    }
    const waitsFor = quest.after.map((key) => closed.get(key)).find(Boolean);
    let reason = waitsFor ? `It comes after ${waitsFor}` : outOfReach(game, quest, happened);
    if (!reason) {
      const possible = await canComplete(game, quest, steering, options);
      if (possible === undefined)
        gaps.push(`The search for a way to complete ${quote(quest.name)} reached its limit.`);
      if (possible !== false) continue;
      reason =
        "No one run meets enough of its objectives, often enough and after accepting. Lower a count or needs, or join the ways.";
    }
    closed.set(quest.key, `${quote(quest.name)}, which nobody can complete. Mend that first.`);
    const message = `No seeker can complete the quest ${quote(quest.name)}. ${reason}`;
    findings.push(finding("quest-impossible", { id: quest.name, line: quest.line }, message));
  }
  return { findings, gaps };
}

/** Tells at once, and by name, of objectives that no run meets at all. */
function outOfReach<P>({ quests }: QuestGame<P>, quest: Quest, happened: DeedSet) {
  const isReward = ({ type, target }: Deed) =>
    type === "gained" &&
    quests.all.some((other) => other !== quest && other.reward.includes(target));
  const never = quest.objectives.filter((one) => !isReward(one) && !happened.has(one));
  if (quest.objectives.length - never.length >= quest.needs) return undefined;
  const labels = never.map(({ label }) => quote(label)).join(" or ");
  return `Nobody can ever meet ${labels}. Open a way to that, or change the objective.`;
}

function canComplete<P>(
  game: QuestGame<P>,
  quest: Quest,
  steering: readonly Quest[],
  options: SearchOptions,
) {
  const needed = withAllTheyNeed(game.quests, [quest]);
  // Accepting at once can only help, unless the reward shuts a way or is counted by another quest.
  const isCounted = (item: string) =>
    needed.some(({ objectives }) =>
      objectives.some(({ counted, target }) => counted && target === item),
    );
  const harmless = needed.filter((one) => !steering.includes(one) && !one.reward.some(isCounted));

  const acceptAll = (start: ProgressWithQuests<P>) => {
    let progress = start;
    for (let before: ProgressWithQuests<P> | undefined; before !== progress; ) {
      before = progress;
      for (const { key } of harmless.filter(
        (one) => game.offers(progress.ledger, [one]).length > 0,
      )) {
        const outcome = game.accept(key, progress);
        if (!isRefusal(outcome)) progress = outcome.progress;
      }
    }
    return progress;
  };

  const score = ({ ledger }: ProgressWithQuests<P>) => {
    if (entryOf(ledger, quest).status === "completed") return Number.POSITIVE_INFINITY;
    const points = needed.flatMap((one) => {
      const entry = entryOf(ledger, one);
      return [
        Number(entry.accepted),
        ...one.objectives.map((objective) => countOf(ledger, entry, objective)),
      ];
    });
    return points.reduce((sum, count) => sum + count, 0);
  };
  return hunt(new Walker(game, questProof(game, [quest])), {
    ...options,
    score,
    tend: acceptAll,
  });
}
