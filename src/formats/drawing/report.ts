import { quote } from "../../text/format.js";
import { MAX_CELLS } from "../limits.js";
import { Report } from "../report.js";

/** One slip can repeat on every line, and a few examples are enough to mend it by. */
const MOST_OF_A_KIND = 5;

/** The problems of a drawing. */
export class DrawingReport extends Report {
  constructor() {
    super(MOST_OF_A_KIND);
  }

  /** Warns where a drawing first uses a second symbol for one thing, as it may mean another. */
  mixture(plural: string): (symbol: string, line: number) => void {
    const seen = new Set<string>();
    return (symbol, line) => {
      if (seen.has(symbol)) return;
      const [first] = seen;
      seen.add(symbol);
      if (first === undefined) return;
      const both = `Both ${quote(first)} and ${quote(symbol)} are read as ${plural}.`;
      this.warning(plural, line, `${both} If that is what you mean, use only one of them.`);
    };
  }

  tooLarge(line: number): undefined {
    const limit = `${MAX_CELLS.toLocaleString("en")} cells`;
    this.error("size", line, `This drawing is over the limit of ${limit}. Draw a smaller maze.`);
    return undefined;
  }
}
