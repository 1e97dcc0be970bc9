import type { Route } from "../../route.js";

export const gameRoutes: readonly Route[] = [];
