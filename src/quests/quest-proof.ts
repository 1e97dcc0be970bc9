import { canonicalJson, type Proof } from "../engine/proof.js";
import { ANSWER } from "../engine/state.js";
import { countOf, entryOf, isDone, type Ledger } from "./ledger.js";
import type { Objective } from "./objective.js";
import type { Quest } from "./quest.js";
import type { ProgressWithQuests, QuestGame } from "./quest-game.js";
import type { QuestSet } from "./quest-set.js";

/**
 * Helps a search that follows the quests on which the game's own moves depend, and `also`.
 * The others are never accepted and are left out of the key, so they cost the search nothing.
 */
export function questProof<P>(
  game: QuestGame<P>,
  also: readonly Quest[] = [],
): Proof<ProgressWithQuests<P>> {
  const { inner, quests } = game;
  const general = inner.proof?.() ?? {};
  const steering = steeringQuests(quests, general);
  const followed = withAllTheyNeed(quests, [...steering, ...also]);

  // An item that is counted each time it is gained must be known to be held or not.
  const counted = followed.flatMap(({ objectives }) => objectives).filter(({ counted }) => counted);
  const watched = counted.filter(({ type }) => type === "gained").map(({ target }) => target);
  const proof = watched.length > 0 ? (inner.proof?.(watched) ?? {}) : general;
  const keyOf = (play: P) => proof.key?.(play) ?? canonicalJson(play);
  const holding = (play: P) => watched.map((item) => Number(proof.items?.(play).includes(item)));

  const rewards = new Map(
    quests.all.flatMap(({ name, reward }) => reward.map((item) => [item, name])),
  );
  const ofPlay = <T>(ask: ((play: P) => T) | undefined) =>
    ask && (({ play }: ProgressWithQuests<P>) => ask.call(proof, play));
  const shared = {
    prepare: () => proof.prepare?.() ?? [],
    items: ({ play }: ProgressWithQuests<P>) => proof.items?.(play) ?? [],
    faults: () => proof.faults?.() ?? [],
    whyLarge: () => proof.whyLarge?.(),
    goesOn: ofPlay(proof.goesOn),
    doubt: ofPlay(proof.doubt),
    horizon: ofPlay(proof.horizon),
    work: ofPlay(proof.work),
    answer: ofPlay(proof.answer),
    outline: proof.outline && { ...proof.outline, rewards },
  };
  const movesOf = (play: P) => proof.moves?.(play) ?? inner.stateOf(play).moves(play);
  if (followed.length === 0) {
    return {
      ...shared,
      key: ({ play }) => keyOf(play),
      moves: ({ play }) => movesOf(play),
      ending: ofPlay(proof.ending),
    };
  }

  // Where an answer can count towards a quest that is not yet accepted, which comes first matters.
  const mayWait = ({ play, ledger }: ProgressWithQuests<P>) => {
    const here = inner.stateOf(play).id;
    const counts = ({ counted, type, target }: Objective) =>
      counted && (type === "gained" || (type === "solved" && target === here));
    const mayCount = (quest: Quest) =>
      !entryOf(ledger, quest).accepted && quest.objectives.some(counts);
    return followed.some(mayCount) && game.offers(ledger, followed).length > 0;
  };
  const isAsking = (play: P) => proof.answer?.(play) !== undefined;
  return {
    ...shared,
    key: ({ play, ledger }) =>
      `${followed.map((quest) => standing(quest, ledger))} ${holding(play)} ${isAsking(play)} ${keyOf(play)}`,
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
export function steeringQuests(quests: QuestSet, proof: Pick<Proof<never>, "reads">): Quest[] {
  const steers = ({ reward }: Quest) => reward.some((item) => proof.reads?.(item) ?? true);
  return withAllTheyNeed(quests, quests.all.filter(steers));
}

/** Adds their prerequisites, and the quests whose rewards they ask for. In the order written. */
export function withAllTheyNeed(quests: QuestSet, wanted: readonly Quest[]): Quest[] {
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

/** All about a quest that can still make a difference. */
function standing(quest: Quest, ledger: Ledger): string {
  const entry = entryOf(ledger, quest);
  if (entry.status === "completed") return "done";
  const counts = quest.objectives.map((objective) => {
    // A question is solved once, so one that was solved before accepting can never be counted.
    const spent = objective.type === "solved" && isDone(ledger, objective);
    return `${countOf(ledger, entry, objective)}${spent ? "!" : ""}`;
  });
  return `${Number(entry.accepted)}:${counts.join(" ")}`;
}
