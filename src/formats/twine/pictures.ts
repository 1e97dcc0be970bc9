import { type Problem, warning } from "../../engine/problem.js";
import { pictureAddress } from "../../engine/state.js";
import { type PicturePiece, piecesIn } from "../../games/twine/markup/piece.js";
import type { Passage } from "../../games/twine/story-text.js";
import {
  EMBEDDED_PICTURE,
  type GameSource,
  PICTURE_ADVICE,
  PICTURE_FILE,
  parsePictureName,
  shortenDiskPath,
} from "../source.js";
import { formatQuotedList } from "./feature-usage.js";

/** Each file costs a look at the disk. */
const MAX_PICTURE_FILES = 5000;
const MAX_PICTURE_FOLDERS = 10;

/** What stands between quotation marks, or after `src=`. As in `PICTURE_DATA`, a `+` could overflow. */
const STRING = /[^"`<>=\n][^"`<>=\n]*/g;

const ADVICE = {
  missing: "Put them beside the story, or upload them on its page in the admin.",
  undescribed: 'Add alt="…" to each, for those who cannot see it.',
};

/** The files that a story may show, each by its name, and what is amiss with its pictures. */
export function findStoryPictures(passages: readonly Passage[], source: GameSource) {
  const written = passages.flatMap(({ body }) =>
    piecesIn(body).filter((piece) => piece.kind === "picture"),
  );
  const local = written.filter(({ src }) => toExternalSrc(src) === undefined);
  const shown = locateFiles(
    local.map(({ src }) => src),
    source,
  );
  const mentioned = [...locateFiles(findNamesInStrings(passages), source)].filter(
    ([, file]) => file.exists,
  );
  const files = new Map([...shown, ...mentioned].map(([name, { path }]) => [name, path]));

  const unfit = local.filter(({ src }) => toFileName(src) === undefined);
  const missing = local.filter(({ src }) => {
    const name = toFileName(src);
    return name !== undefined && !shown.get(name)?.exists;
  });
  const undescribed = written.filter(({ alt }) => alt === undefined);
  const problems = [
    ...warnAbout(unfit, "cannot be shown", PICTURE_ADVICE),
    ...warnAbout(missing, "are missing", ADVICE.missing),
    ...warnAbout(undescribed, "have no alternative text", ADVICE.undescribed),
  ];
  return { files, problems };
}

function locateFiles(addresses: readonly string[], source: GameSource) {
  const names = new Set([...new Set(addresses)].flatMap((address) => toFileName(address) ?? []));
  return new Map(
    [...names].slice(0, MAX_PICTURE_FILES).flatMap((name) => {
      const file = source.locate?.(name);
      return file ? [[name, file] as const] : [];
    }),
  );
}

/** A story may print `<img>` from a variable, and may keep the folder apart from the name. */
function findNamesInStrings(passages: readonly Passage[]): string[] {
  const [names, folders] = [new Set<string>(), new Set([""])];
  for (const { text } of passages) {
    for (const [stretch] of text.matchAll(STRING)) {
      // An apostrophe may end a string, or be part of a name.
      for (const written of new Set([stretch, ...stretch.split("'")])) {
        const string = written.replace(/\\$/, "").trim();
        if (PICTURE_FILE.test(string) && names.size < MAX_PICTURE_FILES) names.add(string);
        else if (/^[\w./-]+\/$/.test(string) && folders.size <= MAX_PICTURE_FOLDERS)
          folders.add(string);
      }
    }
  }
  return [...folders].flatMap((folder) => [...names].map((name) => folder + name));
}

function warnAbout(pictures: readonly PicturePiece[], fault: string, fix: string): Problem[] {
  const [first] = pictures;
  if (!first) return [];
  const names = formatQuotedList([...new Set(pictures.map(({ src }) => shortenDiskPath(src)))]);
  return [warning(first.spot?.line ?? null, `These pictures ${fault}: ${names}. ${fix}`)];
}

const WEB_ADDRESS = /^(?:https?:)?\/\/(?=[^\s/\\])/i;

/** No file system takes a longer path. */
const MAX_PATH_LENGTH = 1000;

/** The src for a picture that needs no file of ours, if this is one. */
function toExternalSrc(address: string): string | undefined {
  if (EMBEDDED_PICTURE.test(address)) return address;
  return WEB_ADDRESS.test(address) ? address.replace(WEB_ADDRESS, "https://") : undefined;
}

/** The file that a browser would ask for, if it is a picture in or below the story's folder. */
function toFileName(address: string): string | undefined {
  return address.length > MAX_PATH_LENGTH
    ? undefined
    : parsePictureName(address.replace(/[?#].*/s, ""));
}

/** Says what to show for an address. Of files, it knows only those that it is given. */
export function createPictureResolver(id: string, files: ReadonlyMap<string, string>) {
  return (written: string): string | undefined => {
    const address = written.trim();
    const name = toFileName(address);
    return name && files.has(name) ? pictureAddress(id, name) : toExternalSrc(address);
  };
}
