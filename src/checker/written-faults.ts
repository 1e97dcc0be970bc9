import { distance } from "fastest-levenshtein";
import type { TimeSlicer } from "../runtime/time-slicer.js";
import { quote } from "../text/format.js";
import { fold } from "../text/names.js";
import { type Finding, finding } from "./report.js";
import type { Survey } from "./survey.js";
import { quoteLabel, wayIn } from "./terms.js";

/** Each suggestion compares every name, so a flood of slips gets them only for the first few. */
const MOST_SUGGESTIONS = 50;
const LONGEST_COMPARED = 100;

/** The faults that show in the text, without playing. */
export async function writtenFaults(survey: Survey, pace: TimeSlicer): Promise<Finding[]> {
  const findings: Finding[] = [];
  const pages = survey.described.map(({ id }) => id);
  const { noun } = survey.outline;
  const fate = noun === "passage" ? "it cannot be clicked" : "play leaves it out";
  const items = [...survey.givers.keys()];
  const suggest = async (name: string, names: readonly string[]) => {
    if (findings.length >= MOST_SUGGESTIONS) return undefined;
    await pace.yield();
    return nearest(name, names);
  };

  for (const { from, link } of survey.brokenLinks) {
    const near = await suggest(link.to, pages);
    const fault = `The ${wayIn(survey.outline)} ${quoteLabel(link.label)} leads to ${quote(link.to)}, which is no ${noun}, so ${fate}.`;
    const mend = near?.close
      ? `Did you mean ${quote(near.name)}?`
      : `Write that ${noun}, or name another${near ? `: the nearest is ${quote(near.name)}` : ""}.`;
    findings.push(finding("broken-link", { id: from, line: link.line }, `${fault} ${mend}`));
  }

  for (const [item, { id, line }] of survey.testers) {
    if (survey.givers.has(item)) continue;
    const near = await suggest(item, items);
    const mend = near?.close
      ? `Did you mean ${quote(near.name)}?`
      : "Give it somewhere with adds or reward, or remove the test.";
    const at = { id, line: survey.outline.lineTesting?.(item) ?? line };
    findings.push(
      finding("never-granted", at, `${quote(item)} is tested, but nothing gives it. ${mend}`),
    );
  }
  return findings;
}

function nearest(wanted: string, names: readonly string[]) {
  const plain = (name: string) => fold(name.slice(0, LONGEST_COMPARED)).replaceAll("-", " ");
  const target = plain(wanted);
  let best: { name: string; edits: number } | undefined;
  for (const name of names) {
    const edits = distance(target, plain(name));
    if (!best || edits < best.edits) best = { name, edits };
  }
  return best && { name: best.name, close: best.edits <= Math.max(2, target.length / 3) };
}
