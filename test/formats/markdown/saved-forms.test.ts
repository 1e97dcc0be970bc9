import iconv from "iconv-lite";
import { describe, expect, it } from "vitest";
import { SeededDice } from "../../../src/engine/dice.js";
import { ANSWER, isRefusal } from "../../../src/engine/state.js";
import { decodeText } from "../../../src/formats/text.js";
import { Adventure } from "../../../src/games/adventure/adventure.js";
import { QuestGame } from "../../../src/quests/quest-game.js";
import { withoutQuests } from "../../support/games.js";
import { example, read } from "./reading.js";

const KEY = /^([a-z]+(?: by)?): /gm;
const BULLET = /^- /gm;

const FORMS: Record<string, (text: string) => string | Uint8Array> = {
  "UTF-8 with a BOM": (text) => `\ufeff${text}`,
  "UTF-16, little end first": (text) => iconv.encode(text, "utf16-le", { addBOM: true }),
  "UTF-16, big end first": (text) => iconv.encode(text, "utf16-be", { addBOM: true }),
  "Windows-1252": (text) => iconv.encode(text, "windows-1252"),
  "CRLF line ends": (text) => text.replaceAll("\n", "\r\n"),
  "CR line ends": (text) => text.replaceAll("\n", "\r"),
  "no last line end": (text) => text.trimEnd(),
  "blank lines at the top": (text) => `\n\n${text}`,
  "trailing spaces": (text) => text.replaceAll("\n", "  \n"),
  "a backslash between settings": (text) => text.replace(/^[a-z]+: .*(?=\n[a-z]+: )/gm, "$&\\"),
  "anchors on headings": (text) =>
    text.replace(/^## \w+$/gm, (line) => `${line} {#${line.slice(3)}}`),
  "trailing tabs": (text) => text.replaceAll("\n", "\t\n"),
  "trailing non-breaking spaces": (text) => text.replaceAll("\n", "\u00a0\n"),
  "non-breaking spaces throughout": (text) => text.replaceAll(" ", "\u00a0"),
  "zero-width spaces": (text) => text.replaceAll("\n", "\n\u200b"),
  "* lists": (text) => text.replace(BULLET, "* "),
  "+ lists": (text) => text.replace(BULLET, "+ "),
  "numbered lists": (text) => text.replace(BULLET, "1. "),
  "Word's bullets": (text) => text.replace(BULLET, "•\t"),
  "blank lines between choices": (text) => text.replace(BULLET, "\n- "),
  "no space after a dash": (text) => text.replace(BULLET, "-"),
  "blank lines under headings": (text) => text.replace(/^#.*/gm, "$&\n\n"),
  "no blank lines above headings": (text) => text.replaceAll("\n\n#", "\n#"),
  "no space after hashes": (text) => text.replace(/^(#+) /gm, "$1"),
  "indented headings": (text) => text.replace(/^## /gm, "\t## "),
  "keys in capitals": (text) => text.replace(KEY, (key) => key.toUpperCase()),
  "marks in other cases": (text) =>
    text
      .replace(/ [SGT] |^## \w\d/gm, (mark) => mark.toLowerCase())
      .replace(/```maze|\{if|: (win|lose)$/gm, (mark) => mark.toUpperCase()),
  "no space after a colon": (text) => text.replace(KEY, "$1:"),
  "a space before a colon": (text) => text.replace(KEY, "$1 : "),
  "a tab after a colon": (text) => text.replace(KEY, "$1:\t"),
};

/** The cover, and all that a seeker sees, is told and is offered in every state they can reach. */
function experienceOf(file: string | Uint8Array) {
  const { value, problems } = read(file);
  const game = withoutQuests(value);
  const quests =
    value instanceof QuestGame ? value.views(value.start(new SeededDice(0)).progress) : [];
  expect(problems).toEqual(decodeText(Buffer.from(file)).problems);
  if (!(game instanceof Adventure)) throw new Error("This is no book or maze.");
  const start = game.start().progress;
  const reached = new Map([[JSON.stringify(start), start]]);
  const seen: unknown[] = [game.title, game.blurb, game.language, quests];
  // A Map's iterator takes in later entries, so the map is its own queue.
  for (const progress of reached.values()) {
    const place = game.stateOf(progress);
    const answers = place.openQuestion(progress)?.answers ?? [];
    const tries = answers.map((answer) => ({ id: ANSWER, fields: { answer } }));
    seen.push(place.scene(progress), place.hints);
    for (const move of [...tries, ...place.moves(progress)]) {
      const outcome = place.handle(move, progress);
      seen.push(outcome);
      if (!isRefusal(outcome)) reached.set(JSON.stringify(outcome.progress), outcome.progress);
    }
  }
  return seen;
}

describe.each(["drowned-bell.md", "cellar.md"])("%s is the same game", (name) => {
  // Something for the encodings to differ on.
  const text = example(name).replace(/Daylight\.|Weed/, "“Café” – €5");
  const original = experienceOf(text);

  it("as one that can be won", () => {
    expect(original).toContainEqual(expect.objectContaining({ ending: "win" }));
  });

  it.each(Object.entries(FORMS))("with %s", (_form, save) => {
    expect(experienceOf(save(text))).toEqual(original);
  });
});
