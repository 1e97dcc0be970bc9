import { setTimeout as sleep } from "node:timers/promises";
import { PASSWORD } from "../support/admin.js";
import { Duel } from "./duel.js";
import { type Marker, setAssignment } from "./marker.js";
import { MINT } from "./mint.js";
import { Newcomers } from "./newcomers.js";
import { Player } from "./player.js";
import type { School } from "./school.js";
import { Teacher } from "./teacher.js";
import { type Actor, Interrupted, Visitor } from "./visitor.js";

export const GAMES = [
  MINT,
  "oop-cavern",
  "light-switch",
  "smugglers-tunnels",
  "locked-in-the-museum",
  "the-goat-has-seniority",
  "the-spare-hour",
];

export interface Cast {
  readonly players: readonly Player[];
  readonly duels: readonly Duel[];
  readonly newcomers: Newcomers;
  readonly teacher: Teacher;
  readonly marker: Marker;
}

export async function gather(school: School): Promise<Cast> {
  const seeker = async (name: string) => {
    const visitor = new Visitor(school, name);
    await visitor.join(name);
    return visitor;
  };
  // Each seeker has two games going at once, so that two writers contend for their record.
  const players: Player[] = [];
  for (const game of GAMES.slice(1)) {
    const visitor = await seeker(`Fan of ${game}`);
    players.push(new Player(visitor, game), new Player(visitor, MINT));
  }
  const duels = [
    new Duel("rpsls", "listed", [await seeker("Ada"), await seeker("Ben")]),
    new Duel("rpsls", "random", [await seeker("Cai")]),
    new Duel("quoridor", "invited", [await seeker("Dee"), await seeker("Eli")]),
    new Duel("quoridor", "easy", [await seeker("Flo")]),
  ];
  const admin = new Visitor(school, "Teacher");
  await admin.open("/admin", { token: (await admin.open("/admin")).token, password: PASSWORD });
  const { marker, pupils } = await setAssignment(admin);
  players.push(...pupils);
  return { players, duels, newcomers: new Newcomers(school), teacher: new Teacher(admin), marker };
}

/** Keeps everyone busy for as long as the plot runs, and then lets each finish their step. */
export async function perform(cast: Cast, plot: () => Promise<void>): Promise<void> {
  let isOver = false;
  const act = async (actor: Actor, pauseMs = 0) => {
    while (!isOver) {
      await actor.step().catch((error) => {
        if (!(error instanceof Interrupted)) throw error;
      });
      await sleep(pauseMs);
    }
  };
  const acting = Promise.all([
    ...cast.players.map((player) => act(player)),
    ...cast.duels.map((duel) => act(duel)),
    act(cast.teacher, 50),
    act(cast.marker, 400),
    act(cast.newcomers, 400),
  ]);
  try {
    await Promise.race([plot(), acting]);
  } finally {
    isOver = true;
  }
  await acting;
}
