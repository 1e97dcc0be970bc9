import type { IMatchGame, IMatchState, Seat } from "../../engine/match.js";
import { type Move, NOT_ON_OFFER } from "../../engine/state.js";
import { GESTURE_STATES, GESTURES } from "./gestures.js";
import { Contest, Referee } from "./referee.js";
import { SEAT_NAMES, sceneOf } from "./scene.js";

const referee = new Referee();
const OFFERS = GESTURES.map((id) => ({ id, label: GESTURE_STATES[id].label }));

class ThrowingState implements IMatchState<Contest> {
  readonly id = "throwing";

  moves({ hands }: Contest, seat: Seat) {
    return hands[seat] ? [] : OFFERS;
  }

  scene(contest: Contest, seat: Seat | null) {
    return sceneOf(contest, seat, seat === null ? [] : this.moves(contest, seat));
  }

  handle(move: Move, contest: Contest, seat: Seat) {
    if (contest.hands[seat]) return { refusal: "You have thrown, and a throw cannot be changed." };
    const gesture = GESTURES.find((known) => known === move.id);
    return gesture ? { progress: referee.take(contest, seat, gesture) } : NOT_ON_OFFER;
  }
}

class DecidedState implements IMatchState<Contest> {
  readonly id = "decided";

  moves() {
    return [];
  }

  scene(contest: Contest, seat: Seat | null) {
    return sceneOf(contest, seat, []);
  }

  handle() {
    return NOT_ON_OFFER;
  }
}

const [throwing, decided] = [new ThrowingState(), new DecidedState()];

export const rpsls: IMatchGame<Contest> = {
  id: "rpsls",
  title: "Rock, Paper, Scissors, Lizard, Spock",
  blurb: "Five gestures, and each beats two. Play a friend or the computer.",
  seats: SEAT_NAMES,
  settings: [{ name: "best-of", label: "Best of", choices: ["3", "1", "5"] }],
  computer: {
    levels: ["random"],
    // It throws as each round opens, before there is a throw of the seeker's to see.
    instant: true,
    choose: (_contest, _seat, { dice }) => ({ id: GESTURES[dice.pick(GESTURES.length)] ?? "rock" }),
  },
  start(settings) {
    const fresh = {
      bestOf: Number(settings["best-of"]),
      wins: [0, 0],
      hands: [null, null],
      played: 0,
      rounds: [],
    };
    const progress = Contest.safeParse(fresh).data;
    return progress
      ? { progress }
      : { refusal: "A match is the best of 1, 3 or 5.", field: "best-of" };
  },
  stateOf: (contest) => (referee.winnerOf(contest) === undefined ? throwing : decided),
  restore(saved) {
    const progress = Contest.safeParse(saved).data;
    return progress ? { progress } : { refusal: "it is not a match of this game." };
  },
  winnerOf: (contest) => referee.winnerOf(contest),
};
