// Fits the weights of the Quoridor evaluation to the results of games that it plays against itself,
// and prints them for src/games/quoridor/computer/evaluation.ts.
// Usage, after a build: node test/bench/quoridor-tuner.js [rounds] [games a round] [nodes a move]
import { SeededDice } from "../../dist/engine/dice.js";
import { SearchBoard } from "../../dist/games/quoridor/computer/board.js";
import { rankLegalMoves } from "../../dist/games/quoridor/computer/choose.js";
import {
  EVALUATION_WEIGHTS,
  evaluateBoard,
  MAX_SEARCH_DEPTH,
} from "../../dist/games/quoridor/computer/evaluation.js";
import { generateCandidates } from "../../dist/games/quoridor/computer/move-ordering.js";
import { AlphaBetaSearch } from "../../dist/games/quoridor/computer/search.js";

const [ROUNDS = 3, GAMES = 300, NODES = 2000] = process.argv.slice(2).map(Number);
const MAX_PLIES = 150;
const RANDOM_PLIES = 8;
const TRIAL_GAMES = 100;
const UNITS_PER_LOG_ODDS = 1000;
/** L2 regularisation. Without it, the weight of a term that never loses would grow for ever. */
const REGULARISATION = 10;
const TERMS = Object.keys(EVALUATION_WEIGHTS);

const weightsOf = (values) => Object.fromEntries(TERMS.map((term, at) => [term, values[at]]));
/** The evaluation is linear, so with one weight at 1 and the rest at 0 it gives that term alone. */
const PROBES = TERMS.map((term) => weightsOf(TERMS.map((other) => Number(other === term))));

const samples = [];
let weights = EVALUATION_WEIGHTS;
for (let round = 0; round < ROUNDS; round++) {
  for (let game = 0; game < GAMES; game++) {
    const { winner, positions } = play([weights, weights], TRIAL_GAMES + round * GAMES + game);
    if (winner === undefined) continue;
    for (const { turn, terms } of positions) samples.push({ terms, won: Number(turn === winner) });
  }
  weights = fit(samples);
  console.log(`${countTrialWins(weights)} of ${TRIAL_GAMES} against the present weights:`, weights);
}

/** Each opening is played from both sides, so that a lopsided one favours neither. */
function countTrialWins(challenger) {
  let wins = 0;
  for (let seed = 0; seed < TRIAL_GAMES / 2; seed++) {
    if (play([challenger, EVALUATION_WEIGHTS], seed).winner === 0) wins++;
    if (play([EVALUATION_WEIGHTS, challenger], seed).winner === 1) wins++;
  }
  return wins;
}

function play(players, seed) {
  const dice = new SeededDice(seed);
  const board = randomOpening(dice);
  const positions = [];
  while (!board.isOver && positions.length < MAX_PLIES) {
    const { turn } = board;
    positions.push({ turn, terms: PROBES.map((probe) => evaluateBoard(board, probe)) });
    let nodes = 0;
    const search = new AlphaBetaSearch(board, players[turn], () => ++nodes > NODES);
    board.play(search.findBestMove(rankLegalMoves(board, players[turn], dice), MAX_SEARCH_DEPTH));
  }
  return { winner: board.isOver ? 1 - board.turn : undefined, positions };
}

/** Uneven starts show what a wall or a step is worth, which even play would hide. */
function randomOpening(dice) {
  const board = new SearchBoard();
  for (let ply = 0; ply < RANDOM_PLIES; ply++) {
    const moves = dice.pick(3) === 0 ? generateCandidates(board, 1) : board.pawnMoves();
    const walks = dice.pick(2) === 0;
    board.tryPlay(
      walks ? rankLegalMoves(board, EVALUATION_WEIGHTS, dice)[0] : moves[dice.pick(moves.length)],
    );
  }
  return board;
}

/** Logistic regression, by Newton's method on one weight at a time. */
function fit(samples) {
  const values = TERMS.map(() => 0);
  const logOdds = new Float64Array(samples.length);
  for (let pass = 0; pass < 200; pass++) {
    for (const at of TERMS.keys()) {
      let slope = -REGULARISATION * values[at];
      let curvature = REGULARISATION;
      samples.forEach(({ terms, won }, index) => {
        const chance = 1 / (1 + Math.exp(-logOdds[index]));
        slope += (won - chance) * terms[at];
        curvature += chance * (1 - chance) * terms[at] ** 2;
      });
      const step = slope / curvature;
      values[at] += step;
      samples.forEach(({ terms }, index) => {
        logOdds[index] += step * terms[at];
      });
    }
  }
  return weightsOf(values.map((value) => Math.round(value * UNITS_PER_LOG_ODDS)));
}
