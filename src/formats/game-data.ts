import type { Node } from "../engine/node.js";
import type { ReadResult } from "../engine/problem.js";
import type { GameInfo, Theme } from "../engine/state.js";
import type { AdventureOptions } from "../games/adventure/adventure.js";
import type { Condition, ConditionalText } from "../games/adventure/condition.js";
import type { PlaceOptions } from "../games/adventure/place-options.js";
import type { AdventureProgress } from "../games/adventure/progress.js";
import { Book } from "../games/book/book.js";
import { Choice, Page } from "../games/book/page.js";
import { type CellOptions, GoalState, RoomState, TrapState } from "../games/maze/cell-state.js";
import { defaultDescription } from "../games/maze/descriptions.js";
import { Maze } from "../games/maze/maze.js";
import type { StorySource } from "../games/twine/harlowe/passage-index.js";
import { Story } from "../games/twine/harlowe/story.js";
import type { Passage } from "../games/twine/story-text.js";
import { type CourseInfo, Quest, type QuestOptions } from "../quests/quest.js";
import { withQuests } from "../quests/quest-game.js";
import { runSync } from "../runtime/time-slicer.js";
import { ENGLISH } from "../text/language.js";
import { msg } from "../text/message.js";
import { nameKey } from "../text/names.js";
import type { DrawnCell, MazeDrawing } from "./drawing/drawing.js";
import type { GameFileEntry, GameOrCourse, ParsedCourse } from "./source.js";
import { createPictureResolver } from "./twine/pictures.js";

/*
 * What the readers make of a file: plain data, which can cross from a worker thread. `buildGame`
 * turns it into States. Each kind has one long list of `parts`, so that both can be done in slices.
 */

export type GameData = BookData | MazeData | StoryData | CourseData;

/** One of the things in a file, before it is built. It has its id whether or not it can be read. */
export interface GameDataEntry extends ReadResult<GameData> {
  readonly id: string;
}

/** What books and mazes have in common. */
export interface AdventureInfo extends Omit<AdventureOptions, "renames"> {
  /** The present name of each place and item, by the `nameKey` of any name that it has had. */
  readonly names?: Readonly<Record<"places" | "items", ReadonlyMap<string, string>>>;
}

interface AdventureData<Part> {
  readonly info: AdventureInfo;
  readonly parts: Iterable<Part>;
  readonly quests: readonly QuestOptions[];
}

export interface BookData extends AdventureData<PageData> {
  readonly kind: "book";
  readonly start: string | undefined;
}

export interface PageData {
  readonly id: string;
  readonly options: PlaceOptions & { readonly text: readonly ConditionalText[] };
  readonly choices: readonly {
    to: string;
    label: string;
    content?: readonly Node[] | undefined;
    when?: Condition | undefined;
    line: number;
  }[];
  readonly ending: "win" | "lose" | undefined;
}

export interface MazeData
  extends AdventureData<CellData>,
    Pick<MazeDrawing, "columns" | "rows" | "start"> {
  readonly kind: "maze";
}

export interface CellData extends DrawnCell {
  readonly id: string;
  /** What a section of a Markdown file says of the cell. */
  readonly description?: CellOptions;
}

interface StoryData extends Pick<StorySource, "start" | "scripts"> {
  readonly kind: "story";
  readonly info: GameInfo & { readonly pictures: ReadonlyMap<string, string> };
  readonly parts: Iterable<Passage>;
}

interface CourseData extends Pick<ParsedCourse, "namedGames"> {
  readonly kind: "course";
  readonly info: CourseInfo;
  readonly parts: Iterable<QuestOptions>;
}

/** A drawing as a maze. `descriptions` may also make a cell a trap. */
export function mazeDataOf(
  { cells, columns, rows, start }: MazeDrawing,
  info: AdventureInfo,
  descriptions: ReadonlyMap<string, CellOptions & { readonly trap: boolean }> = new Map(),
): MazeData {
  const parts = Array.from(cells, ([id, cell]): CellData => {
    const description = descriptions.get(id);
    return description
      ? { id, ...cell, kind: description.trap ? "trap" : cell.kind, description }
      : { id, ...cell };
  });
  return { kind: "maze", info, columns, rows, start, parts, quests: [] };
}

export function buildEntry(entry: GameDataEntry): GameFileEntry {
  return { ...entry, value: entry.value && runSync(buildGame(entry.value)) };
}

/** Makes the game's States. It pauses after each part: run it with `runSync` or `runInSlices`. */
export function* buildGame(data: GameData): Generator<void, GameOrCourse> {
  if (data.kind === "course") {
    const quests = yield* mapInSteps(data.parts, (options) => new Quest(options));
    return { ...data.info, quests, namedGames: data.namedGames };
  }
  if (data.kind === "story") {
    const { info, start, scripts } = data;
    const passages = yield* mapInSteps(data.parts, (passage) => passage);
    const pictureSource = createPictureResolver(info.id, info.pictures);
    return new Story({ ...info, start, scripts, passages, pictureSource });
  }
  const game = data.kind === "book" ? yield* buildBook(data) : yield* buildMaze(data);
  const quests = yield* mapInSteps(data.quests, (options) => new Quest(options));
  return quests.length > 0 ? withQuests<AdventureProgress>(game, quests) : game;
}

function* buildBook({ info, start, parts }: BookData): Generator<void, Book> {
  const book = new Book({ ...adventureOptionsOf(info), start });
  yield* mapInSteps(parts, ({ id, options, choices, ending }) => {
    const page = new Page(id, options.text, options);
    for (const { to, label, ...rest } of choices) page.withChoice(new Choice(to, label, rest));
    book.addPage(ending ? page.ends(ending) : page);
  });
  return book;
}

const STATE_CLASSES = { room: RoomState, trap: TrapState, goal: GoalState };

function* buildMaze({ info, columns, rows, start, parts }: MazeData): Generator<void, Maze> {
  const cells = yield* mapInSteps(
    parts,
    (cell) => new STATE_CLASSES[cell.kind](cell.id, cellOptionsOf(cell, start, info.theme)),
  );
  const size = msg("maze.blurb", { columns, rows });
  const blurb = info.blurb ?? ENGLISH.format(size);
  return new Maze({ ...adventureOptionsOf(info), blurb, messages: [size], start, cells });
}

/** A cell gets a default title and text, where its author gave none. */
export function cellOptionsOf(
  { id, kind, exits, line, description: own }: CellData,
  start: string,
  theme: Theme | undefined,
) {
  const { title = id, text, messages } = defaultDescription(kind, exits, id === start, theme);
  if (!own) return { title, text, messages, exits, line, plain: true };
  return {
    ...own,
    title: own.title || title,
    text: own.text?.length ? own.text : text,
    messages,
    exits,
  };
}

function adventureOptionsOf({ names, ...options }: AdventureInfo): AdventureOptions {
  const renames = names && {
    place: (saved: string) => names.places.get(nameKey(saved)),
    item: (saved: string) => names.items.get(nameKey(saved)),
  };
  return { ...options, renames };
}

function* mapInSteps<T, Made>(
  parts: Iterable<T>,
  make: (part: T) => Made,
): Generator<void, Made[]> {
  const made: Made[] = [];
  for (const part of parts) {
    made.push(make(part));
    yield;
  }
  return made;
}
