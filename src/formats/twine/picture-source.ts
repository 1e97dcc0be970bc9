import { pictureAddress } from "../../engine/state.js";
import { pictureName } from "../address.js";

const ON_THE_WEB = /^(?:https?:)?\/\/(?=[^\s/\\])/i;
const WRITTEN_OUT = /^data:image\/(?:png|jpe?g|gif|webp|avif|svg\+xml)[;,]/i;

/** No file system takes a longer path. */
const LONGEST_NAME = 1000;

/** The src for a picture that needs no file of ours, if this is one. */
export function outsideSource(address: string): string | undefined {
  if (WRITTEN_OUT.test(address)) return address;
  return ON_THE_WEB.test(address) ? address.replace(ON_THE_WEB, "https://") : undefined;
}

/** The file that a browser would ask for, if it is a picture in or below the story's folder. */
export function fileNameIn(address: string): string | undefined {
  return address.length > LONGEST_NAME ? undefined : pictureName(address.replace(/[?#].*/s, ""));
}

/** Says what to show for an address. Of files, it knows only those that it is given. */
export function pictureSourceFor(id: string, files: ReadonlyMap<string, string>) {
  return (written: string): string | undefined => {
    const address = written.trim();
    const name = fileNameIn(address);
    return name && files.has(name) ? pictureAddress(id, name) : outsideSource(address);
  };
}
