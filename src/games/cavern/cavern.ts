import { Maze } from "../maze/maze.js";
import { A1State } from "./cells/a1-state.js";
import { A2State } from "./cells/a2-state.js";
import { A3State } from "./cells/a3-state.js";
import { A4State } from "./cells/a4-state.js";
import { A5State } from "./cells/a5-state.js";
import { B1State } from "./cells/b1-state.js";
import { B2State } from "./cells/b2-state.js";
import { B3State } from "./cells/b3-state.js";
import { B4State } from "./cells/b4-state.js";
import { B5State } from "./cells/b5-state.js";
import { C1State } from "./cells/c1-state.js";
import { C2State } from "./cells/c2-state.js";
import { C3State } from "./cells/c3-state.js";
import { C4State } from "./cells/c4-state.js";
import { C5State } from "./cells/c5-state.js";
import { D1State } from "./cells/d1-state.js";
import { D2State } from "./cells/d2-state.js";
import { D3State } from "./cells/d3-state.js";
import { D4State } from "./cells/d4-state.js";
import { D5State } from "./cells/d5-state.js";
import { E1State } from "./cells/e1-state.js";
import { E2State } from "./cells/e2-state.js";
import { E3State } from "./cells/e3-state.js";
import { E4State } from "./cells/e4-state.js";
import { E5State } from "./cells/e5-state.js";

/**
 * The State pattern written out in full: every cell is a class, and knows only its neighbours.
 *
 * ```text
 *      A     B     C     D     E
 *   +-----+-----+-----+-----+-----+
 * 1 |  x  |start|  x  |     |  x  |    1  single responsibility
 *   +     +     +     +     +     +    2  open–closed
 * 2 |  ?     1  |  ?     4     ?  |    3  Liskov substitution
 *   +     +-----+     +-----+     +    4  interface segregation
 * 3 |  2     ?     3  |     |  5  |    5  dependency inversion
 *   +     +     +-----+     +     +    6  program to an interface
 * 4 |     |  x  |  7     6     ?  |    7  favour composition
 *   +     +-----+     +-----+     +    8  encapsulate what varies
 * 5 |     |  x     8?   goal|  x  |
 *   +-----+-----+-----+-----+-----+    ?  a choice    x  a trap
 * ```
 *
 * Each choice marks two passages with designs. The one that breaks the principle just learned
 * leads to the trap, so a seeker who understands never has to guess.
 */
export const oopCavern = new Maze({
  id: "oop-cavern",
  title: "The OOP Cavern",
  blurb: "Find eight principles of good design by torchlight. Every bad design is a trap.",
  lessonNoun: "principles",
  start: "B1",
  cells: [
    [new A1State(), new B1State(), new C1State(), new D1State(), new E1State()],
    [new A2State(), new B2State(), new C2State(), new D2State(), new E2State()],
    [new A3State(), new B3State(), new C3State(), new D3State(), new E3State()],
    [new A4State(), new B4State(), new C4State(), new D4State(), new E4State()],
    [new A5State(), new B5State(), new C5State(), new D5State(), new E5State()],
  ].flat(),
});
