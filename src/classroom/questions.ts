import { asAdventure } from "../catalogue/registry.js";
import { plainText } from "../engine/node.js";
import type { IGame } from "../engine/state.js";
import type { PlaceState } from "../games/adventure/place-state.js";
import { normaliseAnswer } from "../games/adventure/question/matching.js";
import type { Question } from "../games/adventure/question/question.js";
import {
  describeAnswer,
  describeRightAnswers,
  judgeAnswer,
  mayAcceptAnswers,
} from "../games/adventure/question/question.js";
import type { Translatable } from "../text/language.js";
import { findRunSummary, type SeekerSummary } from "./board.js";

/** The most groups of wrong answers that are listed for one question. */
const MAX_WRONG_ANSWER_GROUPS = 30;

/** Wrong answers that the game treats as the same one. */
interface WrongAnswerGroup {
  /** As typed, the commonest first. */
  readonly spellings: readonly string[];
  readonly seekers: number;
  readonly tries: number;
  /** Whether the game has since been edited to accept it. */
  readonly accepted: boolean;
}

export interface QuestionReport extends Translatable {
  readonly place: string;
  readonly title: string;
  readonly prompt: string;
  readonly answers: readonly string[];
  /** Whether a wrong answer can be added to the right ones. */
  readonly mayAccept: boolean;
  readonly solved: number;
  readonly letPast: number;
  /** How many stand at it now, unanswered. */
  readonly waiting: number;
  readonly wrong: readonly WrongAnswerGroup[];
  readonly unlisted: number;
}

interface QuestionTally {
  solved: number;
  letPast: number;
  waiting: number;
  readonly groups: Map<string, { spellings: Map<string, number>; seekers: Set<string> }>;
}

/** The places that have a question, in the order written. A maze keeps its own in the order of its grid. */
export function listQuestionPlaces(game: IGame | undefined): PlaceState[] {
  const places = [...((game && asAdventure(game)?.places.values()) ?? [])];
  return places.filter(({ question }) => question).sort((a, b) => (a.line ?? 0) - (b.line ?? 0));
}

/** Every question of a game, in the order written, with the answers given in all these seekers' runs. */
export function buildQuestionReports(
  game: IGame,
  members: readonly SeekerSummary[],
): QuestionReport[] {
  const adventure = asAdventure(game);
  if (!adventure) return [];
  const tallies = new Map<unknown, QuestionTally>();
  const tallyAt = (id: string): QuestionTally => {
    const place = adventure.find(id);
    const tally = tallies.get(place) ?? { solved: 0, letPast: 0, waiting: 0, groups: new Map() };
    tallies.set(place, tally);
    return tally;
  };

  // A class types the same few answers, and folding them is most of the work.
  const forms = new Map<string, string>();
  for (const member of members) {
    const {
      solved = [],
      misses = [],
      marks = [],
      place,
      isAsked,
    } = findRunSummary(member, game.id) ?? {};
    // A page that was renamed and solved again is in the list under both its names.
    for (const tally of new Set(solved.map(tallyAt))) tally.solved++;
    for (const mark of marks) if (mark.skipped) tallyAt(mark.place).letPast++;
    if (place !== undefined && isAsked) tallyAt(place).waiting++;
    for (const { place, answer } of misses) {
      const form = forms.get(answer) ?? normaliseAnswer(answer);
      forms.set(answer, form);
      const key = adventure.find(place)?.question?.matching.exact ? answer : form;
      const { groups } = tallyAt(place);
      const group = groups.get(key) ?? { spellings: new Map(), seekers: new Set() };
      groups.set(key, group);
      group.spellings.set(answer, (group.spellings.get(answer) ?? 0) + 1);
      group.seekers.add(member.id);
    }
  }

  return listQuestionPlaces(game).flatMap(({ id, title, messages, question, draws }) =>
    question
      ? [
          {
            place: id,
            title,
            messages,
            mayAccept: mayAcceptAnswers(question, draws),
            ...reportOf(question, tallyAt(id)),
          },
        ]
      : [],
  );
}

function reportOf(question: Question, { solved, letPast, waiting, groups }: QuestionTally) {
  const commonest = [...groups.values()].sort((a, b) => b.seekers.size - a.seekers.size);
  const wrong = commonest.slice(0, MAX_WRONG_ANSWER_GROUPS).map((group): WrongAnswerGroup => {
    const counted = [...group.spellings].sort((a, b) => b[1] - a[1]);
    const spellings = counted.map(([spelling]) => spelling);
    const tries = counted.reduce((sum, [, count]) => sum + count, 0);
    const accepted = judgeAnswer(question, spellings[0] ?? "") === true;
    const shown = spellings.map((spelling) => describeAnswer(question, spelling));
    return { spellings: shown, tries, seekers: group.seekers.size, accepted };
  });
  const [prompt, answers] = [plainText(question.prompt), describeRightAnswers(question)];
  const unlisted = groups.size - wrong.length;
  return { prompt, answers, solved, letPast, waiting, wrong, unlisted };
}
