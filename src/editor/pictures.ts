import { posix } from "node:path";
import type { Refusal } from "../engine/state.js";

export interface Picture {
  readonly name: string;
  readonly bytes: Uint8Array;
}

/** How PNG, JPEG, GIF, WebP and AVIF begin, in hexadecimal. A browser tells them apart itself. */
const BITMAP =
  /^(?:89504e470d0a1a0a|ffd8ff|474946383[79]61|52494646.{8}57454250|.{8}66747970617669(?:66|73))/;

const SVG_PROLOGUE = /<\?.*?\?>|<!--.*?-->|<!DOCTYPE[^>[]*(?:\[.*?\])?\s*>/gs;
const SVG_HEAD_BYTES = 8192;

/**
 * Gives each upload the name that the game's text has for it, such as `pictures/key.png`.
 * So the name that a browser sends is only ever compared, and never becomes a path.
 */
export function placePictures(
  uploads: readonly Picture[],
  expected: readonly string[],
): Picture[] | Refusal {
  if (uploads.length === 0) return { refusal: "Choose one or more pictures." };
  const placed: Picture[] = [];
  for (const upload of uploads) {
    const names = expected.filter((name) => keyOf(name) === keyOf(upload.name));
    const [name] = names;
    if (name === undefined) {
      const mend = "Rename the picture, or first add it to the text.";
      return { refusal: `The game's text shows no picture called “${upload.name}”. ${mend}` };
    }
    if (names.length > 1) {
      return {
        refusal: `“${upload.name}” could be ${names.join(" or ")}. Rename one in the text.`,
      };
    }
    if (!isPicture(upload)) {
      const mend = "Use a PNG, JPEG, GIF, WebP, AVIF or SVG file.";
      return { refusal: `“${upload.name}” is not the picture that its name says. ${mend}` };
    }
    placed.push({ name, bytes: upload.bytes });
  }
  return placed;
}

/** A Mac sends accents apart from their letters, and a camera writes its names in capitals. */
function keyOf(name: string): string {
  return posix.basename(name).normalize().toLowerCase();
}

function isPicture({ name, bytes }: Picture): boolean {
  if (!/\.svg$/i.test(name)) return BITMAP.test(Buffer.from(bytes.subarray(0, 12)).toString("hex"));
  const head = new TextDecoder().decode(bytes.subarray(0, SVG_HEAD_BYTES));
  return /^\s*<svg[\s>]/.test(head.replace(SVG_PROLOGUE, ""));
}
