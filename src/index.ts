export { loadGames } from "./catalogue/load-games.js";
export { check } from "./checker/check.js";
export type { Finding, Report } from "./checker/report.js";
export type { Dice } from "./engine/dice.js";
export type { Lesson } from "./engine/guide.js";
export type { Node } from "./engine/node.js";
export type { Proof } from "./engine/proof.js";
export type {
  Ending,
  Figure,
  GameEvent,
  IGame,
  IState,
  Move,
  Offer,
  Outcome,
  Refusal,
  Scene,
  Step,
} from "./engine/state.js";
export type { AdventureProgress } from "./games/adventure/progress.js";
export { Book } from "./games/book/book.js";
export { Choice, Page, type PageSettings } from "./games/book/page.js";
export {
  type CellSettings,
  CellState,
  GoalState,
  RoomState,
  TrapState,
} from "./games/maze/cell-state.js";
export { Maze } from "./games/maze/maze.js";
export { Quoridor } from "./games/quoridor/quoridor.js";
export { Context } from "./play/context.js";
export { Quest } from "./quests/quest.js";
export { withQuests } from "./quests/quest-game.js";
export { LowdbStore } from "./store/lowdb/lowdb-store.js";
export { PostgresStore } from "./store/postgres/postgres-store.js";
export type { Store } from "./store/store.js";
export { type App, createApp } from "./web/app.js";
export type { AppOptions } from "./web/app-options.js";
