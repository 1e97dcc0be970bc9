import { createHash } from "node:crypto";
import { BackupFile } from "./backup-file.js";
import { explainFile } from "./file-failure.js";
import { FORMAT, MAX_LINE_LENGTH, MAX_RECORDS, parseEntry } from "./format.js";
import { type Progress, Tally } from "./tally.js";
import { BackupError, type Entry, type Gap, type Vault } from "./vault.js";

export interface Backup {
  readonly tally: Tally;
  /** Not the file that was asked for, if that had to be kept. */
  readonly file: string;
}

/** Copies every record into a file, which appears whole or not at all. */
export async function backUp(vault: Vault, file: string, progress: Progress): Promise<Backup> {
  const tally = new Tally();
  try {
    const target = await BackupFile.at(file);
    const written = await target.write(
      linesFor(vault, tally, progress),
      () => tally.damaged.length === 0,
    );
    return { tally, file: written };
  } catch (error) {
    throw explainFile(`write ${file}`, error);
  }
}

async function* linesFor(vault: Vault, tally: Tally, progress: Progress): AsyncGenerator<string> {
  const checksum = createHash("sha256");
  const summed = (text: string) => {
    checksum.update(text).update("\n");
    return `${text}\n`;
  };
  const made = new Date().toISOString();
  yield summed(JSON.stringify({ statemaze: "backup", format: FORMAT, made }));
  for await (const record of vault.records()) {
    const [found, text] = lineFor(record);
    tally.count(found);
    yield summed(text);
    progress("Copying", tally.records);
  }
  refuseUseless(vault, tally);
  yield `${JSON.stringify({ records: tally.records, sha256: checksum.digest("hex") })}\n`;
}

/** A record that a restore would refuse becomes a gap, or it would take all the others with it. */
function lineFor(found: Entry | Gap): [Entry | Gap, string] {
  if ("damaged" in found) return [found, JSON.stringify(found)];
  const gap = (fault: string) => {
    const name = `${JSON.stringify(found.key.slice(0, 80))} in ${found.collection}`;
    return lineFor({ damaged: `The record ${name} cannot be copied: ${fault}` });
  };
  const entry = parseEntry(found);
  if (typeof entry === "string") return gap(entry);
  const text = JSON.stringify(entry);
  return text.length > MAX_LINE_LENGTH ? gap("it is too large") : [entry, text];
}

function refuseUseless({ name }: Vault, { records, damaged }: Tally): void {
  if (records > MAX_RECORDS) {
    const limit = MAX_RECORDS.toLocaleString("en");
    throw new BackupError(`${name} has more than the ${limit} records that a backup can hold.`);
  }
  if (records > 0) return;
  throw new BackupError(
    damaged.length > 0
      ? `No record in ${name} can be read, so no backup was written. The first: ${damaged[0]}`
      : `${name} holds no site, so no backup was written. Check --data or --database.`,
  );
}
