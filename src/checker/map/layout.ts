import { LRUCache } from "lru-cache";
import { runGraphviz } from "./graphviz.js";
import type { Point, Size } from "./svg.js";
import { MapTooLargeError } from "./too-large.js";

/** Joins two boxes, by their numbers. */
export interface Edge {
  readonly from: number;
  readonly to: number;
  readonly caption: Size;
  /** To be kept short and upright. */
  readonly onTrail: boolean;
}

export interface Curve {
  /** A start, and then three points for each Bézier segment. */
  readonly points: readonly Point[];
  readonly tip: Point;
  readonly captionAt: Point | undefined;
}

/** In the order that the boxes and edges were given. */
export interface Layout extends Size {
  readonly centres: readonly Point[];
  readonly curves: readonly Curve[];
}

interface GraphvizJson {
  readonly bb: string;
  readonly objects: readonly { readonly pos: string }[];
  readonly edges?: readonly { readonly id: string; readonly pos?: string; readonly lp?: string }[];
}

const FINE = { mostEdges: 800, milliseconds: 4_000, settings: "" };
/** Straight lines, and little effort spent on crossings. */
const ROUGH = {
  mostEdges: Number.POSITIVE_INFINITY,
  milliseconds: 10_000,
  settings: "splines=line; nslimit=1; nslimit1=1; mclimit=0.1;",
};

const POINTS_IN_AN_INCH = 72;

/**
 * A board draws one game again and again, so layouts are kept, and calls that overlap share one.
 * Running out of time is kept too, but not for good: the machine may only have been busy.
 */
const layouts = new LRUCache<string, Layout | "too tangled", number>({
  max: 16,
  ttl: 15 * 60_000,
  ignoreFetchAbort: true,
  fetchMethod: (statements, _stale, { context }) => arrange(statements, context),
});

/** Graphviz is told only sizes and numbers, so no word of an author's is ever read as DOT. */
export async function layOut(boxes: readonly Size[], edges: readonly Edge[]): Promise<Layout> {
  const statements = [
    'nodesep=0.3; ranksep=0.36; node [shape=box, fixedsize=true, label=""];',
    ...boxes.map(boxStatement),
    ...edges.map(edgeStatement),
  ];
  const layout = await layouts.forceFetch(statements.join("\n"), { context: edges.length });
  if (layout !== "too tangled") return layout;
  throw new MapTooLargeError(
    `This game's links are too tangled to lay out in ${ROUGH.milliseconds / 1000} seconds. It can still be checked and played.`,
  );
}

async function arrange(statements: string, edges: number): Promise<Layout | "too tangled"> {
  for (const { mostEdges, milliseconds, settings } of [FINE, ROUGH]) {
    if (edges > mostEdges) continue;
    const json = await runGraphviz(`digraph { ${settings} ${statements} }`, milliseconds);
    if (json !== undefined) return parseLayout(JSON.parse(json));
  }
  return "too tangled";
}

function boxStatement({ width, height }: Size, number: number): string {
  const inches = (points: number) => (points / POINTS_IN_AN_INCH).toFixed(3);
  return `${number} [width=${inches(width)}, height=${inches(height)}];`;
}

function edgeStatement({ from, to, caption, onTrail }: Edge, number: number): string {
  const size = `width="${Math.ceil(caption.width) + 10}" height="${caption.height}"`;
  const blank = `<table border="0" fixedsize="true" ${size}><tr><td></td></tr></table>`;
  const label = caption.height > 0 ? `, label=<${blank}>` : "";
  return `${from} -> ${to} [id=${number}, weight=${onTrail ? 8 : 1}${label}];`;
}

function parseLayout({ bb, objects, edges = [] }: GraphvizJson): Layout {
  const [, top = 0, width = 0, bottom = 0] = bb.split(",").map(Number);
  const curves = edges
    .toSorted((a, b) => Number(a.id) - Number(b.id))
    .map(({ pos = "", lp }) => {
      // The tip of the arrow comes first, as "e,x,y".
      const [tip = "", ...points] = pos.replace("e,", "").split(" ");
      const captionAt = lp === undefined ? undefined : parsePoint(lp);
      return { points: points.map(parsePoint), tip: parsePoint(tip), captionAt };
    });
  const centres = objects.map(({ pos }) => parsePoint(pos));
  return { width, height: Math.max(top, bottom), centres, curves };
}

function parsePoint(text: string): Point {
  const [x = 0, y = 0] = text.split(",").map(Number);
  return { x, y };
}
