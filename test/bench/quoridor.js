import { SeededDice } from "../../dist/engine/dice.js";
import { chooseQuoridorMove } from "../../dist/games/quoridor/computer/choose.js";
import { Quoridor } from "../../dist/games/quoridor/quoridor.js";
import { printTable } from "./measure.js";

const PAIRINGS = [
  ["medium", "easy"],
  ["hard", "easy"],
  ["hard", "medium"],
];
const GAMES = 20;
/** A node count stands in for the clock, so that the scores are the same on any machine. */
const NODES = 50_000;
/** The levels vary little by themselves, so each game starts from random pawn moves. */
const RANDOM_PLIES = 4;
const MAX_PLIES = 300;

export function run() {
  const rows = PAIRINGS.map(([level, rival]) => {
    const winners = Array.from({ length: GAMES / 2 }, (_, seed) => [
      winnerOf([level, rival], seed),
      winnerOf([rival, level], seed),
    ]).flat();
    const winsOf = (player) => winners.filter((winner) => winner === player).length;
    return { Level: level, Against: rival, Won: winsOf(level), Lost: winsOf(rival) };
  });
  printTable(
    `Quoridor: ${GAMES} games, at most ${NODES.toLocaleString("en")} positions a move`,
    rows,
  );
}

function winnerOf(levels, seed) {
  const dice = new SeededDice(seed);
  const game = [];
  let rules = Quoridor.fromMoves("");
  while (game.length < MAX_PLIES) {
    const level = levels[game.length % 2];
    const move =
      game.length < RANDOM_PLIES ? randomPawnMove(rules, dice) : computerMove(level, game, dice);
    rules = rules.play(move);
    game.push(move);
    if (rules.legalMoves().length === 0) return level;
  }
  return undefined;
}

function randomPawnMove(rules, dice) {
  const steps = rules.legalMoves().filter((move) => /\d$/.test(move));
  return steps[dice.pick(steps.length)];
}

function computerMove(level, game, dice) {
  let nodes = 0;
  return chooseQuoridorMove(game, { level, dice, outOfTime: () => ++nodes > NODES });
}
