import { type Message, msg } from "../../text/message.js";
import { formatPoint, MAP_COLOURS, type SvgPoint, stroke, svgElement } from "./svg.js";

/** Draws the marks of one map and remembers them, so that the legend explains only those. */
export class MapLegend {
  readonly #used = new Set<MapMark>();
  readonly #isRouteShortest: boolean;

  constructor(isRouteShortest: boolean) {
    this.#isRouteShortest = isRouteShortest;
  }

  get marks(): MapMark[] {
    return (Object.keys(MAP_MARKS) as MapMark[]).filter((mark) => this.#used.has(mark));
  }

  /** Lists a mark that is not drawn by `drawMark`, such as the route. */
  add(mark: MapMark): void {
    this.#used.add(mark);
  }

  drawMark(mark: MapMark, centre: SvgPoint, size: number, degrees = 0): string {
    this.add(mark);
    const turn = degrees === 0 ? "" : `rotate(${degrees})`;
    const transform = `translate(${formatPoint(centre)})scale(${(size / MARK_SIZE).toFixed(2)})${turn}`;
    return svgElement("use", { href: `#${mark}`, transform });
  }

  meaningOf(mark: MapMark): Message {
    return mark === "route" && !this.#isRouteShortest ? msg("route.mark") : meaningOf(mark);
  }

  /** The `<defs>` element that the drawn marks refer to. */
  definitions(): string {
    const shapes = this.marks.map((id) => svgElement("g", { id }, [MAP_MARKS[id]]));
    return svgElement("defs", {}, shapes);
  }
}

/** Each shape is drawn around its centre, in a square with sides of this length. */
const MARK_SIZE = 20;

const { card, muted, ink, route, good, bad, caution, blue, violet } = MAP_COLOURS;

const solid = (d: string, fill: string) => svgElement("path", { d, fill });
const line = (d: string, colour: string, width = 2.2) =>
  svgElement("path", { d, ...stroke(colour, width) });
const disc = (fill: string) => svgElement("circle", { r: 9.5, fill });

const STAR = "M0-10 2.9-3.4 10-2.7 4.6 2.1 6.2 9.1 0 5.5-6.2 9.1-4.6 2.1-10-2.7-2.9-3.4z";
const SKULL = "M-5 9V5A8.5 8 0 1 1 5 5V9z";
const EYES = "M-3.4-1h0M3.4-1h0";
const OCTAGON = "M-4-10h8l6 6v8l-6 6h-8l-6-6v-8z";

/** The shape of every mark, in the order of the legend. No two rely on colour to differ. */
const MAP_MARKS = {
  start: disc(ink) + solid("M-3-5.5 6 0-3 5.5z", card),
  win: solid(STAR, good),
  lose: solid(SKULL, ink) + line(EYES, card, 4.6) + line("M-1.7 6v3M1.7 6v3", card, 1),
  end: line("M-7 9V-9", ink, 2) + solid("M-7-9H9L5-3.5 9 2H-7z", ink),
  trap: solid("M-10 8-7-5-3.5 4 0-9 3.5 4 7-5 10 8z", bad),
  asks: disc(violet) + line("M-3-2.5A3 3 0 1 1 1.4.2Q0 1 0 2M0 5.7v0", card),
  gives: line("M-6 0H6M0-6V6", good, 3.6),
  takes: line("M-6 0H6", bad, 3.6),
  needs:
    line("M-4-1v-3a4 4 0 0 1 8 0v3", ink) +
    solid("M-7.5-1.5h15V9h-15z", ink) +
    line("M0 2.5v2.5", card),
  shuns: svgElement("circle", { r: 7.5, ...stroke(ink, 2.2) }) + line("M-5-5 5 5", ink),
  oneWay: line("M-7-6-1 0-7 6M1-6 7 0 1 6", ink),
  route: line("M-9 0H2", route, 4) + solid("M0-6 11 0 0 6z", route),
  broken: line("M-10 0h5M5 0h5M-3 5-1-5M1 5 3-5", bad, 2),
  error: solid(OCTAGON, bad) + line("M-4-4 4 4M4-4-4 4", card, 2.4),
  warning:
    svgElement("path", { d: "M0-9.5 10 8.5h-20z", ...stroke(ink, 1.2), fill: caution }) +
    line("M0-3v4.5M0 5.3v0", ink),
  note:
    svgElement("rect", { x: -9, y: -9, width: 18, height: 18, rx: 3, fill: muted }) +
    line("M0-1v6M0-5v0", card, 2.6),
  seekers: disc(blue) + line("M0-3.5v0", card, 5.5) + solid("M-5 6a5 5.5 0 0 1 10 0z", card),
} as const;

export type MapMark = keyof typeof MAP_MARKS;

export function meaningOf(mark: MapMark): Message {
  return msg(`mark.${mark}`);
}
