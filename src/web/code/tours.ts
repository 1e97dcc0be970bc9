// What "behind the scenes" knows of each game that it explains.

import type { Journal } from "../../accounts/save.js";
import { SeededDice } from "../../engine/dice.js";
import type { IGame, IState } from "../../engine/state.js";
import { oopCavern } from "../../games/cavern/cavern.js";
import { lightSwitch } from "../../games/light-switch/light-switch.js";
import type { CellState } from "../../games/maze/cell-state.js";
import { DIRECTIONS, type GridPosition, isDirection } from "../../games/maze/grid.js";
import type { LastMove } from "../../play/last-move.js";
import { ACCEPT_PREFIX, asQuestGame } from "../../quests/quest-game.js";
import { type Message, msg } from "../../text/message.js";
import type { SourceName } from "./excerpts.js";

/** One stage of a move's way through the code, with the methods that ran in it. */
export interface TraceStep {
  readonly words: Message;
  readonly sources: readonly SourceName[];
  /** Whether those methods are the same for every State, and so need not be read each time. */
  readonly isShared?: boolean;
}

/** A State that the seeker has been in. */
export interface FoundState {
  readonly state: IState<unknown>;
  readonly square: GridPosition;
  readonly kind: "room" | "trap" | "goal";
  readonly transitions: readonly Transition[];
}

interface Transition {
  /** The method or the move that makes it. */
  readonly call: string;
  readonly to: string;
  /** Where the next State lies, if the diagram has an arrow to it. */
  readonly square?: GridPosition;
}

export interface Tour {
  /** Says what is withheld, beside the State's source. */
  readonly withheld: Message;
  sourceOf(state: IState<unknown>): SourceName;
  /** What the State did with a move. */
  traceState(state: IState<unknown>, last: LastMove): TraceStep[];
  findStates(journal: Journal): FoundState[];
}

export const classOf = (state: object) => state.constructor.name;

const CELL_STATE = "games/maze/cell-state.ts";

/*
 * A cell's source is shown whole. Its words and its lesson were shown on arrival, and it names a
 * neighbour only by its square, which the compass shows too. What would give a trap away is the
 * neighbour's class, so no State is named or drawn before it is found. A test holds the cells to this.
 */
const cavernTour: Tour = {
  withheld: msg("code.withheldCells"),

  sourceOf: (state) => ({
    file: `games/cavern/cells/${state.id.toLowerCase()}-state.ts`,
    owner: classOf(state),
  }),

  traceState(state, { move }) {
    const next = isDirection(move.id) ? oopCavern.cell(state.id)?.neighbour(move.id) : undefined;
    if (!next) return [];
    const [name, method] = [classOf(state), `${move.id}Move`];
    return [
      {
        words: msg("code.inherited", { name }),
        isShared: true,
        sources: [
          { file: "games/adventure/place-state.ts", owner: "PlaceState", method: "handle" },
          { file: CELL_STATE, owner: "CellState", method: "leave" },
          { file: CELL_STATE, owner: "CellState", method: "neighbour" },
        ],
      },
      {
        words: msg("code.returned", { call: `${name}.${method}()`, value: `"${next.id}"` }),
        sources: [{ ...this.sourceOf(state), method }],
      },
      next.kind === "trap"
        ? {
            words: msg("code.trapped", { name: classOf(next) }),
            sources: [{ file: CELL_STATE, owner: "TrapState", method: "settle" }],
          }
        : { words: msg("code.entered", { call: `${classOf(next)}.enter()` }), sources: [] },
    ];
  },

  findStates: ({ visited }) =>
    [...oopCavern.places.values()]
      .filter(({ id }) => visited.includes(id))
      .map((cell) => ({
        state: cell,
        square: cell.square,
        kind: cell.kind,
        transitions: transitionsOf(cell),
      })),
};

function transitionsOf(cell: CellState): Transition[] {
  if (cell.kind === "trap") return [{ call: "settle()", to: cell.game.entrance.id }];
  return (cell.ending ? [] : DIRECTIONS).flatMap((way) => {
    const next = cell.neighbour(way);
    return next ? { call: `${way}Move()`, to: next.id, square: next.square } : [];
  });
}

const SWITCH_SQUARES = { off: { column: 0, row: 0 }, on: { column: 1, row: 0 } };

const lightSwitchTour: Tour = {
  withheld: msg("code.withheld"),

  sourceOf: (state) => ({ file: "games/light-switch/light-switch.ts", owner: classOf(state) }),

  traceState(state, { move, before, dice }) {
    const value = JSON.stringify(state.handle(move, before.play, new SeededDice(dice)));
    const words = msg("code.returned", { call: `${classOf(state)}.handle()`, value });
    return [{ words, sources: [{ ...this.sourceOf(state), method: "handle" }] }];
  },

  // The switch reports no visits, but its first move leads to its only other State.
  findStates: ({ moves }) =>
    (["off", "on"] as const).slice(0, moves + 1).map((light) => {
      const [state, to] = [lightSwitch.stateOf(light), light === "on" ? "off" : "on"] as const;
      const transitions = state
        .moves(light)
        .map(({ id }) => ({ call: `handle("${id}")`, to, square: SWITCH_SQUARES[to] }));
      return { state, square: SWITCH_SQUARES[light], kind: "room", transitions };
    }),
};

const TOURS = new Map<IGame, Tour>([
  [oopCavern, cavernTour],
  [lightSwitch, lightSwitchTour],
]);

/** Only our own two games have one. Another game of the same id has other code. */
export function findTour(game: IGame): Tour | undefined {
  return TOURS.get(asQuestGame(game).inner);
}

const CONTEXT = { file: "play/context.ts", owner: "Context", method: "move" };
const DECORATOR = { file: "quests/quest-game.ts", owner: "StateWithQuests", method: "handle" };

/** Follows a move from the Context to the next State. `game` is the one without its quests. */
export function traceMove(tour: Tour, game: IGame, last: LastMove): TraceStep[] {
  const state = game.stateOf(last.before.play);
  const next = game.stateOf(last.step.progress.play);
  const inState = last.move.id.startsWith(ACCEPT_PREFIX)
    ? [{ words: msg("code.accepted"), sources: [DECORATOR] }]
    : [
        {
          words: msg("code.decorator", { name: classOf(state) }),
          sources: [DECORATOR],
          isShared: true,
        },
        ...tour.traceState(state, last),
      ];
  return [
    { words: msg("code.context"), sources: [CONTEXT] },
    ...inState,
    { words: msg("code.next", { name: classOf(next) }), sources: [] },
  ];
}
