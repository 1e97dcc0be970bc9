import { pictureAddress } from "../../engine/game.js";
import { type Node, picture } from "../../engine/node.js";
import { quote } from "../../engine/quote.js";
import { PICTURE_FILE } from "../source.js";
import type { Draft } from "./draft.js";

/** A picture from beside the file or from the web. One that cannot be shown leaves its words. */
export function readPicture(address: string, alt: string, line: number, draft: Draft): Node {
  if (alt === "") {
    const mend = "Describe it between the square brackets, for those who cannot see it.";
    draft.warning(line, `The picture ${quote(address)} has no alternative text. ${mend}`);
  }
  if (/^https:\/\//i.test(address)) return picture(address, alt);

  const name = decode(address).replaceAll("\\", "/").replace(/^\.\//, "").normalize();
  const isBeside = name
    .split("/")
    .every((part) => /^[^.:\p{Cc}\p{Cs}][^:\p{Cc}\p{Cs}]*$/u.test(part));
  if (!isBeside || !PICTURE_FILE.test(name)) {
    const mend =
      "Use a PNG, JPEG, GIF, WebP, AVIF or SVG file in or below the game's folder, or an https: address.";
    draft.warning(line, `The picture ${quote(address)} cannot be shown. ${mend}`);
    return alt;
  }

  const file = draft.source.locate?.(name);
  if (file) draft.pictures.set(name, file.path);
  if (!file?.exists) {
    draft.warning(line, `The picture ${quote(name)} is missing. Put it beside the game's file.`);
  }
  return picture(pictureAddress(draft.source.id, name), alt);
}

/** Undoes %20 and its kind. A lone percent sign is just that. */
export function decode(address: string): string {
  try {
    return decodeURIComponent(address);
  } catch {
    return address;
  }
}
