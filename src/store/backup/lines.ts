import { open } from "node:fs/promises";
import { pipeline, type Readable } from "node:stream";
import { createGunzip } from "node:zlib";
import { MAX_LINE_LENGTH } from "./format.js";
import { BackupError } from "./vault.js";

export interface Line {
  readonly number: number;
  /** Without the white space around it. */
  readonly text: string;
}

const GZIP = "1f8b";
const ENCODINGS = new Map([
  ["fffe", "utf-16le"],
  ["feff", "utf-16be"],
]);

/** The lines that are not blank, however the file has been compressed or saved since. */
export async function* linesOf(file: string): AsyncGenerator<Line> {
  let number = 1;
  let begun = "";
  let endedInReturn = false;
  for await (const chunk of textOf(file)) {
    const fresh: string = endedInReturn ? chunk.replace(/^\n/, "") : chunk;
    endedInReturn = fresh.endsWith("\r");
    for (const [index, part] of fresh.split(/\r\n?|\n/).entries()) {
      if (index > 0) {
        const text = begun.trim();
        if (text) yield { number, text };
        number++;
        begun = "";
      }
      begun += part;
      // Checked piece by piece, because `readline` would hold a line of any length.
      if (begun.length > MAX_LINE_LENGTH) {
        const limit = `${MAX_LINE_LENGTH / 2 ** 20} MB`;
        throw new BackupError(`${file}, line ${number}: it is longer than the limit of ${limit}.`);
      }
    }
  }
  if (begun.trim()) yield { number, text: begun.trim() };
}

/** Bytes that are not text become U+FFFD, which the checksum then finds. */
async function* textOf(file: string): AsyncGenerator<string> {
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  for await (const bytes of await bytesOf(file)) {
    decoder ??= new TextDecoder(ENCODINGS.get(bytes.toString("hex", 0, 2)));
    yield decoder.decode(bytes, { stream: true });
  }
}

async function bytesOf(file: string): Promise<Readable> {
  const handle = await open(file);
  try {
    const { buffer } = await handle.read(Buffer.alloc(2), 0, 2, 0);
    const bytes = handle.createReadStream();
    // A failure reaches whoever reads the last stream, so the callback has nothing to do.
    return buffer.toString("hex") === GZIP ? pipeline(bytes, createGunzip(), () => {}) : bytes;
  } catch (error) {
    await handle.close();
    throw error;
  }
}
