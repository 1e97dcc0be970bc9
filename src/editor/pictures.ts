import { posix } from "node:path";
import { foldFileName } from "../catalogue/picture-files.js";
import { type Refusal, refuse } from "../engine/state.js";
import { detectPictureType, isRecording } from "../formats/picture-type.js";
import { mediaKindOf } from "../formats/source.js";
import { msg } from "../text/message.js";

export interface PictureFile {
  readonly name: string;
  readonly bytes: Uint8Array;
}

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

/** Any bitmap may have the extension of any other, because a browser tells them apart itself. */
async function isWhatItsNameSays({ name, bytes }: PictureFile): Promise<boolean> {
  if (mediaKindOf(name)) return isRecording(bytes);
  const type = await detectPictureType(bytes);
  return type !== undefined && (type === "svg") === /\.svg$/i.test(name);
}
