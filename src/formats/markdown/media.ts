import { type MediaNode, type Node, picture } from "../../engine/node.js";
import { pictureAddress } from "../../engine/state.js";
import { quote } from "../../text/format.js";
import {
  EMBEDDED_PICTURE,
  mediaKindOf,
  PICTURE_ADVICE,
  parseFileName,
  parsePictureName,
  shortenDiskPath,
} from "../source.js";
import type { MarkdownFile } from "./markdown-file.js";
import { ADD_FORMAT_2 } from "./setting-keys.js";

/* The pictures, sound and video that a game's text names. */

/** A picture from beside the file or from the web. One that cannot be shown leaves its words. */
export function readPicture(address: string, alt: string, line: number, file: MarkdownFile): Node {
  const shown = quote(shortenDiskPath(address));
  if (alt === "") {
    const fix = "Describe it between the square brackets, for those who cannot see it.";
    file.warning(line, `The picture ${shown} has no alternative text. ${fix}`);
  }
  if (/^https:\/\//i.test(address) || EMBEDDED_PICTURE.test(address)) return picture(address, alt);

  const name = parsePictureName(address);
  if (name === undefined) {
    const isTooEarly = file.format < 2 && mediaKindOf(address);
    const fix = isTooEarly ? `A recording is of format 2. ${ADD_FORMAT_2}` : PICTURE_ADVICE;
    file.warning(line, `The picture ${shown} cannot be shown. ${fix}`);
    return alt;
  }

  return picture(locateFile("picture", name, line, file), alt);
}

/** Like `readPicture`, for sound or video. */
export function readRecording(
  kind: MediaNode["kind"],
  address: string,
  transcript: string,
  line: number,
  file: MarkdownFile,
): Node {
  const shown = quote(shortenDiskPath(address));
  if (transcript === "") {
    const fix = "Write what is said between the square brackets, for those who cannot hear it.";
    file.warning(line, `The recording ${shown} has no transcript. ${fix}`);
  }
  if (/^https:\/\//i.test(address)) return { kind, src: address, transcript };

  const name = parseFileName(address);
  if (name !== undefined)
    return { kind, src: locateFile("recording", name, line, file), transcript };
  const fix = "Use a file in or below the game's folder, or an https: address.";
  file.warning(line, `The recording ${shown} cannot be played. ${fix}`);
  return transcript;
}

/** Notes that a file beside the game may be served, and gives its address. */
function locateFile(noun: string, name: string, line: number, file: MarkdownFile): string {
  const located = file.source.locate?.(name);
  if (located) file.pictures.set(name, located.path);
  if (!located?.exists) {
    file.warning(line, `The ${noun} ${quote(name)} is missing. Put it beside the game's file.`);
  }
  return pictureAddress(file.source.id, name);
}
