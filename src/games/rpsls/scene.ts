import { rivalOf, SEATS, type Seat } from "../../engine/match.js";
import { element, type Node, paragraph } from "../../engine/node.js";
import type { Offer, Scene } from "../../engine/state.js";
import { GESTURE_STATES, GESTURES, type Gesture, verdictOf } from "./gestures.js";
import { type Contest, Referee } from "./referee.js";

export const SEAT_NAMES = ["Amber", "Teal"] as const;

const referee = new Referee();

const RULES = GESTURES.map((own) => {
  const wins = GESTURES.map((rival) => verdictOf(own, rival)).filter(
    ({ result }) => result === "win",
  );
  return element("li", wins.map(({ words }) => words).join(" "));
});

/** Of the round in play it reads the viewer's own hand, and only whether the other is full. */
export function sceneOf(contest: Contest, viewer: Seat | null, moves: readonly Offer[]): Scene {
  const { bestOf, wins, hands, played, rounds } = contest;
  const nameOf = (seat: Seat) => {
    if (viewer === null) return SEAT_NAMES[seat];
    return seat === viewer ? "You" : "Your rival";
  };
  const tell = (round: readonly [Gesture, Gesture]) => {
    const winner = referee.winnerOfRound(round);
    const result =
      winner === undefined ? "A tie, so it is played again." : `${nameOf(winner)} won the round.`;
    return `${verdictOf(...round).words} ${result}`;
  };
  const handOf = (seat: Seat): Node[] => {
    const hand = hands[seat];
    if (!hand) return [];
    return [
      paragraph(
        seat === viewer
          ? `You threw ${GESTURE_STATES[hand].label}.`
          : `${nameOf(seat)} has thrown.`,
      ),
    ];
  };

  const left = viewer ?? 0;
  const last = rounds.at(-1);
  const sides = [left, rivalOf(left)].map((seat) => {
    const gesture = last?.[seat];
    return {
      name: nameOf(seat),
      wins: wins[seat],
      gesture,
      label: gesture && GESTURE_STATES[gesture].label,
    };
  });
  const history = rounds.map((round) => element("li", tell(round)));
  const list = { ...element("ol", ...history), start: played - rounds.length + 1 };
  return {
    title:
      referee.winnerOf(contest) === undefined
        ? `Round ${played + 1}, best of ${bestOf}`
        : `Best of ${bestOf}`,
    moves,
    figure: { view: "rpsls/score", model: { sides, words: last && tell(last) } },
    controls: moves.length > 0 ? { view: "rpsls/hands", model: moves } : undefined,
    body: [
      ...SEATS.flatMap(handOf),
      ...(history.length > 1 ? [element("h2", "Rounds"), list] : []),
      element("h2", "What beats what"),
      element("ul", ...RULES),
    ],
  };
}
