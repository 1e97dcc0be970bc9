import { type Message, msg } from "../../text/message.js";
import type { Report } from "../report.js";

/** A report's odds in sentences. There are none for a game without chance, or with no known win. */
export function describeOdds(report: Pick<Report, "odds" | "losses"> | undefined): Message[] {
  if (!report?.odds || report.odds.best === 0) return [];
  const { best, random, exact } = report.odds;
  const chances = { best: percentage(best), random: percentage(random) };
  const places = report.losses.map(({ state, share }) =>
    msg("odds.place", { place: msg("common.quoted", { text: state }), share: percentage(share) }),
  );
  return [
    msg("odds.chances", chances),
    ...(exact ? [] : [msg("odds.estimated")]),
    ...(places.length > 0 ? [msg("odds.losses", { places })] : []),
  ];
}

/** A chance is never rounded to impossible or to certain. */
function percentage(chance: number): Message {
  if (chance > 0 && chance < 0.005) return msg("odds.under", { percent: 1 });
  if (chance < 1 && chance >= 0.995) return msg("odds.over", { percent: 99 });
  return msg("odds.percent", { percent: Math.round(chance * 100) });
}
