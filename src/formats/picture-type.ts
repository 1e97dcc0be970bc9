import { decodeBytes } from "../runtime/decode-text.js";

const BITMAP_TYPES = ["png", "apng", "jpg", "gif", "webp", "avif"];

const SVG_PROLOGUE = /<\?.*?\?>|<!--.*?-->|<!DOCTYPE[^>[]*(?:\[.*?\])?\s*>/gs;
const SVG_HEAD_BYTES = 8192;

/** The extension that suits a picture's bytes. There is none if a browser could not show them. */
export async function detectPictureType(bytes: Uint8Array): Promise<string | undefined> {
  // Few servers ever get a picture, so none should pay for this import when it starts.
  const { fileTypeFromBuffer } = await import("file-type");
  const type = (await fileTypeFromBuffer(bytes))?.ext ?? "";
  if (BITMAP_TYPES.includes(type)) return type === "apng" ? "png" : type;
  const head = decodeBytes(bytes.subarray(0, SVG_HEAD_BYTES)).text;
  return /^\s*<svg[\s>]/.test(head.replace(SVG_PROLOGUE, "")) ? "svg" : undefined;
}

/** Whether the bytes are sound or video. A container such as MP4 or Ogg may hold either. */
export async function isRecording(bytes: Uint8Array): Promise<boolean> {
  const { fileTypeFromBuffer } = await import("file-type");
  return /^(?:audio\/|video\/|application\/ogg)/.test(
    (await fileTypeFromBuffer(bytes))?.mime ?? "",
  );
}
