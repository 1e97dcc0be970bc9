import type { Route } from "../http/route.js";
import { answerRoutes } from "./answers.js";
import { downloadRoutes } from "./download.js";
import { editorRoutes } from "./editor.js";
import { gamePageRoutes } from "./game.js";
import { listRoutes } from "./list.js";
import { newGameRoutes } from "./new-game.js";
import { pictureRoutes } from "./pictures.js";
import { previewRoutes } from "./preview.js";
import { switchRoutes } from "./switches.js";

export const gameRoutes: readonly Route[] = [
  ...listRoutes,
  ...newGameRoutes,
  ...gamePageRoutes,
  ...switchRoutes,
  ...editorRoutes,
  ...downloadRoutes,
  ...answerRoutes,
  ...pictureRoutes,
  ...previewRoutes,
];
