import { randomInt } from "node:crypto";
import { parseSeekerName } from "../../accounts/name.js";
import type { SeekerRef } from "../../accounts/seeker.js";
import { SeededDice, shuffled } from "../../engine/dice.js";
import { isRefusal, type Refusal, refuse } from "../../engine/state.js";
import { msg, type Wording } from "../../text/message.js";
import { foldName } from "../../text/names.js";
import { type Assignment, findEntrant, MAX_ENTRANTS, membersOf, type Team } from "./assignment.js";
import { hasStarted, isOpenTo } from "./clock.js";

/* Who may enter an assignment, and the teams that they play in. Nothing here reads or writes. */

export const IS_CLOSED = refuse(msg("door.closed"));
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
export interface EntryRequest {
  readonly pupil: SeekerRef;
  /** The name that they typed, where pupils form teams. */
  readonly team: string;
  /** The teams whose attempts are over. Joining one would give a mark for nothing. */
  readonly finishedTeams: readonly number[];
  /** The id of the seeker that their browser was signed in as until now. */
  readonly signedInAs?: string | undefined;
}

/** The assignment with this pupil in it. One who has entered before stays as they are. */
export function withEntrant(assignment: Assignment, request: EntryRequest): Assignment | Refusal {
  const { id, recordKey } = request.pupil;
  const known = findEntrant(assignment, id);
  if (known) return known.isRemoved ? WAS_REMOVED : assignment;
  if (!isOpenTo(assignment, id)) return IS_CLOSED;
  if (assignment.entrants.length >= MAX_ENTRANTS) return refuse(msg("door.full"));

  const entered = new Date().toISOString();
  const team = chooseTeam(assignment, request, entered);
  if (team && isRefusal(team)) return { ...team, field: "team" };
  const { entrants, teams } = assignment;
  const cameAfter = findEntrant(assignment, request.signedInAs)?.id;
  return {
    ...assignment,
    entrants: [...entrants, { id, recordKey, entered, team: team?.number, cameAfter }],
    teams: team && !teams.includes(team) ? [...teams, team] : teams,
  };
}

function chooseTeam(
  assignment: Assignment,
  request: EntryRequest,
  formed: string,
): Team | Refusal | undefined {
  const { teams, rules } = assignment;
  const { teamSize } = rules;
  if (teamSize === undefined || (rules.dealsTeams && !hasStarted(assignment))) return undefined;
  const sizeOf = ({ number }: Team) => membersOf(assignment, number).length;
  const isFinished = ({ number }: Team) => request.finishedTeams.includes(number);
  const number = teams.length + 1;
  if (rules.dealsTeams) {
    const withRoom = teams.filter((team) => sizeOf(team) < teamSize && !isFinished(team));
    return withRoom.sort((a, b) => sizeOf(a) - sizeOf(b))[0] ?? { number, formed };
  }

  if (foldName(request.team) === "") return refuse(msg("team.needsName"));
  const parsed = parseSeekerName(request.team);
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
