import type { Seeker } from "../../accounts/seeker.js";
import { type IMatchGame, SEATS, type Seat } from "../../engine/match.js";
import { computerToMove, type LoadedMatch, seatsToMove } from "../../matches/loaded-match.js";
import type { Match } from "../../matches/match.js";
import { changeCount, findFreeSeat, isMatchLive, matchStageOf } from "../../matches/match.js";
import { canRematch, isRematchOffered } from "../../matches/seating.js";
import { messageFor } from "../../text/language.js";
import { msg } from "../../text/message.js";
import type { FormFeedback } from "../http/form.js";
import type { PageRequest } from "../http/page-request.js";
import { matchPath, playPath, withQuery } from "../http/paths.js";
import { describeMatchStatus, describePlayer } from "./messages.js";

/** A request about one match. */
export interface MatchRequest {
  readonly page: PageRequest;
  readonly loaded: LoadedMatch;
  readonly rematch: Match | undefined;
  /** Undefined for a visitor who is not signed in. */
  readonly seeker: Seeker | undefined;
  /** Undefined for a spectator. */
  readonly seat: Seat | undefined;
}

export function showMatch(request: MatchRequest, feedback: FormFeedback, status = 200): void {
  const { page, loaded, rematch, seeker, seat } = request;
  const { game, match } = loaded;
  const path = matchPath(match.id);
  const stage = matchStageOf(match);
  const isLive = isMatchLive(match);
  const isPlayer = seat !== undefined;
  const yourTurn = isPlayer && seatsToMove(loaded).includes(seat);
  const canJoin = findFreeSeat(match, seeker?.id) !== undefined;

  const replay = isLive ? undefined : buildReplay(page, loaded);
  const progress = replay?.progress ?? match.progress;
  const state = game.stateOf(progress);
  // A seat's own scene would offer moves before the start or after a resignation, so it is not
  // used then.
  const isSeatShown = isPlayer && (stage === "playing" || state.moves(progress, seat).length === 0);
  const scene = isSeatShown
    ? state.scene(progress, seat)
    : (game.moveLog?.scene(progress, seat ?? null) ?? state.scene(progress, null));

  // With `auto=on`, the page keeps long polling by itself.
  const auto = page.query("auto") === "on" ? "on" : undefined;
  const waitPath = (auto?: string) => withQuery(`${path}/wait`, { seen: changeCount(match), auto });
  const isWaiting = isLive && !yourTurn && !canJoin;
  // The computer's reply is only a moment away, so the page fetches it without being asked.
  const refreshes = isWaiting && (auto || (isPlayer && computerToMove(loaded)));
  if (refreshes) page.response.set("Refresh", `${auto ? 1 : 0}; url=${page.url(waitPath(auto))}`);
  const isOffered = isPlayer && isRematchOffered(match, seat, rematch);

  const matchStatus = describeMatchStatus(loaded, seat, rematch);
  const model = {
    ...feedback,
    game: mastheadOf(game),
    state: state.id,
    ending: isLive ? undefined : endingFor(match, seat),
    action: withQuery(path, { auto }),
    turn: isPlayer ? match.turns[seat] : 0,
    scene,
    // All that a match's scene says is the site's own, apart from the names of moves.
    source: { language: page.language.tag, messages: scene.messages },
    matchStatus,
    yourTurn: yourTurn || isOffered,
    terms: stage === "open" && game.describeSettings(match.settings),
    hasRules: game.rules !== undefined,
    players: SEATS.map((each) => ({
      side: game.seats[each],
      name: describePlayer(loaded, each),
      you: each === seat,
    })),
    invitation: stage === "open" && isPlayer && page.siteAddress() + path,
    canJoin,
    signInPath: !seeker && withQuery("/", { next: `matches/${match.id}` }),
    waiting: isWaiting && {
      wait: waitPath(auto),
      toggle: withQuery(path, { auto: !auto && "on" }),
      auto,
      open: stage === "open",
    },
    resign: isLive && isPlayer && (stage === "open" ? msg("match.callOff") : msg("match.resign")),
    rematch:
      isPlayer &&
      canRematch(match, seat) &&
      (isOffered
        ? msg("match.acceptRematch")
        : msg(rematch ? "match.goToRematch" : "match.askRematch")),
    steps: replay?.steps,
    download: game.moveLog && `${path}/moves.txt`,
  };
  const title = [
    feedback.fault?.message ?? feedback.notice ?? matchStatus,
    messageFor(game.title, game),
  ];
  page.show({ view: "matches/match", title, theme: "match", status, model });
}

export function showResignConfirmation({ page, loaded: { game, match } }: MatchRequest): void {
  const model = { game: mastheadOf(game), path: matchPath(match.id), stage: matchStageOf(match) };
  const title = [msg("match.giveUp"), messageFor(game.title, game)];
  page.show({ view: "matches/resign", title, theme: "match", model });
}

/** What the top of a page says about its game. */
export function mastheadOf({ id, title, messages }: IMatchGame) {
  return { title, messages, path: playPath(id) };
}

function endingFor({ end }: Match, seat: Seat | undefined) {
  if (seat === undefined || !end || end.winner === null || end.by === "paste") return "end";
  return end.winner === seat ? "win" : "lose";
}

/** For stepping through a finished game: the progress at `?after=`, and links to other moves. */
function buildReplay(page: PageRequest, { game: { moveLog }, match }: LoadedMatch) {
  if (!moveLog) return undefined;
  const length = moveLog.length(match.progress);
  const asked = page.query("after") ?? "";
  const after = /^\d{1,6}$/.test(asked) ? Math.min(Number(asked), length) : length;
  const targets = [
    [msg("replay.first"), 0],
    [msg("replay.back"), after - 1],
    [msg("replay.forward"), after + 1],
    [msg("replay.last"), length],
  ] as const;
  // A step that leads nowhere keeps its place, so that no button moves under the finger.
  const links = targets.map(([label, target]) => {
    const isPossible = target >= 0 && target <= length && target !== after;
    return { label, path: isPossible && `${matchPath(match.id)}?after=${target}` };
  });
  return { progress: moveLog.rewind(match.progress, after), steps: { after, length, links } };
}
