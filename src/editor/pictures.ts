import { posix } from "node:path";
import type { Refusal } from "../engine/state.js";
import { decodeBytes } from "../runtime/decode-text.js";

export interface PictureFile {
  readonly name: string;
  readonly bytes: Uint8Array;
}

/** Any of these may have the extension of any other, because a browser tells them apart itself. */
const BITMAP_TYPES = ["png", "apng", "jpg", "gif", "webp", "avif"];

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
  if (uploads.length === 0) return { refusal: "Choose one or more pictures." };
  const placed: PictureFile[] = [];
  for (const upload of uploads) {
    const names = expected.filter((name) => keyOf(name) === keyOf(upload.name));
    const [name] = names;
    if (name === undefined) {
      const advice = "Rename the picture, or first add it to the text.";
      return { refusal: `The game's text shows no picture called “${upload.name}”. ${advice}` };
    }
    if (names.length > 1) {
      return {
        refusal: `“${upload.name}” could be ${names.join(" or ")}. Rename one in the text.`,
      };
    }
    if (!(await isPicture(upload))) {
      const advice = "Use a PNG, JPEG, GIF, WebP, AVIF or SVG file.";
      return { refusal: `“${upload.name}” is not the picture that its name says. ${advice}` };
    }
    placed.push({ name, bytes: upload.bytes });
  }
  return placed;
}

/** A Mac sends accents apart from their letters, and a camera writes its names in capitals. */
function keyOf(name: string): string {
  return posix.basename(name).normalize().toLowerCase();
}

async function isPicture({ name, bytes }: PictureFile): Promise<boolean> {
  // Few servers ever get an upload, so none should pay for this import when it starts.
  const { fileTypeFromBuffer } = await import("file-type");
  if (!/\.svg$/i.test(name))
    return BITMAP_TYPES.includes((await fileTypeFromBuffer(bytes))?.ext ?? "");
  const head = decodeBytes(bytes.subarray(0, SVG_HEAD_BYTES)).text;
  return /^\s*<svg[\s>]/.test(head.replace(SVG_PROLOGUE, ""));
}
