import { endingEvents, isRefusal } from "../../engine/state.js";
import { objectiveCount, questEntryOf } from "../../quests/ledger.js";
import { type Quest, type QuestEvent, QuestEventSet } from "../../quests/quest.js";
import type { ProgressWithQuests, QuestGame } from "../../quests/quest-game.js";
import { questProof, questsAffectingMoves, withDependencies } from "../../quests/quest-proof.js";
import { quote } from "../../text/format.js";
import { canCompleteByKeys } from "../keys/reduced-search.js";
import { type Finding, makeFinding } from "../report.js";
import { STATE_FLAGS } from "../search/graph.js";
import { bestFirstSearch, type StateSearchOptions } from "../search/search.js";
import { GameWalker } from "../search/walker.js";

interface QuestCheckResult {
  readonly findings: readonly Finding[];
  readonly gaps: readonly string[];
}

interface QuestCheckOptions extends StateSearchOptions {
  /** Whether the game was too large for the plain search. */
  readonly hasManyKeys: boolean;
}

/**
 * Checks that each quest can be completed. It records the events of the game's main search, and
 * then runs a separate search for each quest that those events do not rule out.
 */
export class QuestChecker<P> {
  readonly #game: QuestGame<P>;
  readonly #seenEvents = new QuestEventSet();

  constructor(game: QuestGame<P>) {
    this.#game = game;
  }

  readonly recordEvents = (events: readonly QuestEvent[]): void => {
    for (const event of events) if (this.#game.quests.watches(event)) this.#seenEvents.add(event);
  };

  /** Call this after the main search, and only if that was complete. It reached `endings`. */
  check(endings: number, options: QuestCheckOptions): Promise<QuestCheckResult> {
    for (const ending of ["win", "lose", "end"] as const) {
      if (endings & STATE_FLAGS[ending]) this.recordEvents(endingEvents(this.#game.id, ending));
    }
    return checkQuests(this.#game, this.#seenEvents, options);
  }
}

/** Each quest has its own search, so that quests add to the work and do not multiply it. */
async function checkQuests<P>(
  game: QuestGame<P>,
  seenEvents: QuestEventSet,
  options: QuestCheckOptions,
): Promise<QuestCheckResult> {
  const findings: Finding[] = [];
  const gaps: string[] = [];
  // For each quest that cannot be completed, the sentence for the quests that come after it.
  const blocked = new Map<string, string>();
  const steering = questsAffectingMoves(game.quests, game.inner.proof?.() ?? {});

  for (const quest of game.quests.ordered) {
    if (!quest.enabled) {
      blocked.set(
        quest.key,
        `${quote(quest.name)}, which is switched off. Switch that on, or this one off.`,
      );
      continue;
    }
    const waitsFor = quest.after.map((key) => blocked.get(key)).find(Boolean);
    let reason = waitsFor ? `It comes after ${waitsFor}` : explainUnmet(game, quest, seenEvents);
    if (!reason) {
      const plain = () => canComplete(game, quest, steering, options);
      const reduced = () => canCompleteByKeys(game, quest, options);
      // Counts multiply the reduced search too, and the plain one heads straight for them.
      const prefersReduced =
        options.hasManyKeys && !quest.objectives.some(({ counted }) => counted);
      const [first, second] = prefersReduced ? [reduced, plain] : [plain, reduced];
      const possible = (await first()) ?? (await second());
      if (possible === undefined)
        gaps.push(`The search for a way to complete ${quote(quest.name)} reached its limit.`);
      if (possible !== false) continue;
      reason =
        "No one run meets enough of its objectives, often enough and after accepting. Lower a count or needs, or join the ways.";
    }
    blocked.set(quest.key, `${quote(quest.name)}, which nobody can complete. Mend that first.`);
    const message = `No seeker can complete the quest ${quote(quest.name)}. ${reason}`;
    findings.push(makeFinding("quest-impossible", { id: quest.name, line: quest.line }, message));
  }
  return { findings, gaps };
}

/** Names the objectives that no run ever meets, if too few are left to complete the quest. */
function explainUnmet<P>({ quests }: QuestGame<P>, quest: Quest, seenEvents: QuestEventSet) {
  const isReward = ({ type, target }: QuestEvent) =>
    type === "gained" &&
    quests.all.some((other) => other !== quest && other.reward.includes(target));
  const neverMet = quest.objectives.filter((one) => !isReward(one) && !seenEvents.has(one));
  if (quest.objectives.length - neverMet.length >= quest.needs) return undefined;
  const labels = neverMet.map(({ label }) => quote(label)).join(" or ");
  return `Nobody can ever meet ${labels}. Open a way to that, or change the objective.`;
}

/** Whether one run can complete the quest, or `undefined` if the search reached its limit. */
function canComplete<P>(
  game: QuestGame<P>,
  quest: Quest,
  steering: readonly Quest[],
  options: StateSearchOptions,
) {
  const needed = withDependencies(game.quests, [quest]);
  // Accepting a quest at once can only help, unless its reward closes a way or another quest counts
  // it.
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
    if (questEntryOf(ledger, quest).status === "completed") return Number.POSITIVE_INFINITY;
    const points = needed.flatMap((one) => {
      const entry = questEntryOf(ledger, one);
      return [
        Number(entry.accepted),
        ...one.objectives.map((objective) => objectiveCount(ledger, entry, objective)),
      ];
    });
    return points.reduce((sum, count) => sum + count, 0);
  };
  return bestFirstSearch(new GameWalker(game, questProof(game, [quest])), {
    ...options,
    score,
    normalise: acceptAll,
  });
}
