import { plainText } from "../../engine/node.js";
import type { IGame } from "../../engine/state.js";
import type { Context } from "../../play/context.js";
import type { Score } from "../../play/score.js";
import type { RunView } from "../../play/view.js";
import { messageFor } from "../../text/language.js";
import { type MessageKey, msg, type Wording } from "../../text/message.js";
import { findTour } from "../code/tours.js";
import type { FormFeedback } from "../http/form.js";
import { encodeStateId } from "../http/move-form.js";
import type { PageRequest } from "../http/page-request.js";
import { translate } from "../render/localize.js";
import { renderSceneText } from "../render/markup.js";
import { isElement } from "../render/nodes.js";
import { looksOf } from "./looks.js";
import { questionFormOf } from "./question-form.js";

/** A signed-in seeker's request about one game. */
export interface PlayRequest {
  readonly page: PageRequest;
  readonly game: IGame;
  readonly context: Context;
  /** The address that the game is played at. */
  readonly path: string;
  /** Set if the game is being played for an assignment. */
  readonly attempt?: AttemptView;
}

/** What an assignment adds to its game's pages, and changes in them. */
export interface AttemptView {
  /** The model of `assignments/banner`. */
  readonly banner: object;
  /** The attempt's, which outlasts a restart. */
  readonly score: Score;
  readonly isOver: boolean;
  /** What a restart would do. Undefined if there can be none. */
  readonly restart: "retry" | "back" | undefined;
  /** Stands in place of the notice of a stale form, where a teammate has moved. */
  readonly lastMove: Wording | undefined;
  /** The seconds after which the page reloads, because the time is up. */
  readonly refresh: number | undefined;
}

/** News about an open question, which is shown beside its field. */
const VERDICTS: readonly MessageKey[] = [
  "answer.wrong",
  "answer.mindLetters",
  "answer.wrongPicks",
  "answer.wrongPairs",
];

/** News that is worth a small celebration, with the class that styles it. */
const CHEERS: Partial<Record<MessageKey, string>> = {
  "answer.right": "right",
  "quest.completed": "quest",
  "quest.achievement": "achievement",
};

export function showScene(play: PlayRequest, feedback: FormFeedback, status = 200): void {
  const scene = play.context.scene();
  const standing = standingOf(play);
  const headline = feedback.fault?.message ?? feedback.notice ?? headlineOf(play.page, standing);
  const source = { language: play.game.language, messages: scene.messages };
  const news = arrangeNews(standing, scene.question !== undefined && !feedback.notice);
  // Straight after a right answer its explanation moves up beside the verdict, where a phone shows it.
  const isSolved = news.isRight && !feedback.notice;
  const explanation = (isSolved && scene.explanation) || [];
  const remarks = [...news.remarks, ...explanation];
  const body = scene.body.filter((node) => !explanation.includes(node));
  const text = renderSceneText(
    { ...scene, body },
    {
      page: play.page,
      source,
      isLoose: play.game.theme === "story",
      typed: feedback.typed,
      faulty: feedback.fault?.field,
      // Feedback is at the top of the page, so the page must not open further down.
      mayFocus: !feedback.fault && !feedback.notice,
    },
  );
  // A text browser would show the hidden button that Enter presses, and its Enter has no need of it.
  const onEnter = play.page.isTextBrowser ? undefined : text.onEnter;
  const form = questionFormOf(scene, standing.misses, feedback.typed, play.page.isTextBrowser);
  const model = {
    scene,
    form,
    source,
    standing,
    ...news,
    isSolved,
    remarks,
    text: { ...text, onEnter },
    ...feedback,
  };
  show(play, "play/scene", [headline, messageFor(scene.title, scene)], model, status);
}

function standingOf({ context, attempt }: PlayRequest): RunView {
  const standing = context.standing();
  if (!attempt) return standing;
  const score = standing.score && attempt.score;
  return { ...standing, score, canUndo: standing.canUndo && !attempt.isOver };
}

/** Parts the news for the top of the page from that which brings the seeker back to the question. */
function arrangeNews(run: RunView, isAtQuestion: boolean) {
  const items = run.news.map((node) => {
    const wording = typeof node === "string" ? messageFor(node, run) : "";
    const message = typeof wording === "string" ? undefined : wording;
    const isCount = message?.key.startsWith("counter.") ?? false;
    return { node, message, isCount, cheer: message && CHEERS[message.key] };
  });
  const find = (keys: readonly MessageKey[]) =>
    items.find(({ message }) => isAtQuestion && message && keys.includes(message.key));
  const [verdict, hint] = [find(VERDICTS), find(["news.hint"])];
  // What the author says of an answer follows straight after the verdict on it.
  const judged = items.findIndex(
    ({ message }) => message && [...VERDICTS, "answer.right"].includes(message.key),
  );
  const after = judged < 0 ? [] : items.slice(judged + 1);
  const end = after.findIndex(({ node }) => !isElement(node) || node.tag !== "blockquote");
  const remarks = end < 0 ? after : after.slice(0, end);
  const placed = [verdict, hint, ...remarks];
  const news = items.filter((item) => !placed.includes(item) && !item.isCount);
  const has = (key: MessageKey) => items.some(({ message }) => message?.key === key);
  const counts = items.flatMap(({ isCount, message }) => (isCount && message) || []);
  return {
    news,
    counts,
    verdict: verdict?.message,
    remarks: remarks.map(({ node }) => node),
    // A trap's question is answered too, but the seeker is then somewhere else.
    isRight: has("answer.right") && !has("maze.trapped"),
    hasNewHint: hint !== undefined,
  };
}

export function showRestart(play: PlayRequest): void {
  show(play, "play/restart", [msg("restart.title")], {});
}

export function showNotebook(play: PlayRequest): void {
  show(play, "play/notebook", [msg("notebook.title")], {
    notebook: play.context.standing().notebook,
  });
}

function show(
  play: PlayRequest,
  view: string,
  title: (Wording | undefined)[],
  model: object,
  status = 200,
): void {
  const { page, game, context, path, attempt } = play;
  page.show({
    view,
    status,
    title: [...title.filter((part) => part !== game.title), game.title],
    ...looksOf(game),
    refresh: attempt?.refresh,
    // A page that may show a newcomer's secret words is never compressed.
    compress: !attempt || !page.site.cookies.words.read(page.request),
    model: {
      ...model,
      game: { title: game.title, language: game.language ?? "en", path },
      attempt,
      hasCode: !attempt && findTour(game) !== undefined,
      state: context.state.id,
      from: encodeStateId(context.state.id),
      turn: context.turn,
    },
  });
}

/** The engine's own short sentences are bare strings. An author's paragraphs are left out. */
function headlineOf({ language }: PageRequest, run: RunView): string {
  const bare = run.news.filter((node) => typeof node === "string");
  const texts = bare.length > 0 ? bare : run.news.map((node) => plainText([node]));
  return texts.map((text) => translate(language, text, run)).join(" ");
}
