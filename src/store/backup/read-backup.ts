import { createHash, hash } from "node:crypto";
import { stat } from "node:fs/promises";
import { explainFile } from "./file-failure.js";
import { FORMAT, GapLine, Header, MAX_RECORDS, parseEntry, Trailer } from "./format.js";
import { type Line, linesOf } from "./lines.js";
import { BackupError, type Entry, type Gap } from "./vault.js";

/**
 * What a backup holds. Only its end shows that it is whole, so trust nothing until then.
 *
 * @throws BackupError at the first fault, with its line.
 */
export async function* readBackup(file: string): AsyncGenerator<Entry | Gap> {
  try {
    if (!(await stat(file)).isFile()) {
      throw new BackupError(`${file} is not a file. Name one that statemaze backup wrote.`);
    }
    const reading = new Reading(file);
    for await (const line of linesOf(file)) {
      const found = reading.take(line);
      if (found) yield found;
    }
    reading.end();
  } catch (error) {
    throw explainFile(`read ${file}`, error);
  }
}

/** Whether a file begins as a backup does, in any format. */
export async function looksLikeBackup(file: string): Promise<boolean> {
  for await (const { text } of linesOf(file)) return Header.safeParse(jsonOf(text)).success;
  return false;
}

class Reading {
  readonly #file: string;
  readonly #checksum = createHash("sha256");
  /** By a hash of each record's name, so that long keys cost no more memory than short ones. */
  readonly #lineOf = new Map<string, number>();
  #part: "header" | "records" | "end" = "header";
  #number = 0;

  constructor(file: string) {
    this.#file = file;
  }

  take({ number, text }: Line): Entry | Gap | undefined {
    this.#number = number;
    const found = this.#read(jsonOf(text));
    this.#checksum.update(`${text}\n`);
    return found;
  }

  end(): void {
    if (this.#part === "header") throw new BackupError(`${this.#file} is empty.`);
    if (this.#part === "records") this.#fail("the backup is cut short after this line");
  }

  #read(json: unknown): Entry | Gap | undefined {
    if (this.#part === "header") return this.#header(json);
    if (this.#part === "end") this.#fail("the backup has ended, and more text follows");
    if (json === undefined) this.#fail("it is not valid JSON, so it was cut short or edited");
    if (has(json, "sha256")) return this.#trailer(json);
    return (has(json, "damaged") && GapLine.safeParse(json).data) || this.#entry(json);
  }

  #header(json: unknown): undefined {
    const format = Header.safeParse(json).data?.format;
    const place = `${this.#file}, line ${this.#number}`;
    if (!format) throw new BackupError(`${place}: this is not how a statemaze backup begins.`);
    if (format > FORMAT) {
      throw new BackupError(
        `${place}: the backup is in format ${format}, from a newer version of statemaze. Upgrade to restore it.`,
      );
    }
    this.#part = "records";
  }

  #entry(json: unknown): Entry {
    const entry = parseEntry(json);
    if (typeof entry === "string") this.#fail(entry);
    const name = hash("sha256", JSON.stringify([entry.collection, entry.key]), "binary");
    const earlier = this.#lineOf.get(name);
    if (earlier) this.#fail(`it has the same collection and key as line ${earlier}`);
    if (this.#lineOf.set(name, this.#number).size > MAX_RECORDS) {
      this.#fail(`it is past the limit of ${MAX_RECORDS.toLocaleString("en")} records`);
    }
    return entry;
  }

  #trailer(json: unknown): undefined {
    const trailer = Trailer.safeParse(json).data ?? this.#fail("it is not a backup's last line");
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
