import { LRUCache } from "lru-cache";
import type { Piscina } from "piscina";
import { createThreadPool } from "../../runtime/thread-pool.js";
import { msg } from "../../text/message.js";
import { MapTooLargeError } from "./model.js";
import type { SvgPoint, SvgSize } from "./svg.js";

/** An edge between two boxes, which are given by their indexes. */
export interface LayoutEdge {
  readonly from: number;
  readonly to: number;
  readonly caption: SvgSize;
  /** Whether the edge is part of the shortest win, which is kept short and vertical. */
  readonly onTrail: boolean;
}

export interface Curve {
  /** A start, and then three points for each Bézier segment. */
  readonly points: readonly SvgPoint[];
  readonly tip: SvgPoint;
  readonly captionAt: SvgPoint | undefined;
}

/** The positions of the boxes and edges, in the order that they were given. */
export interface GraphLayout extends SvgSize {
  readonly centres: readonly SvgPoint[];
  readonly curves: readonly Curve[];
}

interface GraphvizJson {
  readonly bb: string;
  readonly objects: readonly { readonly pos: string }[];
  readonly edges?: readonly { readonly id: string; readonly pos?: string; readonly lp?: string }[];
}

const FINE = { maxEdges: 800, milliseconds: 4_000, settings: "" };
/** The fallback for a large graph: straight lines, and little effort to avoid crossings. */
const ROUGH = {
  maxEdges: Number.POSITIVE_INFINITY,
  milliseconds: 10_000,
  settings: "splines=line; nslimit=1; nslimit1=1; mclimit=0.1;",
};

const POINTS_PER_INCH = 72;

/**
 * The class board draws one game again and again, so layouts are cached, and calls that overlap
 * share one. A timeout is cached too, but it expires, because the machine may only have been busy.
 */
const layouts = new LRUCache<string, GraphLayout | "too tangled", number>({
  max: 16,
  ttl: 15 * 60_000,
  ignoreFetchAbort: true,
  fetchMethod: (statements, _stale, { context }) => computeLayout(statements, context),
});

/** Positions a graph. Graphviz gets only numbers, so an author's text is never read as DOT. */
export async function layOutGraph(
  boxes: readonly SvgSize[],
  edges: readonly LayoutEdge[],
): Promise<GraphLayout> {
  const statements = [
    'nodesep=0.3; ranksep=0.36; node [shape=box, fixedsize=true, label=""];',
    ...boxes.map(boxStatement),
    ...edges.map(edgeStatement),
  ];
  const layout = await layouts.forceFetch(statements.join("\n"), { context: edges.length });
  if (layout !== "too tangled") return layout;
  throw new MapTooLargeError(msg("map.tooTangled", { seconds: ROUGH.milliseconds / 1000 }));
}

async function computeLayout(statements: string, edges: number) {
  for (const { maxEdges, milliseconds, settings } of [FINE, ROUGH]) {
    if (edges > maxEdges) continue;
    const json = await runGraphviz(`digraph { ${settings} ${statements} }`, milliseconds);
    if (json !== undefined) return parseLayout(JSON.parse(json));
  }
  return "too tangled";
}

function boxStatement({ width, height }: SvgSize, number: number): string {
  const inches = (points: number) => (points / POINTS_PER_INCH).toFixed(3);
  return `${number} [width=${inches(width)}, height=${inches(height)}];`;
}

function edgeStatement({ from, to, caption, onTrail }: LayoutEdge, number: number): string {
  const size = `width="${Math.ceil(caption.width) + 10}" height="${caption.height}"`;
  const blank = `<table border="0" fixedsize="true" ${size}><tr><td></td></tr></table>`;
  const label = caption.height > 0 ? `, label=<${blank}>` : "";
  return `${from} -> ${to} [id=${number}, weight=${onTrail ? 8 : 1}${label}];`;
}

function parseLayout({ bb, objects, edges = [] }: GraphvizJson): GraphLayout {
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

function parsePoint(text: string): SvgPoint {
  const [x = 0, y = 0] = text.split(",").map(Number);
  return { x, y };
}

let threads: Promise<Piscina> | undefined;

/** Gives Graphviz's JSON for a graph, or `undefined` if the time runs out. */
export async function runGraphviz(dot: string, milliseconds: number): Promise<string | undefined> {
  // Graphviz never yields, so each layout gets a thread that can be stopped. There is no maximum,
  // because waiting for a free thread would use up a layout's time.
  threads ??= createThreadPool("checker/map/graphviz-worker.js", { maxThreads: Infinity });
  const signal = AbortSignal.timeout(milliseconds);
  return (await threads).run(dot, { signal }).catch((error) => {
    if (!signal.aborted) throw error;
  });
}
