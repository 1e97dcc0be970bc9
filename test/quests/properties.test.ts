import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { Context, type IGame, Quest, type Store, withQuests } from "../../src/index.js";
import { QuestEvaluator } from "../../src/quests/evaluator.js";
import {
  EMPTY_LEDGER,
  type QuestStatus,
  questEntryOf,
  refreshLedger,
} from "../../src/quests/ledger.js";
import { QuestSet } from "../../src/quests/quest-set.js";
import { QUEST_STATES } from "../../src/quests/states.js";
import { MemoryStore } from "../../src/store/memory-store.js";

const BELLS = ["a", "b", "c", "d"];
const NAMES = ["q0", "q1", "q2", "q3"];

/** Any bell can be rung at any time. Its progress lists every reward, however often it is paid. */
const belfry: IGame<string[]> = {
  id: "belfry",
  title: "Belfry",
  undo: true,
  start: () => ({ progress: [] }),
  restore: (saved) => ({ progress: saved as string[] }),
  grant: (paid, items) => ({
    progress: [...paid, ...items],
    events: items.map((target) => ({ type: "gained", target })),
  }),
  stateOf: () => ({
    id: "belfry",
    moves: () => [],
    scene: (paid) => ({ title: "Belfry", body: [], moves: [], items: paid }),
    handle: ({ id }, progress) => ({ progress, events: [{ type: "ring", target: id }] }),
  }),
};

function questsWith(count: fc.Arbitrary<number | undefined>) {
  const objective = fc.oneof(
    {
      weight: 5,
      arbitrary: fc.record({ verb: fc.constant("ring"), target: fc.constantFrom(...BELLS), count }),
    },
    {
      weight: 1,
      arbitrary: fc.record({ verb: fc.constant("have"), target: fc.constantFrom(...NAMES), count }),
    },
  );
  const quest = (name: string, index: number) =>
    fc
      .record({
        objectives: fc.array(objective, { minLength: 1, maxLength: 3 }),
        after: fc.subarray(NAMES.slice(0, index), { maxLength: Math.min(index, 1) }),
        needs: fc.nat(),
      })
      .map(({ needs, ...rest }) => ({
        ...rest,
        name,
        reward: [name],
        needs: 1 + (needs % rest.objectives.length),
      }));
  return fc.tuple(...NAMES.map(quest));
}

const anyQuests = questsWith(fc.option(fc.integer({ min: 1, max: 3 }), { nil: undefined }));
const act = fc.constantFrom(...BELLS, ...NAMES.map((name) => `accept:${name}`));
const acts = fc.array(act, { minLength: 10, maxLength: 40 });

/** Where one transition may lead. */
const LEGAL: Record<QuestStatus, QuestStatus[]> = {
  unavailable: ["available", "obtained"],
  available: ["unavailable", "obtained"],
  obtained: ["unavailable", "in-progress"],
  "in-progress": ["unavailable", "obtained", "completed"],
  completed: [],
};

const ORDER: QuestStatus[] = ["unavailable", "available", "obtained", "in-progress", "completed"];

const restore = (store: Store, quests: Quest[]) =>
  Context.restore({ store, game: withQuests(belfry, quests), seeker: "Ada" });

