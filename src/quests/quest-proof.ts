import type { Dice } from "../engine/dice.js";
import { canonicalJson, type KeyItems, type Proof } from "../engine/proof.js";
import { ANSWER } from "../engine/state.js";
import { hasHappened, objectiveCount, type QuestLedger, questEntryOf } from "./ledger.js";
import type { Objective, Quest } from "./quest.js";
import type { ProgressWithQuests, QuestGame } from "./quest-game.js";
import type { QuestSet } from "./quest-set.js";

/**
 * What a game with quests tells the checker. The search follows the quests that can affect the
 * game's own moves, and those in `also`. It never accepts the others, and leaves them out of the
 * key, so they cost it nothing.
 */
export function questProof<P>(
  game: QuestGame<P>,
  also: readonly Quest[] = [],
): Proof<ProgressWithQuests<P>> {
  const general = game.inner.proof?.() ?? {};
  return proofFollowing(game, general, questsToFollow(game.quests, general, also));
}

/**
 * The same for the search that sets keys apart. A quest that counts nothing and gives only keys can
 * be accepted at any time to the same effect. If all the quests to follow are like that, the proof
 * follows none, and they come back in `asKeys`, so that their objectives multiply no states.
 */
export function questProofForKeys<P>(
  game: QuestGame<P>,
  also: readonly Quest[],
): { proof: Proof<ProgressWithQuests<P>>; asKeys: readonly Quest[] } {
  const general = game.inner.proof?.() ?? {};
  const keys = general.keyItems?.();
  if (!keys) return { proof: {}, asKeys: [] };
  const needed = questsToFollow(game.quests, general, also);
  const onlyHelps = ({ objectives, reward }: Quest) =>
    objectives.every(({ counted }) => !counted) &&
    reward.every((item) => keys.names.has(item) || general.reads?.(item) === false);
  const followed = needed.every(onlyHelps) ? [] : needed;

  // The ledger depends on the items that a followed quest gives or asks for, so they are no keys.
  const names = new Set(keys.names);
  for (const { objectives, reward } of followed) {
    for (const item of reward) names.delete(item);
    for (const { type, target } of objectives) if (type === "gained") names.delete(target);
  }
  const keyItems: KeyItems<ProgressWithQuests<P>> = {
    names,
    withItems: ({ play, ledger }, items) => ({ play: keys.withItems(play, items), ledger }),
    missingFor: ({ play }, move) => keys.missingFor(play, move),
    firstVisitEvents: keys.firstVisitEvents,
  };
  return {
    proof: { ...proofFollowing(game, general, followed), keyItems: () => keyItems },
    asKeys: followed.length > 0 ? [] : needed,
  };
}

function questsToFollow<P>(quests: QuestSet, general: Proof<P>, also: readonly Quest[]): Quest[] {
  return withDependencies(quests, [...questsAffectingMoves(quests, general), ...also]);
}

