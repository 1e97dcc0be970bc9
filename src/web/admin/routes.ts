import type { Route } from "../route.js";
import { boardRoutes } from "./board/routes.js";
import { gameRoutes } from "./games/routes.js";
import { seekerRoutes } from "./seekers/routes.js";
import { passwordRoutes } from "./sign-in.js";

/** Every route behind the guard. */
export const ADMIN_ROUTES: readonly Route[] = [
  ...boardRoutes,
  ...seekerRoutes,
  ...gameRoutes,
  ...passwordRoutes,
];
