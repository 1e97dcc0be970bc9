import { type Seeker, tallyOf } from "../../accounts/seeker.js";
import { type IMatchGame, rivalOf, SEATS } from "../../engine/match.js";
import {
  freeSeatFor,
  isLive,
  matchIdFor,
  newMatchId,
  type Player,
  seatOf,
} from "../../matches/match.js";
import { createMatch } from "../../matches/seating.js";
import { type Table, toMove } from "../../matches/table.js";
import { ifDamaged } from "../../store/store.js";
import { countNewMatch } from "../http/floods/new-matches.js";
import { badForm, type Form, type FormFeedback } from "../http/form.js";
import type { PageRequest } from "../http/page-request.js";
import { matchPath, playPath } from "../http/paths.js";
import { nameAt, statusOf } from "./words.js";

/** The page of a game for two: the seeker's matches, the open ones, and the form for a new one. */
export async function showHall(
  visit: PageRequest,
  game: IMatchGame,
  seeker: Seeker,
  remark: FormFeedback = {},
  status = 200,
) {
  const { open, recent } = seeker.matches;
  const own = await tablesOf(visit, [...open.map(({ match }) => match), ...recent.toReversed()]);
  const listed = (await visit.site.matches.lobby.matches()).filter(
    (match) => match.game === game.id,
  );
  const model = {
    ...remark,
    game: { title: game.title, language: "en", path: playPath(game.id) },
    blurb: game.blurb,
    tally: tallyOf(seeker.matches, game.id),
    own: own.filter((table) => table.game === game).flatMap((table) => lineOf(table, seeker)),
    invitations: listed.flatMap((match) => {
      const seat = freeSeatFor(match, seeker.id);
      const host = seat === undefined ? undefined : nameAt({ game, match }, rivalOf(seat));
      return seat === undefined
        ? []
        : [{ path: matchPath(match.id), host, seat: game.seats[seat] }];
    }),
    fields: fieldsOf(game),
    // Each match that the seeker makes changes it, so only a form sent again has the same one.
    nonce: matchIdFor(JSON.stringify(seeker.matches)),
  };
  visit.show({
    view: "matches/hall",
    title: [remark.fault?.message, game.title],
    theme: "match",
    status,
    model,
  });
}

export async function createFrom(
  visit: PageRequest,
  game: IMatchGame,
  seeker: Seeker,
  form: Form,
): Promise<void> {
  const typed: Record<string, string> = {};
  for (const { name, choices } of fieldsOf(game)) {
    const value = form.optional(name) ?? choices?.[0]?.value ?? "";
    if (choices && !choices.some((choice) => choice.value === value))
      throw badForm(`Its “${name}” is not one of the choices.`);
    typed[name] = value;
  }
  const { rival = "", seat, ...settings } = typed;
  const isPerson = rival === "listed" || rival === "invited";
  const player: Player = isPerson
    ? { kind: "empty", keptFor: null }
    : { kind: "computer", level: rival };
  const challenge = {
    game,
    settings,
    seat: seat === "1" ? 1 : 0,
    rival: player,
    listed: rival === "listed",
  } as const;
  const nonce = form.optional("nonce") ?? newMatchId();
  const id = matchIdFor(JSON.stringify([seeker.id, nonce, game.id, typed]));
  countNewMatch(visit, seeker);
  const made = await createMatch(visit.site.matches, seeker, challenge, id);
  if (typeof made === "string") return visit.redirect(matchPath(made));
  await showHall(
    visit,
    game,
    seeker,
    { typed, fault: { field: made.field ?? "rival", message: made.refusal } },
    422,
  );
}

/** For the list of games: how many of this game's matches are under way, and how many wait for the seeker. */
export async function engagementsOf(visit: PageRequest, seeker: Seeker) {
  const tables = await tablesOf(
    visit,
    seeker.matches.open.map(({ match }) => match),
  );
  return (game: IMatchGame) => {
    const lines = tables
      .filter((table) => table.game === game)
      .flatMap((table) => lineOf(table, seeker));
    return {
      live: lines.filter(({ live }) => live).length,
      turns: lines.filter(({ yourTurn }) => yourTurn).length,
    };
  };
}

function fieldsOf({ computer, seats, settings }: IMatchGame) {
  const { levels } = computer;
  const rivals = [
    { value: "listed", label: "Anyone: list it among the open matches" },
    { value: "invited", label: "Someone I send the link to" },
    ...levels.map((value) => ({
      value,
      label: levels.length > 1 ? `The computer: ${value}` : "The computer",
    })),
  ];
  const sides = SEATS.map((seat) => ({ value: String(seat), label: seats[seat] }));
  return [
    { name: "rival", label: "Play against", choices: rivals },
    { name: "seat", label: "Play as", choices: sides },
    ...settings.map(({ name, label, choices }) => ({
      name,
      label,
      choices: choices?.map((value) => ({ value, label: value })),
    })),
  ];
}

async function tablesOf({ site }: PageRequest, ids: readonly string[]): Promise<Table[]> {
  const read = (id: string) =>
    site.matches.read(id).catch(ifDamaged(({ message }) => site.log.error(message)));
  return (await Promise.all(ids.map(read))).flatMap((table) => table ?? []);
}

function lineOf(table: Table, seeker: Seeker) {
  const seat = seatOf(table.match, seeker.id);
  if (seat === undefined) return [];
  const [path, rival] = [matchPath(table.match.id), nameAt(table, rivalOf(seat))];
  return [
    {
      path,
      rival,
      status: statusOf(table, seat),
      live: isLive(table.match),
      yourTurn: toMove(table).includes(seat),
    },
  ];
}
