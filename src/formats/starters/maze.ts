import { SeededDice } from "../../engine/dice.js";
import { makeCellId } from "../../games/maze/grid.js";
import { carve, type Size } from "./carve.js";
import { draw } from "./draw.js";
import { placeLandmarks } from "./landmarks.js";

/** Two cells each way leave room for a start, a question, a key and a goal. */
export const MIN_SIDE = 2;

const FENCE = "```";

/** The text of a maze that can be won, with notes for its author. One seed gives one text. */
export function starterMaze(title: string, size: Size, seed: number): string {
  const cells = carve(size, new SeededDice(seed));
  const { start, question, key, goal } = placeLandmarks(cells);
  return `# ${title}

Answer the riddle, find the key and get out.

<!--
Notes like this one are for you. Players never see them.
Change anything and save the file: a running game picks the change up.

In the drawing, S is the start and G is the goal. Put a T in a cell to make it a trap.
Rub out a | or a --- with spaces to open a wall, and keep the + signs in line.
These walls came from --size ${size.columns}x${size.rows} --seed ${seed}.
-->

${FENCE}maze
${draw(size, cells, { S: start, G: goal })}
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
