import { stringify } from "csv-stringify/sync";
import { placeRenamer } from "../engine/guide.js";
import type { IGame } from "../engine/state.js";
import { TimeSlicer } from "../runtime/time-slicer.js";
import { resultOf } from "./board.js";
import { attemptAt, type SeekerSummary } from "./pupil.js";

const HEADINGS = [
  ...["Name", "Group", "Game", "Result", "Place", "Moves", "Traps", "Hints", "Wrong answers"],
  ...["Questions solved", "Quests completed", "Last progress (UTC)", "Achievements"],
];

const PUPILS_IN_A_CHUNK = 25;

/** Excel takes a file for UTF-8 only if it begins with this. */
const BYTE_ORDER_MARK = "\ufeff";

/** One row a seeker and game, as CSV, in pieces between which others get their turn. */
export async function* resultsCsv(
  pupils: readonly SeekerSummary[],
  games: readonly IGame[],
  { delimiter, withMatches }: { readonly delimiter: string; readonly withMatches: boolean },
) {
  // A name such as =1+1 gets an apostrophe, so that a spreadsheet shows it and does not run it.
  const options = {
    delimiter,
    record_delimiter: "windows",
    escape_formulas: true,
    quoted_match: /[,;\t\r\n]/,
  } as const;
  yield BYTE_ORDER_MARK + stringify([HEADINGS], options);

  const pace = new TimeSlicer();
  const sorted = pupils.toSorted((a, b) => compare(a.group, b.group) || compare(a.key, b.key));
  for (let first = 0; first < sorted.length; first += PUPILS_IN_A_CHUNK) {
    const chunk = sorted.slice(first, first + PUPILS_IN_A_CHUNK);
    yield stringify(
      chunk.flatMap((pupil) => [
        ...games.map((game) => rowOf(pupil, game)),
        ...(withMatches ? matchRowsOf(pupil) : []),
      ]),
      options,
    );
    await pace.yield();
  }
}

function rowOf(pupil: SeekerSummary, game: IGame): (string | number)[] {
  const attempt = attemptAt(pupil, game.id);
  const head = [pupil.name, pupil.group, game.id, resultOf(attempt)];
  const achievements = pupil.achievements.join(" | ");
  if (!attempt) return [...head, "", 0, 0, 0, 0, 0, 0, "", achievements];
  const { place, moves, traps, hints, misses, solved, quests, progressed } = attempt;
  // Excel reads this as a time in every language, and the ISO form with its T and Z as text.
  const time = new Date(progressed).toISOString().slice(0, 19).replace("T", " ");
  const today = placeRenamer(game)(place);
  return [
    ...head,
    today,
    moves,
    traps,
    hints,
    misses.length,
    solved.length,
    quests,
    time,
    achievements,
  ];
}

function matchRowsOf({ name, group, tallies, achievements }: SeekerSummary): string[][] {
  return tallies.map(({ game, won, finished }) => {
    const head = [name, group, game, `won ${won} of ${finished}`];
    return [
      ...head,
      ...Array(HEADINGS.length - head.length - 1).fill(""),
      achievements.join(" | "),
    ];
  });
}

function compare(a: string, b: string): number {
  return Number(a > b) - Number(a < b);
}
