import { posix } from "node:path";
import { foldFileName } from "../catalogue/picture-files.js";
import { type Refusal, refuse } from "../engine/state.js";
import { mediaKindOf } from "../formats/source.js";
import { decodeBytes } from "../runtime/decode-text.js";
import { msg } from "../text/message.js";

export interface PictureFile {
  readonly name: string;
  readonly bytes: Uint8Array;
}

/** Any of these may have the extension of any other, because a browser tells them apart itself. */
const BITMAP_TYPES = ["png", "apng", "jpg", "gif", "webp", "avif"];

const RECORDING_TYPE = /^(?:audio\/|video\/|application\/ogg)/;

const SVG_PROLOGUE = /<\?.*?\?>|<!--.*?-->|<!DOCTYPE[^>[]*(?:\[.*?\])?\s*>/gs;
const SVG_HEAD_BYTES = 8192;

/**
 * Gives each upload the name that the game's text has for it, such as `pictures/key.png`.
 * So the name that a browser sends is only ever compared, and never becomes a path.
 */
export async function matchPictures(
  uploads: readonly PictureFile[],
  expected: readonly string[],
): Promise<PictureFile[] | Refusal> {
  if (uploads.length === 0) return refuse(msg("pictures.none"));
  const placed: PictureFile[] = [];
  for (const upload of uploads) {
    const file = upload.name;
    const names = expected.filter((name) => keyOf(name) === keyOf(file));
    const [name, other] = names;
    if (name === undefined) return refuse(msg("pictures.unknown", { file }));
    if (other !== undefined) return refuse(msg("pictures.ambiguous", { file, name, other }));
    if (!(await isWhatItsNameSays(upload))) return refuse(msg("pictures.notPicture", { file }));
    placed.push({ name, bytes: upload.bytes });
  }
  return placed;
}

function keyOf(name: string): string {
  return foldFileName(posix.basename(name));
}

async function isWhatItsNameSays({ name, bytes }: PictureFile): Promise<boolean> {
  // Few servers ever get an upload, so none should pay for this import when it starts.
  const { fileTypeFromBuffer } = await import("file-type");
  // A container such as MP4 or Ogg may hold sound or video, whatever its extension says.
  if (mediaKindOf(name)) return RECORDING_TYPE.test((await fileTypeFromBuffer(bytes))?.mime ?? "");
  if (!/\.svg$/i.test(name))
    return BITMAP_TYPES.includes((await fileTypeFromBuffer(bytes))?.ext ?? "");
  const head = decodeBytes(bytes.subarray(0, SVG_HEAD_BYTES)).text;
  return /^\s*<svg[\s>]/.test(head.replace(SVG_PROLOGUE, ""));
}
