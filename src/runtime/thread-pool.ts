import type { Piscina } from "piscina";
import { packagePath } from "./package-path.js";

type PoolOptions = ConstructorParameters<typeof Piscina>[0];

/** A pool for a worker's file in `dist/`. Nothing is imported or started before it is needed. */
export async function createThreadPool(worker: string, options: PoolOptions): Promise<Piscina> {
  const { Piscina } = await import("piscina");
  return new Piscina({
    filename: packagePath(`dist/${worker}`),
    minThreads: 0,
    execArgv: [],
    ...options,
  });
}
