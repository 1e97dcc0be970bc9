import { placeRenamer } from "../engine/guide.js";
import type { IGame } from "../engine/state.js";
import { TimeSlicer } from "../runtime/time-slicer.js";
import type { Language } from "../text/language.js";
import { msg } from "../text/message.js";
import { describeResult, findRunSummary, type SeekerSummary } from "./board.js";
import { BYTE_ORDER_MARK, type CsvCell, createCsvWriter } from "./csv.js";

const HEADINGS = [
  ...(["column.name", "column.group", "column.game", "column.result", "column.place"] as const),
  ...(["column.moves", "column.traps", "column.hints", "column.wrongAnswers"] as const),
  ...(["column.solved", "column.completed", "column.progressed", "column.achievements"] as const),
].map((key) => msg(key));

interface ResultsOptions {
  readonly delimiter: string;
  readonly withMatches: boolean;
  readonly language: Language;
}

const SEEKERS_PER_CHUNK = 25;

/** A class's results as CSV: one row for each seeker and game. Other work runs between chunks. */
export async function* streamResultsCsv(
  members: readonly SeekerSummary[],
  games: readonly IGame[],
  { delimiter, withMatches, language }: ResultsOptions,
) {
  const toCsv = createCsvWriter(delimiter, language);
  yield BYTE_ORDER_MARK + toCsv([HEADINGS]);

  const slicer = new TimeSlicer();
  const sorted = members.toSorted((a, b) => compare(a.group, b.group) || compare(a.key, b.key));
  for (let first = 0; first < sorted.length; first += SEEKERS_PER_CHUNK) {
    const chunk = sorted.slice(first, first + SEEKERS_PER_CHUNK);
    const rows = chunk.flatMap((member) => [
      ...games.map((game) => rowOf(member, game)),
      ...(withMatches ? matchRowsOf(member) : []),
    ]);
    yield toCsv(rows);
    await slicer.yield();
  }
}

function rowOf(member: SeekerSummary, game: IGame): CsvCell[] {
  const run = findRunSummary(member, game.id);
  const head = [member.name, member.group, game.id, describeResult(run)];
  const achievements = member.achievements.join(" | ");
  if (!run) return [...head, "", 0, 0, 0, 0, 0, 0, "", achievements];
  const { place, moves, traps, hints, misses, solved, quests, progressed } = run;
  const counts = [moves, traps, hints, misses.length, solved.length, quests];
  return [...head, placeRenamer(game)(place), ...counts, new Date(progressed), achievements];
}

function matchRowsOf({ name, group, tallies, achievements }: SeekerSummary): CsvCell[][] {
  return tallies.map(({ game, won, finished }) => {
    const head = [name, group, game, msg("result.matches", { won, finished })];
    const blanks = Array(HEADINGS.length - head.length - 1).fill("");
    return [...head, ...blanks, achievements.join(" | ")];
  });
}

function compare(a: string, b: string): number {
  return Number(a > b) - Number(a < b);
}
