import { SeededDice } from "../../engine/dice.js";
import { makeCellId } from "../../games/maze/grid.js";
import { writeHeading } from "../questions/write-inline.js";
import {
  type Door,
  drawMaze,
  generateMaze,
  type MazeSize,
  pickSpecialCells,
} from "./random-maze.js";

/** The text of a short gamebook, with notes for its author. */
export function makeStarterBook(title: string): string {
  return `# ${writeHeading(title)}
format: 2

Your kite has come down on the wrong side of a very high wall.

<!--
Notes like this one are for you. Players never see them.
Change anything and save the file: a running game picks the change up.

The first line is the title, and the text under it appears in the list of games.
Each heading with two # signs starts a page. Play begins on the first.
-->

## The Lane

The kite string runs up the wall and over the top. There is a green door in the wall, and a
flowerpot beside the door.

{if not iron key} The door is locked.

- [Look under the flowerpot](#the-flowerpot)
- [Unlock the door](#the-garden)
- [Pull hard on the string](#snap)

<!--
A choice is a list item: its words in square brackets, then the page that it leads to.
A paragraph or a choice that starts with a condition in curly brackets shows only while that is true.
-->

## The Flowerpot
adds: iron key

Three woodlice, and a key.

- [Stand up again](#the-lane)

<!--
Settings go straight under the heading, one to a line, with a blank line after the last.
"adds" gives the player an item, and "removes" takes one away. Call items whatever you like.
-->

## The Garden
requires: iron key
question: What has a neck but no head, and wears a cap?
answer: a bottle
answer: bottle
hint: You might take one on a picnic.
hint: It holds your drink.

A gardener is holding your kite. "You can have it back," she says, "if you can answer my riddle."

- [Take the kite](#up-and-away)

<!--
"requires" hides every choice that leads here until the player has the item.
A question holds back this page's choices until one of its answers is given. Capitals do not matter.
-->

## Up and Away
ending: win

The gardener knows a good hill, and she has a kite of her own.

## Snap
ending: lose

You now own a long piece of string.

<!-- An ending is "win" or "lose", and has no choices. Add a page of your own below. -->
`;
}

/** Two cells each way leave room for a start, a question, a key and a goal. */
export const MIN_MAZE_SIDE = 2;

const FENCE = "```";

/** The text of a maze that can be won, with notes for its author. One seed gives one text. */
export function makeStarterMaze(title: string, size: MazeSize, seed: number): string {
  const cells = generateMaze(size, new SeededDice(seed));
  const { start, question, key, goal } = pickSpecialCells(cells);
  const doors = cells.flatMap((cell): Door[] => (cell.parent ? [[cell, cell.parent]] : []));
  const drawing = drawMaze(doors, [
    ["S", start],
    ["G", goal],
  ]);
  return `# ${writeHeading(title)}
format: 2

Answer the riddle, find the key and get out.

<!--
Notes like this one are for you. Players never see them.
Change anything and save the file: a running game picks the change up.

In the drawing, S is the start and G is the goal. Put a T in a cell to make it a trap.
Rub out a | or a --- with spaces to open a wall, and keep the + signs in line.
These walls came from --size ${size.columns}x${size.rows} --seed ${seed}.
-->

${FENCE}maze
${drawing}
${FENCE}

## ${makeCellId(start)}: The way in

The door slams behind you. Somewhere ahead, water is dripping.

<!--
A heading names a cell as a spreadsheet would: the letter is its column, and the number is its row.
Describe as many cells as you like. The others get a plain description.
-->

## ${makeCellId(question)}: The stone face
question: What has a neck but no head, and wears a cap?
answer: a bottle
answer: bottle
hint: You might take one on a picnic.
hint: It holds your drink.

A face in the wall opens one eye.

{if solved} "Pass," it yawns.

<!--
Settings go straight under the heading, one to a line, with a blank line after the last.
Nobody gets past a question without giving one of its answers. Capitals do not matter.
A paragraph that starts with a condition in curly brackets shows only while that is true.
-->

## ${makeCellId(key)}: The rusty nail
adds: iron key

A nail sticks out of the wall.

{if first visit} You take the key that hangs from it.

<!-- "adds" gives the player an item. Call it whatever you like. -->

## ${makeCellId(goal)}: The way out
requires: iron key

The key turns, and you step into the sunshine.

<!-- "requires" makes a locked door, which opens for a player who has the item. -->
`;
}

/** A title, as plain text, from a file's name: `haunted-house` gives `Haunted house`. */
export function titleFromFileName(name: string): string {
  return name
    .replace(/[-_\s\p{Cc}]+/gu, " ")
    .trim()
    .replace(/^./u, (first) => first.toUpperCase());
}
