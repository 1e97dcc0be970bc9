// "Behind the scenes": the State pattern, shown in the code that a seeker is playing.

import { type LastMove, replayLastMove } from "../../play/last-move.js";
import { ACCEPT_PREFIX } from "../../quests/quest-game.js";
import { msg } from "../../text/message.js";
import { noSuchPage } from "../http/page-error.js";
import { playPath } from "../http/paths.js";
import { get, type Route } from "../http/route.js";
import type { PlayRequest } from "../play/pages.js";
import { withPlayRequest } from "../play/routes.js";
import { diagramOf } from "./diagram.js";
import { highlight, loadExcerpt } from "./excerpts.js";
import { diffProgress } from "./progress-diff.js";
import { findTour, traceMove } from "./tours.js";

export const codeRoutes: readonly Route[] = [get("/play/:game/code", withPlayRequest(showCode))];

async function showCode({ page, game, context }: PlayRequest): Promise<void> {
  const tour = findTour(game);
  if (!tour) throw noSuchPage();
  const { loaded, state } = context;
  const last = replayLastMove(loaded);
  const trace = last ? traceMove(tour, loaded.game.inner, last) : [];
  const steps = await Promise.all(
    trace.map(async (step) => ({
      ...step,
      excerpts: await Promise.all(step.sources.map(loadExcerpt)),
    })),
  );
  page.show({
    view: "code/page",
    title: [msg("code.title"), game.title],
    theme: "code",
    compress: true,
    model: {
      game: { title: game.title, language: "en", path: playPath(game.id) },
      state: state.id,
      source: await loadExcerpt(tour.sourceOf(state)),
      withheld: tour.withheld,
      move: last && {
        form: formOf(last),
        steps,
        diff: await highlight(diffProgress(last), "diff"),
      },
      diagram: diagramOf(tour.findStates(loaded.save.run.journal), state.id),
      // A text browser would show the drawing's words in a heap.
      isDrawn: !page.isTextBrowser,
    },
  });
}

function formOf({ move: { id }, turn }: LastMove): string {
  const isAccept = id.startsWith(ACCEPT_PREFIX);
  const action = isAccept ? `accept=${id.slice(ACCEPT_PREFIX.length)}` : `move=${id}`;
  return [action, `turn=${turn}`, "token=…"].join("\n");
}
