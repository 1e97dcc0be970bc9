import { randomInt } from "node:crypto";
import { parseSeekerName } from "../../accounts/name.js";
import type { SeekerRef } from "../../accounts/seeker.js";
import { SeededDice, shuffled } from "../../engine/dice.js";
import { isRefusal, type Refusal, refuse } from "../../engine/state.js";
import type { Store } from "../../store/store.js";
import { msg, type Wording } from "../../text/message.js";
import { foldName } from "../../text/names.js";
import {
  type Assignment,
  findEntrant,
  MAX_ENTRANTS,
  membersOf,
  type Team,
  updateAssignment,
} from "./assignment.js";
import { findFinishedTeams } from "./attempts.js";
import { hasStarted, isOpenTo } from "./clock.js";

/* Who may enter an assignment, and the teams that they play in. */

const IS_CLOSED = refuse(msg("door.closed"));
export const WAS_REMOVED = refuse(msg("door.removed"));

export function describeTeam({ number, name }: Team): Wording {
  return name ?? msg("team.numbered", { number });
}

export function pupilsFormTeams({ rules }: Assignment): boolean {
  return rules.teamSize !== undefined && !rules.dealsTeams;
}

/** The names of the teams that another pupil could join. */
export function listTeamsWithRoom(assignment: Assignment): string[] {
  const hasRoom = ({ number }: Team) =>
    membersOf(assignment, number).length < (assignment.rules.teamSize ?? 0);
  return assignment.teams.filter(hasRoom).flatMap(({ name }) => name ?? []);
}

/** What a pupil asks for at the door. */
interface EntryRequest {
  readonly pupil: SeekerRef;
  /** The name that they typed, where pupils form teams. */
  readonly team: string;
  /** The id of the seeker that their browser was signed in as until now. */
  readonly signedInAs?: string | undefined;
}

/** Puts a pupil among the entrants, or resolves to why not. */
export async function addEntrant(
  store: Store,
  assignment: Assignment,
  request: EntryRequest,
): Promise<Refusal | undefined> {
  const finished = await findFinishedTeams(store, assignment);
  const change = (now: Assignment) => withEntrant(now, request, finished);
  const entered = (await updateAssignment(store, assignment, change)) ?? IS_CLOSED;
  return isRefusal(entered) ? entered : undefined;
}

/** Why `addEntrant` would refuse, if it would. Nothing is written. */
export async function checkEntry(
  store: Store,
  assignment: Assignment,
  request: EntryRequest,
): Promise<Refusal | undefined> {
  const entered = withEntrant(assignment, request, await findFinishedTeams(store, assignment));
  return isRefusal(entered) ? entered : undefined;
}

/** The assignment with this pupil in it. One who has entered before stays as they are. */
function withEntrant(
  assignment: Assignment,
  request: EntryRequest,
  finishedTeams: readonly number[],
): Assignment | Refusal {
  const { id, recordKey } = request.pupil;
  const known = findEntrant(assignment, id);
  if (known) return known.isRemoved ? WAS_REMOVED : assignment;
  if (!isOpenTo(assignment, id)) return IS_CLOSED;
  if (assignment.entrants.length >= MAX_ENTRANTS) return refuse(msg("door.full"));

  const entered = new Date().toISOString();
  const team = chooseTeam(assignment, request.team, finishedTeams, entered);
  if (team && isRefusal(team)) return { ...team, field: "team" };
  const { entrants, teams } = assignment;
  const cameAfter = findEntrant(assignment, request.signedInAs)?.id;
  return {
    ...assignment,
    entrants: [...entrants, { id, recordKey, entered, team: team?.number, cameAfter }],
    teams: team && !teams.includes(team) ? [...teams, team] : teams,
  };
}

/** Nobody joins a team that has finished, which would give them a mark for nothing. */
function chooseTeam(
  assignment: Assignment,
  typed: string,
  finishedTeams: readonly number[],
  formed: string,
): Team | Refusal | undefined {
  const { teams, rules } = assignment;
  const { teamSize } = rules;
  if (teamSize === undefined || (rules.dealsTeams && !hasStarted(assignment))) return undefined;
  const sizeOf = ({ number }: Team) => membersOf(assignment, number).length;
  const isFinished = ({ number }: Team) => finishedTeams.includes(number);
  const number = teams.length + 1;
  if (rules.dealsTeams) {
    const withRoom = teams.filter((team) => sizeOf(team) < teamSize && !isFinished(team));
    return withRoom.sort((a, b) => sizeOf(a) - sizeOf(b))[0] ?? { number, formed };
  }

  if (foldName(typed) === "") return refuse(msg("team.needsName"));
  const parsed = parseSeekerName(typed);
  if (isRefusal(parsed)) return parsed;
  const team = teams.find(({ name = "" }) => foldName(name) === parsed.key);
  if (!team) return { number, name: parsed.name, formed };
  if (isFinished(team)) return refuse(msg("team.finished"));
  return sizeOf(team) < teamSize ? team : refuse(msg("team.full", { size: teamSize }));
}

/** Deals those in the waiting room out at random, into teams that differ by one pupil at most. */
export function withTeamsDealt(assignment: Assignment): Assignment {
  const waiting = assignment.entrants.filter(({ isRemoved }) => !isRemoved);
  const count = Math.ceil(waiting.length / (assignment.rules.teamSize ?? 1));
  const order = shuffled(waiting, new SeededDice(randomInt(2 ** 32)));
  const formed = new Date().toISOString();
  return {
    ...assignment,
    teams: Array.from({ length: count }, (_, index) => ({ number: index + 1, formed })),
    entrants: assignment.entrants.map((entrant) =>
      entrant.isRemoved ? entrant : { ...entrant, team: (order.indexOf(entrant) % count) + 1 },
    ),
  };
}
