import type { Dice } from "../../../engine/dice.js";
import type { GameEvent, GameFault } from "../../../engine/state.js";
import { quote } from "../../../text/format.js";
import type { PassageLocation } from "../markup/piece.js";
import { packMoves } from "./in-page-moves.js";
import type { Departure } from "./page/interruption.js";
import { StoryPage } from "./page/page.js";
import type { PassageIndex } from "./passage-index.js";
import { historyAfter, type PassageEntry, type StoryProgress } from "./progress.js";
import { sizeOfMemory } from "./run/variables.js";
import { MAX_VALUE_SIZE } from "./values/runtime.js";

const MAX_JUMPS = 1000;
const MAX_WORK = 1_000_000;
const MAX_UNDOS = 10;

/** The page on which play stopped to wait for the seeker, and what happened on the way. */
export interface PlayResult {
  readonly page: StoryPage;
  /** The page stands for this result only while it has this revision. */
  readonly revision: number;
  readonly progress: StoryProgress;
  readonly events: readonly GameEvent[];
  readonly work: number;
  /** Whether play left the passage that it began in. */
  readonly left: boolean;
}

export function initialProgress({ source }: PassageIndex): StoryProgress {
  const entry = { at: source.start, variables: {}, turns: 1, first: true, rolls: [] } as const;
  return { entry, deeds: [], past: [], slots: [] };
}

/**
 * Plays a page, and then any that it sends the seeker on to. If a `cached` page is given, play goes
 * on from that, and the first page is not made again.
 */
export function playPassages(
  passages: PassageIndex,
  from: StoryProgress,
  dice: Dice,
  cached?: StoryPage,
): PlayResult {
  cached?.moveTo(from, dice);
  const events: GameEvent[] = [];
  let [progress, work] = [from, 0];
  for (let jumps = 0; ; jumps++) {
    const page = jumps === 0 && cached ? cached : new StoryPage(passages, progress, dice);
    const { name } = page.passage;
    work += page.budget.spent;
    if (progress.deeds.length === 0) events.push({ type: "entered", target: name });
    for (const fault of faultsOn(page, dice)) events.push({ type: "fault", target: name, fault });
    if (!page.departure) {
      const { revision } = page;
      return { page, revision, progress: progressOn(page), events, work, left: jumps > 0 };
    }

    events.push({ type: "passed", target: name });
    progress = progressAfterLeaving(page, page.departure);
    if (jumps >= MAX_JUMPS || work > MAX_WORK) {
      progress = { ...progress, entry: { ...progress.entry, stalled: true } };
    }
  }
}

function progressOn({ progress, rollLog, moves }: StoryPage): StoryProgress {
  return { ...progress, entry: rollLog.entry(), deeds: packMoves(moves) };
}

/** The progress with which the seeker comes into the next passage. */
export function progressAfterLeaving(page: StoryPage, departure: Departure): StoryProgress {
  const { passages, slots, past } = page;
  const entry = page.rollLog.entry();
  const arriving = (entry: PassageEntry, past: readonly PassageEntry[]) => {
    return { entry, deeds: [], past, slots };
  };
  switch (departure.kind) {
    case "restart":
      return { ...initialProgress(passages), slots };
    case "load":
      return arriving(departure.entry, []);
    case "undo":
      return arriving(past.at(-1) ?? entry, past.slice(0, -1));
    default: {
      const isTurn = departure.kind === "go";
      const next = {
        at: departure.to,
        ...page.variables.memory(),
        ...(passages.readsHistory && historyAfter(entry)),
        turns: entry.turns + Number(isTurn),
        rolls: [],
      };
      return arriving(next, passages.hasUndo && isTurn ? trimPast([...past, entry]) : past);
    }
  }
}

/** Keeps the latest turns that fit both the number of undos and the size of a value. */
function trimPast(past: readonly PassageEntry[]): PassageEntry[] {
  let size = 0;
  const latestFirst = past.slice(-MAX_UNDOS).reverse();
  const fits = (entry: PassageEntry, index: number) => {
    size += sizeOfMemory(entry);
    return index === 0 || size <= MAX_VALUE_SIZE;
  };
  return latestFirst.filter(fits).reverse();
}

function faultsOn({ faults, brokenLinks, passage, passages }: StoryPage, dice: Dice): GameFault[] {
  // A search types what no seeker would, so an error that comes of that is only a doubt.
  const isExcused = (spot: PassageLocation | undefined) =>
    dice.exhaustive && passages.flow.dependsOnTyping(spot);
  const found = faults
    .filter(({ error, spot }) => error.unsupported || !isExcused(spot))
    .map(({ error, spot }): GameFault => {
      const code = error.unsupported ? "unsupported" : "story-error";
      const place = spot?.passage ?? passage.name;
      return { code, place, line: spot?.line ?? passage.line, message: error.message };
    });
  for (const [to, spot] of brokenLinks) {
    const message = `A link leads to ${quote(to)}, which is no passage. Write it, or name another.`;
    const place = spot?.passage ?? passage.name;
    found.push({ code: "broken-link", place, line: spot?.line ?? passage.line, message, to });
  }
  if (passage.text.trim() === "") {
    const message = "This passage is empty. Write it, or remove the links to it.";
    found.push({ code: "empty-passage", place: passage.name, line: passage.line, message });
  }
  return found;
}
