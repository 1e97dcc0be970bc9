// Playing for an assignment. While its clock runs, the ordinary handlers of play answer.

import { readSeeker, type Seeker } from "../../accounts/seeker.js";
import {
  type Assignment,
  type Entrant,
  findAssignment,
  findEntrant,
  readAssignmentsOfPupil,
} from "../../classroom/assignments/assignment.js";
import { openAttempt, restartsAsNewAttempt } from "../../classroom/assignments/attempt-slot.js";
import type { AttemptStatus, LastAction } from "../../classroom/assignments/attempts.js";
import { isOpenTo } from "../../classroom/assignments/clock.js";
import { describeTeam } from "../../classroom/assignments/entering.js";
import { markPupil, type PupilMark, readMarking } from "../../classroom/assignments/results.js";
import { isDirection } from "../../games/maze/grid.js";
import { ifDamaged } from "../../store/store.js";
import { type Message, msg } from "../../text/message.js";
import type { Form } from "../http/form.js";
import { encodeStateId, MOVE_BODY_LIMITS } from "../http/move-form.js";
import { noSuchGame, PageError } from "../http/page-error.js";
import type { PageRequest } from "../http/page-request.js";
import { doorPath } from "../http/paths.js";
import { get, post, type Route } from "../http/route.js";
import { looksOf } from "../play/looks.js";
import { type AttemptView, type PlayRequest, showNotebook } from "../play/pages.js";
import { handleAction, showGame } from "../play/routes.js";
import { WAITING_REFRESH_SECONDS } from "./door.js";
import { viewTimeLeft } from "./time-left.js";

interface AttemptRequest extends PlayRequest {
  readonly attempt: AttemptView;
  readonly status: AttemptStatus;
}

export const attemptRoutes: readonly Route[] = [
  get("/go/:code/play", withAttempt(showAttempt)),
  post("/go/:code/play", withAttempt(actInAttempt), MOVE_BODY_LIMITS),
  get(
    "/go/:code/play/notebook",
    withAttempt((play) => (isShown(play.status) ? showNotebook(play) : showAttempt(play))),
  ),
];

/** While the clock is stopped the game is hidden, or a pupil could think for nothing. An ending stays. */
function isShown({ clock, record }: AttemptStatus): boolean {
  return clock.status === "running" || record?.current.isFinished === true;
}

function showAttempt(play: AttemptRequest): void {
  const isConfirming = play.page.query("confirm") === "restart" && play.attempt.restart === "retry";
  if (isShown(play.status) || isConfirming) showGame(play);
  else showStopped(play);
}

function showStopped({ page, game, context, path, status, attempt }: AttemptRequest): void {
  const { status: state, hasRunOut } = status.clock;
  const stopped = state === "waiting" || state === "paused" ? state : "over";
  const heading = msg(hasRunOut ? "attempt.timeUp" : `attempt.${stopped}`);
  const model = {
    heading,
    state,
    attempt,
    notice: page.query("notice") ? msg("attempt.tooLate") : undefined,
    game: { title: game.title, language: game.language, path },
    turn: context.turn,
    from: encodeStateId(context.state.id),
  };
  const refresh = state === "over" ? undefined : WAITING_REFRESH_SECONDS;
  const { palette } = looksOf(game);
  page.show({ view: "assignments/stopped", title: [heading, game.title], palette, refresh, model });
}

/** `AttemptSlot` enforces the clock. This earlier check only gives a late form the right notice. */
async function actInAttempt(play: AttemptRequest, form: Form): Promise<void> {
  const isRetry = form.optional("command") === "restart" && play.attempt.restart === "retry";
  if (isShown(play.status) || isRetry) return handleAction(play, form);
  play.page.redirect(play.path, { notice: "late" });
}

