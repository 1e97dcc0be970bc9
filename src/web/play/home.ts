import type { Save } from "../../accounts/save.js";
import type { Seeker } from "../../accounts/seeker.js";
import type { IGame } from "../../engine/state.js";
import { readSavesToShow, viewPlace } from "../../play/view.js";
import { catchGameError } from "../../runtime/log.js";
import { msg } from "../../text/message.js";
import { findDestination, showSignInForm } from "../accounts/sign-in.js";
import { listAssignmentsForPupil } from "../assignments/play.js";
import type { PageRequest } from "../http/page-request.js";
import { playPath } from "../http/paths.js";
import { get, type Route } from "../http/route.js";
import { openMatchCounts } from "../matches/list-page.js";
import { mastheadOf } from "../matches/match-page.js";
import { coverOf } from "./looks.js";

export const homeRoutes: readonly Route[] = [get("/", showHome)];

async function showHome(page: PageRequest): Promise<void> {
  const next = page.query("next");
  // Only the list of games needs them all. The door needs the one that the visitor is going to.
  await page.site.games.whenLoaded((await page.seeker()) ? undefined : (next ?? ""));
  const seeker = await page.seekerUpToDate();
  if (!seeker) return showSignInForm(page, { form: "join", next });

  const words = page.site.cookies.words.read(page.request);
  const destination = findDestination(page.site, next);
  const countOpenMatches = await openMatchCounts(page, seeker);
  const matchCards = page.site.games.matchGames.map((game) => {
    const { id, blurb } = game;
    const cover = coverOf({ id, cover: `/covers/${id}.svg` });
    return { ...mastheadOf(game), blurb, cover, matches: countOpenMatches(game) };
  });
  const priority = (card: { path: string; matches?: { turns: number } }) =>
    card.path === destination?.path ? 2 : Math.sign(card.matches?.turns ?? 0);
  const saves = await readSavesToShow(page.site.store, seeker, page.site.log);
  const assignments = await listAssignmentsForPupil(page, seeker);
  const isFree = ({ id }: IGame) => !assignments.some(({ game, isOpen }) => isOpen && game === id);
  const games = [
    ...page.site.games
      .all()
      .filter(isFree)
      .map((game) => cardOf(page, game, seeker, saves.get(game.id))),
    ...matchCards,
  ].sort((a, b) => priority(b) - priority(a));
  const invitation = destination?.isMatch && destination.path;
  page.show({
    view: "play/home",
    title: [words && msg("home.keepWords"), msg("home.title"), "statemaze"],
    compress: !words,
    model: { seeker: seeker.name, words, games, assignments, invitation },
  });
}

function cardOf({ site }: PageRequest, game: IGame, seeker: Seeker, save: Save | undefined) {
  const { title, blurb, author, language } = game;
  const scene = save?.mark
    ? catchGameError(game, site.log, () => viewPlace(game, site.games.courses, seeker, save).scene)
    : undefined;
  return {
    path: playPath(game.id),
    title,
    blurb,
    author,
    language,
    messages: [...(game.messages ?? []), ...(scene?.messages ?? [])],
    cover: coverOf(game),
    isBegun: Boolean(scene),
    // Every page of a story has the story's title, and its passages' names are secret.
    place: scene?.title === title ? undefined : scene?.title,
    ending: scene?.ending,
  };
}
