import type { Route } from "../../route.js";

export const seekerRoutes: readonly Route[] = [];
