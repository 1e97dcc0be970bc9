import { createHash, hash } from "node:crypto";
import { open, stat } from "node:fs/promises";
import { pipeline, type Readable } from "node:stream";
import { createGunzip } from "node:zlib";
import { detectEncoding } from "../../runtime/decode-text.js";
import { BackupError, type BackupRecord, type SkippedRecord } from "./bulk-store.js";
import {
  BACKUP_FORMAT,
  BackupHeader,
  BackupTrailer,
  explainBackupFileError,
  MAX_BACKUP_LINE_LENGTH,
  MAX_BACKUP_RECORDS,
  parseBackupRecord,
  SkippedLine,
} from "./format.js";

/**
 * What a backup holds. Only its end shows that it is whole, so trust nothing until then.
 *
 * @throws BackupError at the first fault, with its line.
 */
export async function* readBackup(file: string): AsyncGenerator<BackupRecord | SkippedRecord> {
  try {
    if (!(await stat(file)).isFile()) {
      throw new BackupError(`${file} is not a file. Name one that statemaze backup wrote.`);
    }
    const parser = new BackupParser(file);
    for await (const line of linesOf(file)) {
      const found = parser.take(line);
      if (found) yield found;
    }
    parser.end();
  } catch (error) {
    throw explainBackupFileError(`read ${file}`, error);
  }
}

/** Whether a file begins as a backup does, in any format. */
export async function looksLikeBackup(file: string): Promise<boolean> {
  for await (const { text } of linesOf(file)) return BackupHeader.safeParse(jsonOf(text)).success;
  return false;
}

class BackupParser {
  readonly #file: string;
  readonly #checksum = createHash("sha256");
  /** By a hash of each record's name, so that long keys cost no more memory than short ones. */
  readonly #lineOf = new Map<string, number>();
  #part: "header" | "records" | "end" = "header";
  #number = 0;

  constructor(file: string) {
    this.#file = file;
  }

  take({ number, text }: Line): BackupRecord | SkippedRecord | undefined {
    this.#number = number;
    const found = this.#read(jsonOf(text));
    this.#checksum.update(`${text}\n`);
    return found;
  }

  end(): void {
    if (this.#part === "header") throw new BackupError(`${this.#file} is empty.`);
    if (this.#part === "records") this.#fail("the backup is cut short after this line");
  }

  #read(json: unknown): BackupRecord | SkippedRecord | undefined {
    if (this.#part === "header") return this.#header(json);
    if (this.#part === "end") this.#fail("the backup has ended, and more text follows");
    if (json === undefined) this.#fail("it is not valid JSON, so it was cut short or edited");
    if (has(json, "sha256")) return this.#trailer(json);
    return (has(json, "damaged") && SkippedLine.safeParse(json).data) || this.#entry(json);
  }

  #header(json: unknown): undefined {
    const format = BackupHeader.safeParse(json).data?.format;
    const place = `${this.#file}, line ${this.#number}`;
    if (!format) throw new BackupError(`${place}: this is not how a statemaze backup begins.`);
    if (format > BACKUP_FORMAT) {
      throw new BackupError(
        `${place}: the backup is in format ${format}, from a newer version of statemaze. Upgrade to restore it.`,
      );
    }
    this.#part = "records";
  }

  #entry(json: unknown): BackupRecord {
    const entry = parseBackupRecord(json);
    if (typeof entry === "string") this.#fail(entry);
    const name = hash("sha256", JSON.stringify([entry.collection, entry.key]), "binary");
    const earlier = this.#lineOf.get(name);
    if (earlier) this.#fail(`it has the same collection and key as line ${earlier}`);
    if (this.#lineOf.set(name, this.#number).size > MAX_BACKUP_RECORDS) {
      this.#fail(`it is past the limit of ${MAX_BACKUP_RECORDS.toLocaleString("en")} records`);
    }
    return entry;
  }

  #trailer(json: unknown): undefined {
    const trailer =
      BackupTrailer.safeParse(json).data ?? this.#fail("it is not a backup's last line");
    if (trailer.records !== this.#lineOf.size) {
      this.#fail(`it counts ${trailer.records} records, and the file has ${this.#lineOf.size}`);
    }
    if (trailer.sha256 !== this.#checksum.copy().digest("hex")) {
      this.#fail("the checksum does not match, so a line above was edited or damaged");
    }
    this.#part = "end";
  }

  #fail(fault: string): never {
    throw new BackupError(`${this.#file}, line ${this.#number}: ${fault}. Use another copy.`);
  }
}

function has(json: unknown, name: string): boolean {
  return typeof json === "object" && json !== null && name in json;
}

/** The parser's own message is dropped, since it quotes text that may be a secret. */
function jsonOf(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

interface Line {
  readonly number: number;
  /** Without the white space around it. */
  readonly text: string;
}

const GZIP = "1f8b";

/** The lines that are not blank, however the file has been compressed or saved since. */
async function* linesOf(file: string): AsyncGenerator<Line> {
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
      if (begun.length > MAX_BACKUP_LINE_LENGTH) {
        const limit = `${MAX_BACKUP_LINE_LENGTH / 2 ** 20} MB`;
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
    // A backup is written in UTF-8. Only a byte order mark can say that it was saved otherwise.
    decoder ??= new TextDecoder(detectEncoding(bytes.subarray(0, 16)));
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
