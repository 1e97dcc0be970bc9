import { type Problem, warning } from "../../engine/problem.js";
import type { Picture } from "../../games/twine/markup/piece.js";
import { piecesIn } from "../../games/twine/markup/walk.js";
import type { Passage } from "../../games/twine/story-text.js";
import { SHOWABLE } from "../address.js";
import { PICTURE_FILE, type Source } from "../source.js";
import { fileNameIn, outsideSource } from "./picture-source.js";
import { listed } from "./tally.js";

/** Each file costs a look at the disk. */
const MOST_FILES = 5000;
const MOST_FOLDERS = 10;

/** What stands between quotation marks, or after `src=`. */
const STRING = /[^"`<>=\n]+/g;

const MEND = {
  missing: "Put them beside the story, or upload them on its page in the admin.",
  undescribed: 'Add alt="…" to each, for those who cannot see it.',
};

/** The files that a story may show, each by its name, and what is amiss with its pictures. */
export function picturesOf(passages: readonly Passage[], source: Source) {
  const written = passages.flatMap(({ body }) =>
    piecesIn(body).filter((piece) => piece.kind === "picture"),
  );
  const local = written.filter(({ src }) => outsideSource(src) === undefined);
  const shown = locate(
    local.map(({ src }) => src),
    source,
  );
  const mentioned = [...locate(namesInStrings(passages), source)].filter(([, file]) => file.exists);
  const files = new Map([...shown, ...mentioned].map(([name, { path }]) => [name, path]));

  const unfit = local.filter(({ src }) => fileNameIn(src) === undefined);
  const missing = local.filter(({ src }) => {
    const name = fileNameIn(src);
    return name !== undefined && !shown.get(name)?.exists;
  });
  const undescribed = written.filter(({ alt }) => alt === undefined);
  const problems = [
    ...warnOf(unfit, "cannot be shown", SHOWABLE),
    ...warnOf(missing, "are missing", MEND.missing),
    ...warnOf(undescribed, "have no alternative text", MEND.undescribed),
  ];
  return { files, problems };
}

function locate(addresses: readonly string[], source: Source) {
  const names = new Set([...new Set(addresses)].flatMap((address) => fileNameIn(address) ?? []));
  return new Map(
    [...names].slice(0, MOST_FILES).flatMap((name) => {
      const file = source.locate?.(name);
      return file ? [[name, file] as const] : [];
    }),
  );
}

/** A story may print `<img>` from a variable, and may keep the folder apart from the name. */
function namesInStrings(passages: readonly Passage[]): string[] {
  const [names, folders] = [new Set<string>(), new Set([""])];
  for (const { text } of passages) {
    for (const [stretch] of text.matchAll(STRING)) {
      // An apostrophe may end a string, or be part of a name.
      for (const written of new Set([stretch, ...stretch.split("'")])) {
        const string = written.replace(/\\$/, "").trim();
        if (PICTURE_FILE.test(string) && names.size < MOST_FILES) names.add(string);
        else if (/^[\w./-]+\/$/.test(string) && folders.size <= MOST_FOLDERS) folders.add(string);
      }
    }
  }
  return [...folders].flatMap((folder) => [...names].map((name) => folder + name));
}

function warnOf(pictures: readonly Picture[], fault: string, mend: string): Problem[] {
  const [first] = pictures;
  if (!first) return [];
  const names = listed([...new Set(pictures.map(({ src }) => src))]);
  return [warning(first.spot?.line ?? null, `These pictures ${fault}: ${names}. ${mend}`)];
}
