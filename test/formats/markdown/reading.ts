import { readFileSync } from "node:fs";
import { plainText } from "../../../src/engine/node.js";
import { readGame } from "../../../src/formats/game-file.js";
import type { GameSource } from "../../../src/formats/source.js";
import { renderMarkup } from "../../../src/web/render/markup.js";
import { gameOf } from "../../support/games.js";
import { sceneAfter } from "../../support/routes.js";

/** Two rooms and a goal along the top, and one room below the start. */
export const MAZE = "```maze\n######\n#S..G#\n#.####\n######\n```\n";

export function example(name: string): string {
  return readFileSync(new URL(`../../examples/${name}`, import.meta.url), "utf8");
}

/** Only the pictures whose names hold "map" are beside the file. */
const SOURCE: GameSource = {
  id: "test",
  title: "test",
  locate: (name) => ({ path: `/games/${name}`, exists: name.includes("map") }),
};

export function read(file: string | Uint8Array) {
  return readGame(typeof file === "string" ? Buffer.from(file) : file, SOURCE);
}

/** Each as "error 3: what is wrong". */
export function problemsOf(file: string | Uint8Array): string[] {
  return read(file).problems.map(
    ({ severity, line, message }) => `${severity} ${line}: ${message}`,
  );
}

/** What a seeker sees after some steps. One that begins with "=" is an answer. */
export function seenAfter(text: string, ...steps: string[]) {
  const route = steps.map((step) => (step[0] === "=" ? { answer: step.slice(1) } : { move: step }));
  const scene = sceneAfter(gameOf(text), route);
  const { title, items, ending, question, body, moves } = scene;
  return {
    title,
    items,
    ending,
    text: plainText(body),
    html: renderMarkup(body),
    moves: moves.map(({ label }) => label),
    question: question && renderMarkup(question.prompt),
    options: question?.options.map(renderMarkup),
  };
}
