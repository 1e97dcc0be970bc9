import type { Route } from "../../route.js";

export const boardRoutes: readonly Route[] = [];
