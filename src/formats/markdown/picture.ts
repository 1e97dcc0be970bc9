import { type Node, picture } from "../../engine/node.js";
import { pictureAddress } from "../../engine/state.js";
import { quote } from "../../text/format.js";
import { pictureName, SHOWABLE } from "../address.js";
import type { Draft } from "./draft.js";

/** A picture from beside the file or from the web. One that cannot be shown leaves its words. */
export function readPicture(address: string, alt: string, line: number, draft: Draft): Node {
  if (alt === "") {
    const mend = "Describe it between the square brackets, for those who cannot see it.";
    draft.warning(line, `The picture ${quote(address)} has no alternative text. ${mend}`);
  }
  if (/^https:\/\//i.test(address)) return picture(address, alt);

  const name = pictureName(address);
  if (name === undefined) {
    draft.warning(line, `The picture ${quote(address)} cannot be shown. ${SHOWABLE}`);
    return alt;
  }

  const file = draft.source.locate?.(name);
  if (file) draft.pictures.set(name, file.path);
  if (!file?.exists) {
    draft.warning(line, `The picture ${quote(name)} is missing. Put it beside the game's file.`);
  }
  return picture(pictureAddress(draft.source.id, name), alt);
}
