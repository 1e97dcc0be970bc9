import type { Outline, OutlinePlace } from "../../engine/proof.js";
import { formatCount, quote } from "../../text/format.js";
import type { Finding, Report } from "../report.js";
import { factsOf } from "./caption.js";
import type { Drawing } from "./chart.js";
import { MARKS, type Mark } from "./marks.js";

/** A line under the map. */
export interface Footnote {
  readonly mark?: Mark | undefined;
  readonly words: string;
}

/** Past these a list gives a count. */
const MOST_FAULTS = 12;
const MOST_PLACES = 40;
const MOST_NAMED = 10;

const VERDICTS = { sound: "Sound", flawed: "Flawed", unproven: "Unproven" };

/** Such as "Flawed: 2 errors, 1 note". */
export function verdictOf(report: Report | undefined): string {
  if (!report) return "Not checked";
  const counts = ["error", "warning", "note"].flatMap((kind) => {
    const { length } = report.findings.filter(({ severity }) => severity === kind);
    return length > 0 ? formatCount(length, kind) : [];
  });
  return VERDICTS[report.verdict] + (counts.length > 0 ? `: ${counts.join(", ")}` : "");
}

export function summaryOf({ subject, endings }: Drawing, report: Report | undefined): string {
  if (!report?.shortest) return `${subject}.`;
  const way = endings.some(({ ending }) => ending === "win") ? "win" : "way to an ending";
  return `${subject}. The shortest ${way} takes ${formatCount(report.shortest.length, "move")}.`;
}

export function faultNotes(findings: readonly Finding[]): Footnote[] {
  return capped(findings, MOST_FAULTS, "fault", ({ severity, line, message }) => {
    return { mark: severity, words: line === null ? message : `Line ${line}: ${message}` };
  });
}

export function placeNotes(places: readonly OutlinePlace[], { start }: Outline): Footnote[] {
  return capped(places, MOST_PLACES, "described cell", (place) => {
    const facts = factsOf(place, start);
    const told = facts.map(({ mark, words }) =>
      words === MARKS[mark].meaning ? words : `${MARKS[mark].meaning} ${words}`,
    );
    const name = place.title === place.id ? place.id : `${place.id}: ${place.title}`;
    return { mark: facts[0]?.mark, words: [name, ...told].join(" · ") };
  });
}

/** What the picture shows, for those who cannot see it. */
export function landmarksInWords(
  { start }: Outline,
  { endings }: Drawing,
  seekers: ReadonlyMap<string, number>,
): string[] {
  const crowds = [...seekers].filter(([, count]) => count > 0).sort(([, a], [, b]) => b - a);
  return [
    `It starts in ${quote(start)}.`,
    ...listed("Endings", endings, ({ id, ending }) => `${quote(id)} (${ending})`),
    ...listed("Seekers", crowds, ([id, count]) => `${count} in ${quote(id)}`),
  ];
}

function listed<T>(heading: string, all: readonly T[], name: (one: T) => string): string[] {
  if (all.length === 0) return [];
  const more = all.length > MOST_NAMED ? ", and more" : "";
  return [`${heading}: ${all.slice(0, MOST_NAMED).map(name).join(", ")}${more}.`];
}

function capped<T>(all: readonly T[], most: number, noun: string, note: (one: T) => Footnote) {
  const notes = all.slice(0, most).map(note);
  if (all.length > most)
    notes.push({ words: `And ${formatCount(all.length - most, `more ${noun}`)}.` });
  return notes;
}
