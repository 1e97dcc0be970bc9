import { once } from "node:events";
import { createRequire } from "node:module";
import { pathToFileURL } from "node:url";
import { Worker } from "node:worker_threads";

/** Given as text, so that it runs the same from the sources and from the build. */
const WORKER = `
  import("node:worker_threads").then(async ({ parentPort, workerData: { library, dot } }) => {
    const viz = await (await import(library)).default.instance();
    parentPort.postMessage(viz.renderString(dot, { format: "json0", yInvert: true }));
  });
`;

/**
 * Graphviz's JSON for a graph, or undefined if the time ran out.
 * Graphviz never yields, so it gets a thread of its own, which can be stopped.
 */
export async function runGraphviz(dot: string, milliseconds: number): Promise<string | undefined> {
  const library = pathToFileURL(createRequire(import.meta.url).resolve("@viz-js/viz")).href;
  const worker = new Worker(WORKER, { eval: true, execArgv: [], workerData: { library, dot } });
  const signal = AbortSignal.timeout(milliseconds);
  try {
    const [json] = await once(worker, "message", { signal });
    return json;
  } catch (error) {
    if (signal.aborted) return undefined;
    throw error;
  } finally {
    await worker.terminate();
  }
}
