import type { IMatchGame, IMatchState, Seat } from "../../engine/match.js";
import { rivalOf, SEATS } from "../../engine/match.js";
import { element, type Node, paragraph } from "../../engine/node.js";
import { type Move, NOT_ON_OFFER, type Offer, refuse, type Scene } from "../../engine/state.js";
import { collectMessages, ENGLISH } from "../../text/language.js";
import { msg, sentences } from "../../text/message.js";
import {
  GESTURE_STATES,
  GESTURES,
  type Gesture,
  playGestures,
  RpslsProgress,
  recordThrow,
  winnerOfRound,
  winnerOfRpsls,
} from "./rules.js";

const SEAT_NAMES = [msg("rpsls.amber"), msg("rpsls.teal")] as const;

const info = collectMessages();

const OFFERS = GESTURES.map((id) => ({ id, label: ENGLISH.format(GESTURE_STATES[id].label) }));

/** Rock, Paper, Scissors, Lizard, Spock as a match game. Its States follow. */
export const rpsls: IMatchGame<RpslsProgress> = {
  id: "rpsls",
  title: info.say(msg("rpsls.title")),
  blurb: info.say(msg("rpsls.blurb")),
  messages: info.messages,
  seats: SEAT_NAMES,
  settings: [{ name: "best-of", label: msg("rpsls.bestOfLabel"), choices: ["3", "1", "5"] }],
  computer: {
    levels: ["random"],
    // The computer throws as each round opens, so it cannot have seen the seeker's throw.
    instant: true,
    choose: (_, _seat, { dice }) => ({ id: GESTURES[dice.pick(GESTURES.length)] ?? "rock" }),
  },
  start(settings) {
    const bestOf = Number(settings["best-of"]);
    const first = { bestOf, wins: [0, 0], hands: [null, null], played: 0, rounds: [] };
    const progress = RpslsProgress.safeParse(first).data;
    if (!progress) return { ...refuse(msg("rpsls.badLength")), field: "best-of" };
    return { progress };
  },
  describeSettings: (settings) => msg("rpsls.bestOf", { bestOf: Number(settings["best-of"]) }),
  stateOf: (progress) => (winnerOfRpsls(progress) === undefined ? throwing : decided),
  restore(saved) {
    const progress = RpslsProgress.safeParse(saved).data;
    return progress ? { progress } : { refusal: "it is not a match of this game." };
  },
  winnerOf: winnerOfRpsls,
};

/** A round is open. The two seats may throw in either order. */
class ThrowingState implements IMatchState<RpslsProgress> {
  readonly id = "throwing";

  moves({ hands }: RpslsProgress, seat: Seat) {
    return hands[seat] ? [] : OFFERS;
  }

  scene(progress: RpslsProgress, seat: Seat | null) {
    return buildScene(progress, seat, seat === null ? [] : this.moves(progress, seat));
  }

  handle(move: Move, progress: RpslsProgress, seat: Seat) {
    if (progress.hands[seat]) return refuse(msg("rpsls.thrownAlready"));
    const gesture = GESTURES.find((known) => known === move.id);
    return gesture ? { progress: recordThrow(progress, seat, gesture) } : NOT_ON_OFFER;
  }
}

/** One seat has won the match. */
class DecidedState implements IMatchState<RpslsProgress> {
  readonly id = "decided";

  moves() {
    return [];
  }

  scene(progress: RpslsProgress, seat: Seat | null) {
    return buildScene(progress, seat, []);
  }

  handle() {
    return NOT_ON_OFFER;
  }
}

const throwing = new ThrowingState();
const decided = new DecidedState();

/** For each gesture, the sentences about the two that it beats. */
const RULES = GESTURES.flatMap((own) => {
  const results = GESTURES.map((rival) => playGestures(own, rival));
  const [first, ...rest] = results
    .filter(({ result }) => result === "win")
    .map(({ sentence }) => sentence);
  return first ? sentences(first, ...rest) : [];
});

/** The scene names the viewer's own throw. Of anyone else's, it says only that it has been made. */
function buildScene(progress: RpslsProgress, viewer: Seat | null, moves: readonly Offer[]): Scene {
  const { bestOf, wins, hands, played, rounds } = progress;
  const { messages, say } = collectMessages();
  /** How a sentence refers to a seat. */
  const whoIs = (seat: Seat) => {
    if (viewer === null) return seat === 0 ? "amber" : "teal";
    return seat === viewer ? "you" : "rival";
  };
  const describeRound = (round: readonly [Gesture, Gesture]) => {
    const winner = winnerOfRound(round);
    const result =
      winner === undefined ? msg("rpsls.tied") : msg("rpsls.roundWon", { who: whoIs(winner) });
    return sentences(playGestures(...round).sentence, result);
  };
  const describeThrow = (seat: Seat): Node[] => {
    if (!hands[seat] || seat === viewer) return [];
    return [paragraph(say(msg("rpsls.hasThrown", { who: whoIs(seat) })))];
  };

  const thrown = viewer === null ? null : hands[viewer];
  const leftSeat = viewer ?? 0;
  const last = rounds.at(-1);
  const sides = [leftSeat, rivalOf(leftSeat)].map((seat) => {
    const gesture = last?.[seat];
    const label = gesture && GESTURE_STATES[gesture].label;
    return { who: whoIs(seat), wins: wins[seat], gesture, label };
  });
  const history = rounds.map((round) => element("li", say(describeRound(round))));
  const list = { ...element("ol", ...history), start: played - rounds.length + 1 };
  const isDecided = winnerOfRpsls(progress) !== undefined;
  return {
    title: say(
      isDecided
        ? msg("rpsls.bestOf", { bestOf })
        : msg("rpsls.round", { round: played + 1, bestOf }),
    ),
    moves,
    figure: {
      view: "rpsls/score",
      model: { sides, lastRound: last && describeRound(last), thrown },
    },
    controls: moves.length > 0 ? { view: "rpsls/hands", model: moves } : undefined,
    body: [
      ...SEATS.flatMap(describeThrow),
      ...(history.length > 1 ? [element("h2", say(msg("rpsls.rounds"))), list] : []),
      element("h2", say(msg("rpsls.rules"))),
      element("ul", ...RULES.map((rule) => element("li", say(rule)))),
    ],
    messages,
  };
}
