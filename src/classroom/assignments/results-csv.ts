import { pointsOf } from "../../play/score.js";
import { mapInSlices } from "../../runtime/time-slicer.js";
import type { Language } from "../../text/language.js";
import { msg } from "../../text/message.js";
import { BYTE_ORDER_MARK, type CsvCell, createCsvWriter } from "../csv.js";
import type { NumberedQuestion } from "./analysis.js";
import { describeTeam } from "./entering.js";
import type { PupilResult } from "./results.js";

const HEADINGS = [
  ...(["column.name", "column.schoolId", "column.team", "column.score", "column.outOf"] as const),
  ...(["column.percent", "column.seconds", "column.attempts"] as const),
].map((key) => msg(key));

/** A row for each pupil, with a column for each question. One who has not played has no score. */
export async function writeResultsCsv(
  results: readonly PupilResult[],
  questions: readonly NumberedQuestion[],
  { delimiter, language }: { readonly delimiter: string; readonly language: Language },
): Promise<string> {
  const toCsv = createCsvWriter(delimiter, language);
  const lines = await mapInSlices(results, (result) => {
    const { pupil, status, points = "", outOf, counted, attempts, damage } = result;
    const team = status?.participant.team;
    const earned = new Map(counted?.marks.map((mark) => [mark.place, pointsOf(mark)]));
    const row = [
      ...[pupil.name, pupil.schoolId ?? "", team ? describeTeam(team) : ""],
      ...[
        points,
        outOf,
        percentOf(result) ?? "",
        counted?.seconds ?? "",
        damage ? "" : attempts.length,
      ],
      ...questions.map(({ place }) => earned.get(place) ?? ""),
    ];
    return toCsv([row]);
  });
  const headings = [
    ...HEADINGS,
    ...questions.map(({ number }) => msg("column.question", { number })),
  ];
  return BYTE_ORDER_MARK + toCsv([headings]) + lines.join("");
}

/** Moodle refuses a whole file for one row that it cannot match, so only pupils with an ID are in this. */
export function writeGradebookCsv(results: readonly PupilResult[], language: Language): string {
  const rows = results.flatMap((result): CsvCell[][] => {
    const [{ schoolId, name }, percent] = [result.pupil, percentOf(result)];
    return schoolId && percent !== undefined
      ? [[{ id: schoolId }, name, result.points ?? 0, percent]]
      : [];
  });
  const headings = (
    ["column.schoolId", "column.name", "column.score", "column.percent"] as const
  ).map((key) => msg(key));
  return createCsvWriter(",", language)([headings, ...rows]);
}

function percentOf({ points, outOf }: PupilResult): number | undefined {
  return points === undefined ? undefined : Number(((100 * points) / outOf).toFixed(2));
}
