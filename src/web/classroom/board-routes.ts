import { get, type Route } from "../http/route.js";
import { sendCrowdMap, showBoard } from "./board.js";
import { showOverview } from "./overview.js";
import { showQuestions } from "./questions.js";
import { sendResults } from "./results.js";

export const boardRoutes: readonly Route[] = [
  get("/admin", showOverview),
  get("/admin/board/:game", showBoard),
  get("/admin/board/:game/map.svg", sendCrowdMap),
  get("/admin/board/:game/questions", showQuestions),
  get("/admin/results.csv", sendResults),
];
