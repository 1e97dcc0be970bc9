import { type Node, plainText } from "../../engine/node.js";
import type { IGame } from "../../engine/state.js";
import type { Context } from "../../play/context.js";
import type { FormFeedback } from "../http/form.js";
import { fromOf } from "../http/move-form.js";
import type { PageRequest } from "../http/page-request.js";
import { playPath } from "../http/paths.js";
import { layOut } from "../render/scene-text.js";

/** A signed-in seeker's request about one game. */
export interface Table {
  readonly visit: PageRequest;
  readonly game: IGame;
  readonly context: Context;
}

/** These would show the hidden button that Enter presses, and their Enter has no need of it. */
const TEXT_BROWSER = /^(Lynx|w3m|E?Links)\b/;

export function showScene(table: Table, remark: FormFeedback, status = 200): void {
  const scene = table.context.scene();
  const standing = table.context.standing();
  const headline = remark.fault?.message ?? remark.notice ?? headlineOf(standing.news);
  const text = layOut(scene, {
    isLoose: table.game.theme === "story",
    typed: remark.typed,
    faulty: remark.fault?.field,
    // A remark stands at the top of the page, where it must not be missed.
    mayFocus: !remark.fault && !remark.notice,
  });
  const onEnter = TEXT_BROWSER.test(table.visit.request.get("User-Agent") ?? "")
    ? undefined
    : text.onEnter;
  const model = { scene, standing, text: { ...text, onEnter }, ...remark };
  show(table, "play/scene", [headline, scene.title], model, status);
}

export function showRestart(table: Table): void {
  show(table, "play/restart", ["Start again?"], {});
}

export function showNotebook(table: Table): void {
  show(table, "play/notebook", ["Notebook"], { notebook: table.context.standing().notebook });
}

function show(
  table: Table,
  view: string,
  title: (string | undefined)[],
  model: object,
  status = 200,
): void {
  const { visit, game, context } = table;
  visit.show({
    view,
    status,
    title: [...title.filter((part) => part !== game.title), game.title],
    theme: game.theme,
    compress: true,
    model: {
      ...model,
      game: { title: game.title, language: game.language ?? "en", path: playPath(game.id) },
      state: context.state.id,
      from: fromOf(context.state.id),
      turn: context.turn,
    },
  });
}

/** The engine's own short sentences are bare strings. An author's paragraphs are left out. */
function headlineOf(news: readonly Node[]): string {
  const sentences = news.filter((node) => typeof node === "string");
  return sentences.join(" ") || plainText(news);
}
