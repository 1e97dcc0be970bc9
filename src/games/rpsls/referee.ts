import { z } from "zod";
import { SEATS, type Seat } from "../../engine/match.js";
import { GESTURES, type Gesture, verdictOf } from "./gestures.js";

/** Ties can go on for ever, so only the latest rounds are kept. */
const ROUNDS_KEPT = 20;

const Thrown = z.enum(GESTURES);

export const Contest = z.object({
  bestOf: z.literal([1, 3, 5]),
  wins: z.tuple([z.int().min(0), z.int().min(0)]),
  /** This round's throws. Each is its thrower's secret. */
  hands: z.tuple([Thrown.nullable(), Thrown.nullable()]),
  /** How many rounds have been decided, ties included. */
  played: z.int().min(0),
  rounds: z.array(z.tuple([Thrown, Thrown])),
});

export type Contest = Readonly<z.infer<typeof Contest>>;

/** Holds each throw until both are in, and then decides the round. */
export class Referee {
  take(contest: Contest, seat: Seat, gesture: Gesture): Contest {
    const [first, second] = contest.hands.with(seat, gesture);
    if (!first || !second) return { ...contest, hands: [first ?? null, second ?? null] };
    const winner = this.winnerOfRound([first, second]);
    const scored = (seat: Seat) => contest.wins[seat] + Number(winner === seat);
    return {
      bestOf: contest.bestOf,
      wins: [scored(0), scored(1)],
      hands: [null, null],
      played: contest.played + 1,
      rounds: [...contest.rounds, [first, second] as [Gesture, Gesture]].slice(-ROUNDS_KEPT),
    };
  }

  winnerOfRound([first, second]: readonly [Gesture, Gesture]): Seat | undefined {
    return ({ win: 0, lose: 1, tie: undefined } as const)[verdictOf(first, second).result];
  }

  winnerOf({ wins, bestOf }: Contest): Seat | undefined {
    return SEATS.find((seat) => wins[seat] > bestOf / 2);
  }
}
