import { instance } from "@viz-js/viz";

/** Lays a graph out. This runs in a worker thread, which `runGraphviz` in layout.ts starts. */
export default async function renderLayout(dot: string): Promise<string> {
  return (await instance()).renderString(dot, { format: "json0", yInvert: true });
}
