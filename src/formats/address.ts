import { PICTURE_FILE } from "./source.js";

export const SHOWABLE =
  "Use a PNG, JPEG, GIF, WebP, AVIF or SVG file in or below the game's folder, or an https: address.";

/** The name of the picture in or below the game's folder that an address means, if it means one. */
export function pictureName(address: string): string | undefined {
  const name = decode(address).replaceAll("\\", "/").replace(/^\.\//, "").normalize();
  const isBeside = name
    .split("/")
    .every((part) => /^[^.:\p{Cc}\p{Cs}][^:\p{Cc}\p{Cs}]*$/u.test(part));
  return isBeside && PICTURE_FILE.test(name) ? name : undefined;
}

/** Undoes %20 and its kind. A lone percent sign is just that. */
export function decode(address: string): string {
  try {
    return decodeURIComponent(address);
  } catch {
    return address;
  }
}
