// The page of a game for two: the seeker's matches, the lobby, and the form for a new match.

import { type Seeker, tallyOf } from "../../accounts/seeker.js";
import { type IMatchGame, rivalOf, SEATS } from "../../engine/match.js";
import { type LoadedMatch, seatsToMove } from "../../matches/loaded-match.js";
import type { Match, MatchPlayer } from "../../matches/match.js";
import {
  deriveMatchId,
  findFreeSeat,
  findSeat,
  isMatchLive,
  newMatchId,
} from "../../matches/match.js";
import { createMatch, isRematchOffered } from "../../matches/seating.js";
import { ifDamaged } from "../../store/store.js";
import { messageFor } from "../../text/language.js";
import { msg } from "../../text/message.js";
import { type Form, type FormFeedback, notAChoice } from "../http/form.js";
import { refusalFeedback } from "../http/move-form.js";
import { noSuchGame } from "../http/page-error.js";
import type { PageRequest } from "../http/page-request.js";
import { matchPath, playPath } from "../http/paths.js";
import { limitNewMatches } from "../http/rate-limits.js";
import { get, post, type Route } from "../http/route.js";
import { mastheadOf } from "./match-page.js";
import { describeMatchStatus, describePlayer } from "./messages.js";

/** The match-list page is at `/play/:game`, where a game for one has its scene. */
export function matchListRoutes(game: IMatchGame): Route[] {
  const withSeeker = async (page: PageRequest, respond: (seeker: Seeker) => Promise<void>) => {
    if (!page.site.matches.gameOf(game.id)) throw noSuchGame();
    const seeker = await page.seekerUpToDate();
    return seeker && !page.isGuest
      ? respond(seeker)
      : page.redirect(seeker ? "/join" : "/", { next: game.id });
  };
  return [
    get(playPath(game.id), (page) => withSeeker(page, (seeker) => showList(page, game, seeker))),
    post(playPath(game.id), (page, form) =>
      withSeeker(page, (seeker) => submitNewMatch(page, game, seeker, form)),
    ),
  ];
}

/** Counts a seeker's live matches of each game, and those where a move or a rematch awaits them. */
export async function openMatchCounts(page: PageRequest, seeker: Seeker) {
  const own = await readOwnMatches(page, seeker);
  return (game: IMatchGame) => {
    const rows = matchRows(own, game, seeker);
    return {
      live: rows.filter(({ live }) => live).length,
      turns: rows.filter(({ yourTurn }) => yourTurn).length,
    };
  };
}

async function showList(
  page: PageRequest,
  game: IMatchGame,
  seeker: Seeker,
  feedback: FormFeedback = {},
) {
  const own = await readOwnMatches(page, seeker);
  const listed = await page.site.matches.lobby.listMatches();
  const model = {
    ...feedback,
    game: mastheadOf(game),
    blurb: game.blurb,
    rules: game.rules,
    tally: tallyOf(seeker.matches, game.id),
    own: matchRows(own, game, seeker),
    invitations: listed.flatMap((match) => {
      const seat = match.game === game.id ? findFreeSeat(match, seeker.id) : undefined;
      if (seat === undefined) return [];
      const host = describePlayer({ game, match }, rivalOf(seat));
      const terms = game.describeSettings(match.settings);
      return [{ path: matchPath(match.id), host, seat: game.seats[seat], terms }];
    }),
    fields: newMatchFields(game),
    // Each new match changes `seeker.matches`, so only a form that is sent again repeats a nonce.
    nonce: deriveMatchId(JSON.stringify(seeker.matches)),
  };
  const title = [feedback.fault?.message, messageFor(game.title, game)];
  const status = feedback.fault ? 422 : 200;
  page.show({ view: "matches/list", title, theme: "match", status, model });
}

async function submitNewMatch(page: PageRequest, game: IMatchGame, seeker: Seeker, form: Form) {
  const typed = readNewMatchForm(form, game);
  const { rival = "", seat, ...settings } = typed;
  const isPerson = rival === "listed" || rival === "invited";
  const player: MatchPlayer = isPerson
    ? { kind: "empty", keptFor: null }
    : { kind: "computer", level: rival };
  const nonce = form.optional("nonce") ?? newMatchId();
  const id = deriveMatchId(JSON.stringify([seeker.id, nonce, game.id, typed]));

  limitNewMatches(page, seeker);
  const refusal = await createMatch(page.site.matches, seeker, {
    id,
    game,
    settings,
    seat: seat === "1" ? 1 : 0,
    rival: player,
    listed: rival === "listed",
  });
  if (!refusal) return page.redirect(matchPath(id));
  const field = refusal.field ?? "rival";
  await showList(page, game, seeker, refusalFeedback({ ...refusal, field }, typed));
}

/** The value of each field. One that is missing takes its default. */
function readNewMatchForm(form: Form, game: IMatchGame): Record<string, string> {
  const typed: Record<string, string> = {};
  for (const { name, choices } of newMatchFields(game)) {
    const value = form.optional(name) ?? choices?.[0]?.value ?? "";
    if (choices && !choices.some((choice) => choice.value === value)) throw notAChoice(name);
    typed[name] = value;
  }
  return typed;
}

function newMatchFields(game: IMatchGame) {
  const { computer, seats, settings } = game;
  const { levels } = computer;
  const rivals = [
    { value: "listed", label: msg("match.anyone") },
    { value: "invited", label: msg("match.invited") },
    ...levels.map((value) => ({
      value,
      label:
        levels.length > 1
          ? msg("match.computerChoice", { level: messageFor(value, game) })
          : msg("match.computer"),
    })),
  ];
  const sides = SEATS.map((seat) => ({ value: String(seat), label: seats[seat] }));
  return [
    { name: "rival", label: msg("match.playAgainst"), choices: rivals },
    { name: "seat", label: msg("match.playAs"), choices: sides },
    ...settings.map(({ name, label, choices }) => ({
      name,
      label,
      choices: choices?.map((value) => ({ value, label: value })),
    })),
  ];
}

interface OwnMatch {
  readonly loaded: LoadedMatch;
  readonly rematch: Match | undefined;
}

/** The open matches, and then the recent ones. One that is damaged is logged and left out. */
async function readOwnMatches({ site }: PageRequest, { matches }: Seeker): Promise<OwnMatch[]> {
  const read = async (id: string) => {
    const loaded = await site.matches
      .read(id)
      .catch(ifDamaged(({ message }) => site.log.error(message)));
    return loaded ? [{ loaded, rematch: await site.matches.readRematch(loaded.match) }] : [];
  };
  const ids = [...matches.open.map(({ match }) => match), ...matches.recent.toReversed()];
  return (await Promise.all(ids.map(read))).flat();
}

/** One row for each of these matches that is of this game and has the seeker in a seat. */
function matchRows(all: readonly OwnMatch[], game: IMatchGame, seeker: Seeker) {
  return all.flatMap(({ loaded, rematch }) => {
    const seat = findSeat(loaded.match, seeker.id);
    if (loaded.game !== game || seat === undefined) return [];
    return {
      path: matchPath(loaded.match.id),
      rival: describePlayer(loaded, rivalOf(seat)),
      status: describeMatchStatus(loaded, seat, rematch),
      live: isMatchLive(loaded.match),
      yourTurn: seatsToMove(loaded).includes(seat) || isRematchOffered(loaded.match, seat, rematch),
    };
  });
}