describe("the statuses of quests", () => {
  it("move only along legal transitions, whatever the facts", () => {
    const facts = fc.record({
      open: fc.boolean(),
      accepted: fc.boolean(),
      met: fc.nat(3),
      needs: fc.integer({ min: 1, max: 3 }),
    });
    fc.assert(
      fc.property(fc.constantFrom(...ORDER), facts, (status, given) => {
        expect([status, ...LEGAL[status]]).toContain(QUEST_STATES[status].next(given));
      }),
      { numRuns: 1000 },
    );
  });

  it("never go backwards in play, and always agree with the objectives", async () => {
    const property = fc.asyncProperty(anyQuests, acts, async (written, moves) => {
      const context = await restore(
        new MemoryStore(),
        written.map((options) => new Quest(options)),
      );
      const accepted = new Set<string>();
      for (const id of moves) {
        const before = context.standing().quests;
        const { status } = await context.move({ id }, context.turn);
        const asked = before.find(({ key }) => id === `accept:${key}`);
        if (asked) expect(status === "taken").toBe(asked.status === "available");
        if (asked && status === "taken") accepted.add(asked.key);

        const now = context.standing().quests;
        for (const [index, { key, status, objectives, needs }] of now.entries()) {
          expect(ORDER.indexOf(status)).toBeGreaterThanOrEqual(
            ORDER.indexOf(before[index]?.status ?? "completed"),
          );
          const open = written[index]?.after.every(
            (name) => now[NAMES.indexOf(name)]?.status === "completed",
          );
          const met = objectives.filter(({ count, goal }) => count === goal).length;
          const steps = [open, accepted.has(key), met > 0, met >= needs, false];
          expect(status).toBe(ORDER[steps.findIndex((step) => !step)]);
        }
      }
    });
    await fc.assert(property, { numRuns: 200 });
  });

  it("come back as they were after any quests are switched off and on", () => {
    const property = fc.property(anyQuests, acts, fc.subarray(NAMES), (written, moves, off) => {
      const setWith = (disabled: string[]) =>
        new QuestSet(
          written.map((one) => new Quest({ ...one, enabled: !disabled.includes(one.name) })),
        );
      const on = setWith([]);
      const evaluator = new QuestEvaluator(
        on,
        refreshLedger(on, EMPTY_LEDGER, { did: () => false }),
      ).runTransitions();
      for (const id of moves) {
        if (!evaluator.accept(id.replace("accept:", "")))
          evaluator.applyEvents([{ type: "ring", target: id }]);
        evaluator.runTransitions();
      }
      const dark = new QuestEvaluator(setWith(off), evaluator.ledger).runTransitions().ledger;
      const light = new QuestEvaluator(on, dark).runTransitions().ledger;
      for (const key of NAMES) {
        const entry = questEntryOf(evaluator.ledger, { key });
        if (off.includes(key))
          expect(questEntryOf(dark, { key }).status).toBe(
            entry.status === "completed" ? "completed" : "unavailable",
          );
        expect(questEntryOf(light, { key })).toEqual(entry);
      }
    });
    fc.assert(property, { numRuns: 300 });
  });
});

describe("objectives without a count", () => {
  it("give the same result in any order of acting and accepting", async () => {
    const twoOrders = acts.chain((moves) =>
      fc.tuple(fc.constant(moves), fc.shuffledSubarray(moves, { minLength: moves.length })),
    );
    const property = fc.asyncProperty(
      questsWith(fc.constant(undefined)),
      twoOrders,
      async (written, orders) => {
        const results = orders.map(async (moves) => {
          const context = await restore(
            new MemoryStore(),
            written.map((options) => new Quest(options)),
          );
          // A quest that was not open when it was asked for is asked for again at the end.
          const again = moves.filter((id) => id.startsWith("accept:"));
          for (const id of [...moves, ...again, ...again, ...again, ...again])
            await context.move({ id }, context.turn);
          return [context.standing().quests, context.scene().items?.toSorted()];
        });
        expect(await results[1]).toEqual(await results[0]);
      },
    );
    await fc.assert(property, { numRuns: 100 });
  });
});

describe("a reward", () => {
  const mishap = fc.constantFrom("none", "none", "double", "undo", "crash before", "crash after");

  it("is paid exactly once through double submits, undos and crashes", async () => {
    let payments = 0;
    const script = fc.array(fc.tuple(act, mishap), { minLength: 20, maxLength: 60 });
    const property = fc.asyncProperty(anyQuests, script, async (written, steps) => {
      const quests = written.map((options) => new Quest(options));
      const store = new MemoryStore();
      for (const [id, trouble] of steps) {
        const crashing = {
          get: store.get.bind(store),
          async put(...args: Parameters<Store["put"]>) {
            if (trouble === "crash after") await store.put(...args);
            throw new Error("The server died.");
          },
        };
        const context = await restore(trouble.startsWith("crash") ? crashing : store, quests);
        const { turn } = context;
        await Promise.allSettled(
          Array.from({ length: trouble === "double" ? 3 : 1 }, () => context.move({ id }, turn)),
        );

        const after = await restore(store, quests);
        // A browser that got no answer sends its form again.
        if (trouble.startsWith("crash")) await after.move({ id }, turn);
        if (trouble === "undo") await after.undo(after.turn);
        const completed = after.standing().quests.filter(({ status }) => status === "completed");
        expect(after.scene().items?.toSorted()).toEqual(completed.map(({ name }) => name));
        payments += completed.length;
      }
    });
    await fc.assert(property, { numRuns: 100 });
    expect(payments).toBeGreaterThan(500);
  });
});
