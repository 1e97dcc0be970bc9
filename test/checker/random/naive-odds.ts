import { type IGame, isRefusal } from "../../../src/engine/state.js";

/** Every sequence of rolls that `play` can ask for, with its result and its probability. */
function everyRoll(play, fixed: number[] = [], chance = 1) {
  let [used, sidesOfNext] = [0, 0];
  const pick = (sides: number) => {
    if (used < fixed.length) return fixed[used++];
    sidesOfNext ||= sides;
    return 0;
  };
  const outcome = play({ pick });
  if (sidesOfNext === 0) return [{ outcome, chance }];
  const faces = [...Array(sidesOfNext).keys()];
  return faces.flatMap((face) => everyRoll(play, [...fixed, face], chance / sidesOfNext));
}

/**
 * The odds and the states of any small game without questions, by plain value iteration. It shares no code with
 * the checker, and uses no proof. `keyOf` must leave out whatever grows for ever.
 */
export function naiveOdds(game: IGame, keyOf = (progress) => JSON.stringify(progress)) {
  const states = new Map();
  const stateOf = (progress) => {
    const key = keyOf(progress);
    if (!states.has(key)) states.set(key, { progress, moves: [], best: 0, random: 0 });
    return states.get(key);
  };
  const outcomesOf = (play, from?) =>
    everyRoll(play).map(({ outcome, chance }) => {
      return { to: isRefusal(outcome) ? from : stateOf(outcome.progress), chance };
    });
  const start = outcomesOf((dice) => game.start(dice));
  for (const state of states.values()) {
    const place = game.stateOf(state.progress);
    const { ending } = place.scene(state.progress);
    state.ending = ending;
    if (ending === "win") state.best = state.random = 1;
    for (const offer of ending ? [] : place.moves(state.progress)) {
      const outcomes = outcomesOf((dice) => place.handle(offer, state.progress, dice), state);
      state.moves.push({ outcomes, isChoice: !offer.id.startsWith("accept:") });
    }
  }

  const mean = (outcomes, kind) =>
    outcomes.reduce((sum, one) => sum + one.chance * one.to[kind], 0);
  const playing = [...states.values()].filter(({ moves }) => moves.length > 0).reverse();
  for (let change = 1; change > 1e-12; ) {
    change = 0;
    for (const state of playing) {
      const choices = state.moves.filter(({ isChoice }) => isChoice);
      const best = Math.max(...state.moves.map(({ outcomes }) => mean(outcomes, "best")));
      const sum = choices.reduce((all, { outcomes }) => all + mean(outcomes, "random"), 0);
      const random = sum / Math.max(1, choices.length);
      change = Math.max(change, best - state.best, random - state.random);
      Object.assign(state, { best, random });
    }
  }
  return { best: mean(start, "best"), random: mean(start, "random"), states: [...states.values()] };
}
