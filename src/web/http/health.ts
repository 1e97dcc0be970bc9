import { RETRY_AFTER_SECONDS } from "./errors.js";
import type { PageRequest } from "./page-request.js";
import { get, type Route } from "./route.js";

export const healthRoutes: readonly Route[] = [get("/healthz", showHealth)];

async function showHealth({ site, response }: PageRequest): Promise<void> {
  response.set("Cache-Control", "no-store");
  try {
    await site.store.ping();
    response.json({ status: "ok" });
  } catch (error) {
    site.log.error({ err: error }, "The store is not healthy");
    response.set("Retry-After", String(RETRY_AFTER_SECONDS));
    response.status(503).json({ status: "store unavailable" });
  }
}