function proofFollowing<P>(
  game: QuestGame<P>,
  general: Proof<P>,
  followed: readonly Quest[],
): Proof<ProgressWithQuests<P>> {
  const { inner, quests } = game;
  // If an objective counts how often an item is gained, the key must say whether it is held.
  const counted = followed.flatMap(({ objectives }) => objectives).filter(({ counted }) => counted);
  const watched = counted.filter(({ type }) => type === "gained").map(({ target }) => target);
  const proof = watched.length > 0 ? (inner.proof?.(watched) ?? {}) : general;
  const keyOf = (play: P) => proof.key?.(play) ?? canonicalJson(play);
  const holding = (play: P) => watched.map((item) => Number(proof.items?.(play).includes(item)));

  const rewards = new Map(
    quests.all.flatMap(({ name, reward }) => reward.map((item) => [item, name])),
  );
  const onInnerProgress = <T>(ask: ((play: P) => T) | undefined) =>
    ask && (({ play }: ProgressWithQuests<P>) => ask.call(proof, play));
  const shared = {
    prepare: () => proof.prepare?.() ?? [],
    dice: (dice: Dice) => proof.dice?.(dice) ?? dice,
    items: ({ play }: ProgressWithQuests<P>) => proof.items?.(play) ?? [],
    faults: () => proof.faults?.() ?? [],
    whyLarge: () => proof.whyLarge?.(),
    counters: onInnerProgress(proof.counters),
    goesOn: onInnerProgress(proof.goesOn),
    doubt: onInnerProgress(proof.doubt),
    horizon: onInnerProgress(proof.horizon),
    work: onInnerProgress(proof.work),
    answer: onInnerProgress(proof.answer),
    outline: proof.outline && { ...proof.outline, rewards },
    isQuiz: proof.isQuiz === true,
    stepBackMatters: () => proof.stepBackMatters?.() ?? false,
  };
  const movesOf = (play: P) => proof.moves?.(play) ?? inner.stateOf(play).moves(play);
  if (followed.length === 0) {
    return {
      ...shared,
      key: ({ play }) => keyOf(play),
      moves: ({ play }) => movesOf(play),
      ending: onInnerProgress(proof.ending),
    };
  }

  // If an answer can count towards a quest, it matters whether the seeker accepts that first.
  const mayWait = ({ play, ledger }: ProgressWithQuests<P>) => {
    const here = inner.stateOf(play).id;
    const counts = ({ counted, type, target }: Objective) =>
      counted && (type === "gained" || (type === "solved" && target === here));
    const mayCount = (quest: Quest) =>
      !questEntryOf(ledger, quest).accepted && quest.objectives.some(counts);
    return followed.some(mayCount) && game.offers(ledger, followed).length > 0;
  };
  const isAsking = (play: P) => proof.answer?.(play) !== undefined;
  return {
    ...shared,
    key: ({ play, ledger }) =>
      `${followed.map((quest) => questKeyPart(quest, ledger))} ${holding(play)} ${isAsking(play)} ${keyOf(play)}`,
    moves({ play, ledger }) {
      const answer = proof.answer?.(play);
      const own =
        answer === undefined ? movesOf(play) : [{ id: ANSWER, label: answer, fields: { answer } }];
      return [...own, ...game.offers(ledger, followed)];
    },
    ending: proof.ending && (({ play }) => (isAsking(play) ? undefined : proof.ending?.(play))),
    mayWait,
  };
}

/** The quests whose rewards can open or shut a way, with all that those need. */
export function questsAffectingMoves(
  quests: QuestSet,
  proof: Pick<Proof<never>, "reads">,
): Quest[] {
  const affectsMoves = ({ reward }: Quest) => reward.some((item) => proof.reads?.(item) ?? true);
  return withDependencies(quests, quests.all.filter(affectsMoves));
}

/** Adds their prerequisites, and the quests whose rewards they ask for. In the order written. */
export function withDependencies(quests: QuestSet, wanted: readonly Quest[]): Quest[] {
  const needed = new Set(wanted);
  for (const { after, objectives } of needed) {
    const asksFor = (item: string) =>
      objectives.some(({ type, target }) => type === "gained" && target === item);
    for (const other of quests.all) {
      if (after.includes(other.key) || other.reward.some(asksFor)) needed.add(other);
    }
  }
  return quests.all.filter((quest) => needed.has(quest));
}

/** The part of the search's key for one quest: all about it that can still make a difference. */
function questKeyPart(quest: Quest, ledger: QuestLedger): string {
  const entry = questEntryOf(ledger, quest);
  if (entry.status === "completed") return "done";
  const counts = quest.objectives.map((objective) => {
    // A question is solved once, so one that was solved before accepting can never be counted.
    const spent = objective.type === "solved" && hasHappened(ledger, objective);
    return `${objectiveCount(ledger, entry, objective)}${spent ? "!" : ""}`;
  });
  return `${Number(entry.accepted)}:${counts.join(" ")}`;
}
