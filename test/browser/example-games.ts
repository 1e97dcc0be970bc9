import { element, type Node, paragraph, picture } from "../../src/engine/node.js";
import type { Ending, IGame, Scene } from "../../src/engine/state.js";
import type { AdventureProgress } from "../../src/games/adventure/progress.js";
import { RoomState } from "../../src/games/maze/cell-state.js";
import { DIRECTIONS, makeCellId, stepFrom } from "../../src/games/maze/grid.js";
import type { CellSides } from "../../src/games/maze/map.js";
import { Maze } from "../../src/games/maze/maze.js";
import { gameOf } from "../support/games.js";

const SIZE = 30;

/** Too large for one map. Every row is a corridor, and every third column joins the rows. */
export const bigMaze = new Maze({
  id: "big-maze",
  title: "The Long Galleries",
  start: "AB15",
  cells: Array.from({ length: SIZE * SIZE }, (_, index) => {
    const square = { column: index % SIZE, row: Math.floor(index / SIZE) };
    const exits = DIRECTIONS.filter(
      (way) => square.column % 3 === 0 || stepFrom(square, way).row === square.row,
    );
    return new RoomState(makeCellId(square), { title: "A gallery", exits });
  }),
});

class BoltedState extends RoomState {
  override ways(progress: AdventureProgress): CellSides {
    return { ...super.ways(progress), north: "locked", east: "locked" };
  }
}

export const lockedMaze = new Maze({
  id: "locked-maze",
  title: "The Strongroom",
  start: "A2",
  cells: [
    new BoltedState("A2", { title: "Two bolted doors", exits: ["south"] }),
    new RoomState("A3", { exits: ["north"] }),
    new RoomState("B1"),
  ],
});

const row = (tag: "th" | "td", ...cells: string[]) =>
  element("tr", ...cells.map((cell) => element(tag, cell)));

/** Every kind of node that a game's text can hold. */
export const SPECIMEN: readonly Node[] = [
  paragraph(
    ...["The ferry leaves at ", element("s", "six"), " ", element("strong", "seven"), ", and "],
    ...[element("em", "nobody"), " will say where it goes. A ", element("code", "ticket")],
    ...[" lies beside ", { kind: "link", href: "/", children: ["the timetable"] } as const, "."],
  ),
  element("blockquote", paragraph("Pay at the far bank,", element("br"), "if there is one.")),
  element("h2", "Fares"),
  element(
    "table",
    element("thead", row("th", "Passenger", "Fare")),
    element("tbody", row("td", "On foot", "One coin"), row("td", "With a goat", "Two coins")),
  ),
  element("h3", "Luggage"),
  element("ul", element("li", "A lantern"), element("li", "A loaf")),
  element("h4", "Rules"),
  element("ol", element("li", "Sit still."), element("li", "Do not look down.")),
  element("h5", "Small print"),
  element("pre", element("code", `${"0123456789".repeat(3)}01234567`)),
  element("h6", "Smaller print"),
  element("hr"),
  paragraph(picture("/pictures/light-on.svg", "The waiting room.")),
];

/** A book of one page, whose moves lead straight to the endings that they are named after. */
function makeBook(cover: Pick<IGame, "id" | "title" | "language">, page: Scene): IGame<string> {
  const endingOf = (id: string): Scene => {
    const body = [paragraph("The river closes over the sound of the oars.")];
    return { title: "The far bank", body, moves: [], ending: id as Ending };
  };
  return {
    ...cover,
    author: "A. Ferryman",
    theme: "book",
    start: () => ({ progress: "page" }),
    restore: (saved) => ({ progress: String(saved) }),
    stateOf: (id) => {
      const scene = id === "page" ? page : endingOf(id);
      return {
        id,
        moves: () => scene.moves,
        scene: () => scene,
        handle: (move) => ({ progress: move.id }),
      };
    },
  };
}

export const book = makeBook(
  { id: "book", title: "The Last Ferry" },
  {
    title: "The landing stage",
    body: SPECIMEN,
    moves: [
      { id: "lose", label: "Swim for it, holding the lantern over your head all the way across" },
      { id: "end", label: "Wait for the ferry" },
    ],
  },
);

const UNBROKEN = "W".repeat(60);

/** Written from right to left, with words that no line can hold. */
export const awkwardBook = makeBook(
  { id: "awkward-book", title: `<b>${UNBROKEN}`, language: "ar" },
  {
    title: "باب المغارة",
    body: [paragraph("تقف أمام باب قديم."), paragraph(UNBROKEN)],
    moves: [
      { id: "end", label: "افتح الباب" },
      { id: "lose", label: UNBROKEN },
    ],
  },
);

export const quiz = gameOf(
  `# The Tide Table

## Porch
adds: wet boots, a very long name for a very small lantern

- [Enter](#hall)

## Hall
question: How many *hours* pass between high tides?
answer: 12
hint: Halve a day.
hint: Count a clock's face.
lesson: Tides come about twice a day.

A dial stands under a tide table.

- {if key} [Leave](#street)

## Street
ending: win
`,
  "quiz",
);

export const vault = gameOf(
  `# The Vault

~~~maze
+--+--+--+
|S     G |
+--+--+--+
~~~

## B1: The guard room
question: Which is the largest?
option: A *kilo*byte
option: A megabyte
answer: A megabyte

The guard will not move without an answer.
`,
  "vault",
);

export const duel = gameOf(
  `# The Duel
format: 2
counter: stamina = 2d6 + 6, 0..18
counter: gold = 10

## Yard
- [Draw](#bout)

## Bout
roll: thrust = 2d6
change: stamina - 1d4
change: gold + 2

You lunge for {thrust}.

- [Yield](#yard)
`,
  "duel",
);
