import pg from "pg";
import { StoreError } from "../store.js";

/** An @ past the host means that a password has spilled into the parts that get shown. */
const SHAPE = /^postgres(ql)?:\/\/[^/?#]*([/?][^@#]*)?$/;

const ADVICE =
  "Write it as postgres://USER:PASSWORD@HOST:PORT/NAME. In a password, write @ as %40, / as %2F, ? as %3F, # as %23 and % as %25.";

/** Checks a database's URL, and gives a name for it that is safe to show: it has no password. */
export function nameOfDatabase(url: string): string {
  if (!SHAPE.test(url)) throw new StoreError(`The database's URL cannot be read. ${ADVICE}`);
  try {
    // The driver fills in what the URL leaves out from PGHOST and its like. Nothing connects yet.
    const { host, port, database } = new pg.Client({ connectionString: url });
    return `postgres://${host}:${port}/${database}`;
  } catch (error) {
    // Only a certificate's file is named: any other message might quote the URL.
    const file = error instanceof Error && "path" in error ? error.path : undefined;
    throw new StoreError(
      file
        ? `The database's URL names the file ${file}, which cannot be read.`
        : `The database's URL cannot be read. ${ADVICE}`,
    );
  }
}
