export const GESTURES = ["rock", "paper", "scissors", "lizard", "spock"] as const;

export type Gesture = (typeof GESTURES)[number];

/** How a round went for one gesture, and the sentence that tells it. */
export interface Verdict {
  readonly result: "win" | "lose" | "tie";
  readonly words: string;
}

/** Each `…Move` is this gesture's fate when the rival throws that one. */
export interface IGestureState {
  readonly label: string;
  rockMove(): Verdict;
  paperMove(): Verdict;
  scissorsMove(): Verdict;
  lizardMove(): Verdict;
  spockMove(): Verdict;
}

const win = (words: string): Verdict => ({ result: "win", words });
const lose = (words: string): Verdict => ({ result: "lose", words });
const tie = (words: string): Verdict => ({ result: "tie", words });

class RockState implements IGestureState {
  readonly label = "Rock";
  rockMove = () => tie("Rock meets rock.");
  paperMove = () => lose("Paper covers rock.");
  scissorsMove = () => win("Rock crushes scissors.");
  lizardMove = () => win("Rock crushes lizard.");
  spockMove = () => lose("Spock vaporizes rock.");
}

class PaperState implements IGestureState {
  readonly label = "Paper";
  rockMove = () => win("Paper covers rock.");
  paperMove = () => tie("Paper meets paper.");
  scissorsMove = () => lose("Scissors cuts paper.");
  lizardMove = () => lose("Lizard eats paper.");
  spockMove = () => win("Paper disproves Spock.");
}

class ScissorsState implements IGestureState {
  readonly label = "Scissors";
  rockMove = () => lose("Rock crushes scissors.");
  paperMove = () => win("Scissors cuts paper.");
  scissorsMove = () => tie("Scissors meets scissors.");
  lizardMove = () => win("Scissors decapitates lizard.");
  spockMove = () => lose("Spock smashes scissors.");
}

class LizardState implements IGestureState {
  readonly label = "Lizard";
  rockMove = () => lose("Rock crushes lizard.");
  paperMove = () => win("Lizard eats paper.");
  scissorsMove = () => lose("Scissors decapitates lizard.");
  lizardMove = () => tie("Lizard meets lizard.");
  spockMove = () => win("Lizard poisons Spock.");
}

class SpockState implements IGestureState {
  readonly label = "Spock";
  rockMove = () => win("Spock vaporizes rock.");
  paperMove = () => lose("Paper disproves Spock.");
  scissorsMove = () => win("Spock smashes scissors.");
  lizardMove = () => lose("Lizard poisons Spock.");
  spockMove = () => tie("Spock meets Spock.");
}

export const GESTURE_STATES: Readonly<Record<Gesture, IGestureState>> = {
  rock: new RockState(),
  paper: new PaperState(),
  scissors: new ScissorsState(),
  lizard: new LizardState(),
  spock: new SpockState(),
};

export function verdictOf(own: Gesture, rival: Gesture): Verdict {
  return GESTURE_STATES[own][`${rival}Move`]();
}
