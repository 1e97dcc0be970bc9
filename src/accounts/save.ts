import { z } from "zod";
import { type Node, NodeSchema } from "../engine/node.js";
import type { Message } from "../text/message.js";
import { GuessCount } from "./backoff.js";

/*
 * The stored shape of one seeker's save in one game. The code that changes it is in `play/`.
 * Every key here is in users' files, so renaming one needs a migration in `seeker.ts`.
 */

/** A seeker's save in one game. Everything but the run outlasts a restart. */
export interface Save<P = unknown> {
  readonly game: string;
  readonly archived?: undefined;
  /** Goes up with every change. A form quotes it, so that no form is ever taken twice. */
  readonly turn: number;
  /** A fingerprint of the action that ended the last turn. */
  readonly lastAction?: string | undefined;
  /** Set from a teacher's reset until the next win. Meanwhile the board overlooks earlier wins. */
  readonly wasReset?: boolean | undefined;
  /** The ids of the endings found so far. */
  readonly endings: readonly string[];
  /** Null until the seeker has done something in the game. */
  readonly mark: BoardSummary | null;
  /** Holds "finished" and "won" once any run has been. */
  readonly results: readonly string[];
  /** Recent wrong answers in a row, for each question that had any. They drive the backoff. */
  readonly guesses: readonly (GuessCount & { readonly place: string })[];
  /** What the runs before this one came to. A teacher's reset clears it. */
  readonly earlier?: RunTotals | undefined;
  readonly run: Run<P>;
}

/** Stands in the seeker's record for a save that is archived, and says where they are in its game. */
export interface ArchivedSave
  extends Pick<Save, "game" | "turn" | "mark" | "results" | "wasReset"> {
  readonly archived: true;
}

/** One attempt at a game, from its start or restart. */
export interface Run<P = unknown> extends UndoSnapshot<P> {
  /** What the last action brought about. It is shown until the next one. */
  readonly news: readonly SavedNews[];
  readonly journal: Journal;
  readonly history: UndoHistory;
}

/** An author's text, or one of the site's own sentences as its key. `tag` makes that a paragraph. */
export type SavedNews = Node | (Message & { readonly tag?: "p" });

/** A key that a later release has dropped must not make the save unreadable, so any key is valid. */
const SavedMessage = z.object({
  key: z.string(),
  args: z.record(z.string(), z.json()).optional(),
  tag: z.literal("p").optional(),
}) as unknown as z.ZodType<SavedNews>;

/** The part of a run that undo rewinds. */
export interface UndoSnapshot<P = unknown> {
  readonly progress: P;
  /** The seed for the next roll of the dice. */
  readonly dice: number;
}

const Ids = z.array(z.string()).readonly();

export const QuestionMark = z.object({
  place: z.string(),
  /** What the question was worth when it was first answered. No later edit changes a mark. */
  worth: z.number().min(0),
  /** The first answer. It is null if there was none, or if it is from before answers were kept. */
  first: z.string().nullable(),
  isFirstRight: z.boolean(),
  /** Whether a hint was taken before the first answer. */
  wasHinted: z.boolean(),
  tries: z.int().min(0),
  /** When it was first answered or skipped. Release 0.1 did not keep that. */
  at: z.iso.datetime().optional(),
  /** How the seeker got past without the right answer, if they did. */
  skipped: z.enum(["letPast", "gaveUp"]).optional(),
});

/** How a seeker did at one question. Only the first answer scores. */
export type QuestionMark = Readonly<z.infer<typeof QuestionMark>>;

const Journal = z.object({
  moves: z.int().min(0),
  traps: z.int().min(0),
  /** Places, latest last. */
  visited: Ids,
  /** The traps that the seeker has fallen into. */
  sprung: Ids,
  /** The places whose lessons are in the notebook, in the order found. */
  learned: Ids,
  /** The places whose questions were answered. */
  solved: Ids,
  /** Every item that the seeker has had, even if it is gone now. */
  held: Ids,
  /** Holds "finished" and "won" once this run has been. */
  results: Ids,
  /** A place's id, once for each hint that was given there. */
  hints: Ids,
  /** Wrong answers, latest last. */
  misses: z.array(z.object({ place: z.string(), answer: z.string() })).readonly(),
  /** One for each question that was answered or skipped. */
  marks: z.array(QuestionMark).readonly(),
});

/** What has happened in one run. Undo does not change it, and only a restart clears it. */
export type Journal = Readonly<z.infer<typeof Journal>>;

const RunTotals = Journal.pick({
  moves: true,
  traps: true,
  solved: true,
  hints: true,
  misses: true,
  marks: true,
}).extend({
  /** The most that one run completed. */
  quests: z.int().min(0),
});

/** The part of one or more runs that a teacher sees, which a restart must not wipe. */
export type RunTotals = Readonly<z.infer<typeof RunTotals>>;

export const EMPTY_JOURNAL: Journal = {
  moves: 0,
  traps: 0,
  visited: [],
  sprung: [],
  learned: [],
  solved: [],
  held: [],
  results: [],
  hints: [],
  misses: [],
  marks: [],
};

/** Gives a journal of version 1 the marks that follow from what it kept, at one point a question. */
export function withMarksOfVersion1(journal: Omit<Journal, "marks">): Journal {
  const { solved, misses, hints } = journal;
  const marks = [...new Set([...solved, ...misses.map(({ place }) => place)])].map((place) => {
    const wrong = misses.filter((miss) => miss.place === place);
    return {
      place,
      worth: 1,
      first: wrong[0]?.answer ?? null,
      isFirstRight: wrong.length === 0,
      wasHinted: wrong.length === 0 && hints.includes(place),
      tries: wrong.length + (solved.includes(place) ? 1 : 0),
    };
  });
  return { ...journal, marks };
}

const BoardSummary = z.object({
  place: z.string(),
  ending: z.enum(["win", "lose", "end"]).nullable(),
  /** Whether the question there is open. Undo can reopen one that the journal has as solved. */
  isAsked: z.boolean().optional(),
  /** When the seeker last found something new. */
  progressed: z.iso.datetime(),
});

/** Where a run stood when it was saved. The class board reads this, and so restores no game. */
export type BoardSummary = Readonly<z.infer<typeof BoardSummary>>;

/** Only the game knows the shape of its progress, so `IGame.restore` validates that. */
const SnapshotSchema = z.object({ progress: z.unknown(), dice: z.uint32() });

export const UndoHistory = z.array(SnapshotSchema).readonly();

/** Snapshots of a run before each of its moves, latest last. */
export type UndoHistory = readonly UndoSnapshot[];

export const SaveSchema = z.object({
  game: z.string(),
  archived: z.undefined().optional(),
  turn: z.int().min(0),
  lastAction: z.string().optional(),
  wasReset: z.boolean().optional(),
  endings: Ids,
  mark: BoardSummary.nullable(),
  results: Ids,
  guesses: z.array(GuessCount.extend({ place: z.string() })).readonly(),
  earlier: RunTotals.optional(),
  run: SnapshotSchema.extend({
    news: z.array(z.union([SavedMessage, NodeSchema])).readonly(),
    journal: Journal,
    history: UndoHistory,
  }),
}) satisfies z.ZodType<Save>;

const ArchivedSaveSchema = SaveSchema.pick({
  game: true,
  turn: true,
  mark: true,
  results: true,
  wasReset: true,
}).extend({ archived: z.literal(true) });

export const SaveOrArchivedSchema = z.discriminatedUnion("archived", [
  SaveSchema,
  ArchivedSaveSchema,
]);
