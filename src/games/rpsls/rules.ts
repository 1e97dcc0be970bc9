import { z } from "zod";
import { SEATS, type Seat } from "../../engine/match.js";
import { type Message, msg } from "../../text/message.js";

export const GESTURES = ["rock", "paper", "scissors", "lizard", "spock"] as const;

export type Gesture = (typeof GESTURES)[number];

/** How a round went for one of its two gestures. */
interface RoundResult {
  readonly result: "win" | "lose" | "tie";
  readonly sentence: Message;
}

/** A gesture as a State. Each method gives its result when the rival throws the gesture named. */
interface IGestureState {
  readonly label: Message;
  rockMove(): RoundResult;
  paperMove(): RoundResult;
  scissorsMove(): RoundResult;
  lizardMove(): RoundResult;
  spockMove(): RoundResult;
}

const SCISSORS_BEATS_PAPER = msg("rpsls.scissorsBeatsPaper");
const PAPER_BEATS_ROCK = msg("rpsls.paperBeatsRock");
const ROCK_BEATS_LIZARD = msg("rpsls.rockBeatsLizard");
const LIZARD_BEATS_SPOCK = msg("rpsls.lizardBeatsSpock");
const SPOCK_BEATS_SCISSORS = msg("rpsls.spockBeatsScissors");
const SCISSORS_BEATS_LIZARD = msg("rpsls.scissorsBeatsLizard");
const LIZARD_BEATS_PAPER = msg("rpsls.lizardBeatsPaper");
const PAPER_BEATS_SPOCK = msg("rpsls.paperBeatsSpock");
const SPOCK_BEATS_ROCK = msg("rpsls.spockBeatsRock");
const ROCK_BEATS_SCISSORS = msg("rpsls.rockBeatsScissors");

const win = (sentence: Message): RoundResult => ({ result: "win", sentence });
const lose = (sentence: Message): RoundResult => ({ result: "lose", sentence });
const tie = (sentence: Message): RoundResult => ({ result: "tie", sentence });

class RockState implements IGestureState {
  readonly label = msg("gesture.rock");
  rockMove = () => tie(msg("rpsls.rockTie"));
  paperMove = () => lose(PAPER_BEATS_ROCK);
  scissorsMove = () => win(ROCK_BEATS_SCISSORS);
  lizardMove = () => win(ROCK_BEATS_LIZARD);
  spockMove = () => lose(SPOCK_BEATS_ROCK);
}

class PaperState implements IGestureState {
  readonly label = msg("gesture.paper");
  rockMove = () => win(PAPER_BEATS_ROCK);
  paperMove = () => tie(msg("rpsls.paperTie"));
  scissorsMove = () => lose(SCISSORS_BEATS_PAPER);
  lizardMove = () => lose(LIZARD_BEATS_PAPER);
  spockMove = () => win(PAPER_BEATS_SPOCK);
}

class ScissorsState implements IGestureState {
  readonly label = msg("gesture.scissors");
  rockMove = () => lose(ROCK_BEATS_SCISSORS);
  paperMove = () => win(SCISSORS_BEATS_PAPER);
  scissorsMove = () => tie(msg("rpsls.scissorsTie"));
  lizardMove = () => win(SCISSORS_BEATS_LIZARD);
  spockMove = () => lose(SPOCK_BEATS_SCISSORS);
}

class LizardState implements IGestureState {
  readonly label = msg("gesture.lizard");
  rockMove = () => lose(ROCK_BEATS_LIZARD);
  paperMove = () => win(LIZARD_BEATS_PAPER);
  scissorsMove = () => lose(SCISSORS_BEATS_LIZARD);
  lizardMove = () => tie(msg("rpsls.lizardTie"));
  spockMove = () => win(LIZARD_BEATS_SPOCK);
}

class SpockState implements IGestureState {
  readonly label = msg("gesture.spock");
  rockMove = () => win(SPOCK_BEATS_ROCK);
  paperMove = () => lose(PAPER_BEATS_SPOCK);
  scissorsMove = () => win(SPOCK_BEATS_SCISSORS);
  lizardMove = () => lose(LIZARD_BEATS_SPOCK);
  spockMove = () => tie(msg("rpsls.spockTie"));
}

export const GESTURE_STATES: Readonly<Record<Gesture, IGestureState>> = {
  rock: new RockState(),
  paper: new PaperState(),
  scissors: new ScissorsState(),
  lizard: new LizardState(),
  spock: new SpockState(),
};

export function playGestures(own: Gesture, rival: Gesture): RoundResult {
  return GESTURE_STATES[own][`${rival}Move`]();
}

/** Ties can go on for ever, so only the latest rounds are saved. */
const MAX_SAVED_ROUNDS = 20;

const SavedGesture = z.enum(GESTURES);

export const RpslsProgress = z.object({
  bestOf: z.literal([1, 3, 5]),
  wins: z.tuple([z.int().min(0), z.int().min(0)]),
  /** This round's throws, by seat. Each is secret until both are in. */
  hands: z.tuple([SavedGesture.nullable(), SavedGesture.nullable()]),
  /** How many rounds have been decided, ties included. */
  played: z.int().min(0),
  /** The throws of the latest rounds, oldest first. */
  rounds: z.array(z.tuple([SavedGesture, SavedGesture])),
});

export type RpslsProgress = Readonly<z.infer<typeof RpslsProgress>>;

/** Records a seat's throw. Once both seats have thrown, it scores the round. */
export function recordThrow(progress: RpslsProgress, seat: Seat, gesture: Gesture): RpslsProgress {
  const [first, second] = progress.hands.with(seat, gesture);
  if (!first || !second) return { ...progress, hands: [first ?? null, second ?? null] };
  const round: [Gesture, Gesture] = [first, second];
  const winner = winnerOfRound(round);
  const winsOf = (seat: Seat) => progress.wins[seat] + Number(winner === seat);
  return {
    bestOf: progress.bestOf,
    wins: [winsOf(0), winsOf(1)],
    hands: [null, null],
    played: progress.played + 1,
    rounds: [...progress.rounds, round].slice(-MAX_SAVED_ROUNDS),
  };
}

export function winnerOfRound([first, second]: readonly [Gesture, Gesture]): Seat | undefined {
  return ({ win: 0, lose: 1, tie: undefined } as const)[playGestures(first, second).result];
}

export function winnerOfRpsls({ wins, bestOf }: RpslsProgress): Seat | undefined {
  return SEATS.find((seat) => wins[seat] > bestOf / 2);
}
