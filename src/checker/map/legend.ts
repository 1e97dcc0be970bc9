import { MARK_SIZE, MARKS, type Mark } from "./marks.js";
import { element, type Point, pair } from "./svg.js";

/** Draws the marks of one map and remembers them, so that only those are explained. */
export class Legend {
  readonly #used = new Set<Mark>();

  get marks(): Mark[] {
    return (Object.keys(MARKS) as Mark[]).filter((mark) => this.#used.has(mark));
  }

  /** For what is drawn by other means than `stamp`, such as the route. */
  add(mark: Mark): void {
    this.#used.add(mark);
  }

  stamp(mark: Mark, centre: Point, size: number, degrees = 0): string {
    this.add(mark);
    const turn = degrees === 0 ? "" : `rotate(${degrees})`;
    const transform = `translate(${pair(centre)})scale(${(size / MARK_SIZE).toFixed(2)})${turn}`;
    return element("use", { href: `#${mark}`, transform });
  }

  definitions(): string {
    const shapes = this.marks.map((id) => element("g", { id }, [MARKS[id].shape]));
    return element("defs", {}, shapes);
  }
}
