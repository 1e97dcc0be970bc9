import { SeededDice } from "../../../src/engine/dice.js";

const SIGNS = ["<", "<=", "=", "!=", ">=", ">"];
const COUNTERS = ["a", "b"];

/** The file of a small book with counters and dice. It has one page that wins and one that loses. */
export function randomCounterBook(seed: number): string {
  const dice = new SeededDice(seed);
  const oneOf = (...options: string[]) => options[dice.pick(options.length)];
  const oneIn = (count: number, text: string) => (dice.pick(count) === 0 ? text : "");
  const some = (count: number, write: (index: number) => string) =>
    Array.from({ length: count }, (_, index) => write(index)).join("");

  const comparison = (names: string[]) =>
    `${oneOf(...names)} ${oneOf(...SIGNS)} ${oneOf("1", "2", "3 / 2", oneOf(...names))}`;
  const test = (names: string[]) =>
    dice.pick(4) > 0 ? comparison(names) : oneOf("key", "not key", "first visit");
  const condition = (names: string[]) =>
    `{if ${test(names)}${oneIn(4, oneOf(", ", " or ") + test(names))}} `;
  const change = (names: string[]) => {
    const amount = oneOf("1", "1", "2", "0..1", "d2", oneOf(...names), `${oneOf(...names)} / 2`);
    const when = oneIn(2, condition(names));
    return `change: ${when}${oneOf(...COUNTERS)} ${oneOf("+", "-", "=")} ${amount}\n`;
  };

  const size = 2 + dice.pick(2);
  const page = (index: number) => {
    const roll = oneIn(2, `roll: r = ${oneOf("2d2 - 1", "0..2", "d2 + a", "d2 - b")}\n`);
    const names = roll ? [...COUNTERS, "r", "r"] : COUNTERS;
    const choice = (number: number) => {
      const to = dice.pick(3) > 0 ? `p${dice.pick(size)}` : oneOf("won", "won", "lost");
      return `- ${oneIn(number === 0 ? 4 : 1, condition(names))}[Way ${number}](#${to})\n`;
    };
    return [
      `\n## P${index}\n`,
      index > 0 ? oneIn(5, `${oneOf("requires", "excluded by")}: ${comparison(COUNTERS)}\n`) : "",
      roll,
      some(dice.pick(3), () => change(names)),
      index === 1 ? "adds: key\n" : oneIn(5, "removes: key\n"),
      "\n",
      some(index === 0 ? 2 + dice.pick(2) : 2, choice),
    ].join("");
  };

  return `# Book ${seed}
format: 2
counter: a = ${oneOf("0", "1", "d2", "0..1")}, 0..2
counter: b = ${oneOf("0", "1", "-1..0")}, -1..1
${some(size, page)}
## Won
${oneIn(4, `requires: ${comparison(COUNTERS)}\n`)}ending: win

## Lost
ending: lose
`;
}
