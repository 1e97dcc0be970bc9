import type { IGame } from "../../engine/game.js";
import { Context } from "../../play/context.js";
import { unlessFaulty } from "../../play/faulty-game.js";
import { findSave, type Seeker } from "../../play/seekers/record.js";
import { playPath } from "../paths.js";
import { get, type Route } from "../route.js";
import type { Visit } from "../visit.js";
import { showDoor } from "./door.js";

export const homeRoutes: readonly Route[] = [get("/", showHome)];

async function showHome(visit: Visit): Promise<void> {
  const seeker = await visit.seeker();
  const next = visit.query("next");
  if (!seeker) return showDoor(visit, { form: "join", next });

  const words = visit.site.cookies.words.read(visit.request);
  const games = visit.site.games
    .all()
    .toSorted((a, b) => Number(b.id === next) - Number(a.id === next))
    .map((game) => cardOf(visit, game, seeker));
  visit.show({
    view: "home",
    title: [words && "Keep your secret words", "Choose a game", "statemaze"],
    model: { seeker: seeker.name, words, games },
  });
}

function cardOf({ site }: Visit, game: IGame, seeker: Seeker) {
  const { title, blurb, author, language, theme } = game;
  const scene =
    findSave(seeker, game.id) &&
    unlessFaulty(game, site.log, () =>
      Context.of(site.store, game, site.games.courses, seeker).scene(),
    );
  const path = playPath(game.id);
  return {
    path,
    title,
    blurb,
    author,
    language,
    theme,
    place: scene?.title,
    ending: scene?.ending,
  };
}