/** Anyone who has not entered is sent to the door, whether or not there is such a code. */
function withAttempt(handler: (play: AttemptRequest, form: Form) => Promise<void> | void) {
  return async (page: PageRequest, form: Form): Promise<void> => {
    const { store, games } = page.site;
    const pupil = await page.seeker();
    const assignment = pupil && (await findAssignment(store, page.param("code")));
    const entrant = assignment && findEntrant(assignment, pupil?.id);
    if (!entrant) return page.redirect(doorPath(encodeURIComponent(page.param("code"))));
    if (entrant.isRemoved) throw new PageError(403, msg("door.removedTitle"), msg("door.removed"));

    await games.whenLoaded(assignment.game);
    const game = games.findEvenHidden(assignment.game);
    if (!game) throw noSuchGame();
    const { context, status } = await openAttempt(store, assignment, game, entrant);
    const mark = markPupil(await readMarking(store, assignment, game), entrant.id, status);
    const attempt = await viewAttempt(page, assignment, entrant, status, mark);
    const path = doorPath(assignment.code, "play");
    return handler({ page, game, context, path, attempt, status }, form);
  };
}

async function viewAttempt(
  page: PageRequest,
  assignment: Assignment,
  entrant: Entrant,
  status: AttemptStatus,
  mark: PupilMark,
): Promise<AttemptView> {
  const { participant, record, clock, number, isOver } = status;
  const others = participant.members.filter(({ id }) => id !== entrant.id);
  const read = (member: Entrant) =>
    readSeeker(page.site.store, member).catch(ifDamaged(() => undefined));
  const teammates = (await Promise.all(others.map(read))).filter((one) => one !== undefined);
  const mover = teammates.find(({ id }) => id === record?.lastAction.by);

  const { points, outOf } = mark.attempts.at(-1) ?? { points: 0, outOf: mark.outOf };
  const timeLeft = isOver ? undefined : viewTimeLeft(assignment, clock);
  const { maxAttempts, counts } = assignment.rules;
  const banner = {
    timeLeft,
    team: participant.team && describeTeam(participant.team),
    teammates: teammates.map(({ name }) => name),
    attempts: maxAttempts > 1 ? { number, max: maxAttempts, counts } : undefined,
    // With one attempt and no override, the mark is the score that the page shows anyway.
    mark: isOver && (number > 1 || mark.isOverridden) ? mark : undefined,
    words: page.site.cookies.words.read(page.request),
    path: doorPath(assignment.code, "play"),
  };
  return {
    banner,
    score: { points, outOf },
    isOver,
    restart: restartsAsNewAttempt(status) ? "retry" : isOver ? undefined : "back",
    lastMove: record && mover && describeTeammatesMove(mover.name, record.lastAction),
    refresh: timeLeft?.seconds && timeLeft.seconds + 1,
  };
}

function describeTeammatesMove(name: string, { kind, text = "" }: LastAction): Message {
  const way = text.toLowerCase();
  const label = kind === "move" && isDirection(way) ? msg(`compass.${way}`) : text;
  return msg("team.movedFirst", { name, kind, text: label });
}

/** How many assignments that are over stay on a pupil's home page. */
const MAX_PAST_ASSIGNMENTS = 3;

/** For the home page: the assignments that are open to a pupil, and the last few that they played. */
export async function listAssignmentsForPupil({ site }: PageRequest, pupil: Seeker) {
  const all = (await readAssignmentsOfPupil(site.store, pupil)).flatMap((assignment) => {
    const { code, game, title } = assignment;
    const entrant = findEntrant(assignment, pupil.id);
    const isOpen = isOpenTo(assignment, pupil.id);
    // A platform decides when its links may be seen, so one that has not been followed has no path.
    const path = assignment.lti && !entrant ? undefined : doorPath(code, entrant && "play");
    return isOpen || entrant
      ? [{ game, title, language: site.games.findEvenHidden(game)?.language, isOpen, path }]
      : [];
  });
  const past = all.filter(({ isOpen }) => !isOpen).slice(0, MAX_PAST_ASSIGNMENTS);
  return [...all.filter(({ isOpen }) => isOpen), ...past];
}
