import type pg from "pg";
import { UnconfirmedWriteError } from "../store.js";
import type { Database } from "./database.js";
import { isRefusal } from "./failure.js";

/**
 * Runs a statement that changes one row, and tells whether it did. A connection can break after
 * the commit and before its answer, so the statement must be safe to send again, and must count
 * its row again if it finds its own work there.
 */
export async function write(
  database: Database,
  action: string,
  statement: pg.QueryConfig,
): Promise<boolean> {
  let isInDoubt = false;
  const send = () =>
    database.lend(action, async (client) => {
      const { rowCount } = await client.query(statement).catch((error) => {
        isInDoubt ||= !isRefusal(error);
        throw error;
      });
      return rowCount === 1;
    });

  try {
    return await send();
  } catch (error) {
    if (!isInDoubt) throw error;
    // No row now proves nothing: another server may have written over what was committed.
    if (await send().catch(() => false)) return true;
    throw new UnconfirmedWriteError(`${(error as Error).message} It may have been done even so.`);
  }
}
