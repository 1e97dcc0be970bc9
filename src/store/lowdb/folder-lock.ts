import { createHash } from "node:crypto";
import { once } from "node:events";
import { closeSync, fstatSync, openSync } from "node:fs";
import { rm } from "node:fs/promises";
import { connect, createServer, type Server } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { hasErrorCode, ignoreErrorCodes } from "../errors.js";
import { StoreError } from "../store.js";

export type Unlock = () => Promise<void>;

/** Node 20 pads a shorter abstract name with NULs and Node 22 does not: they would not meet. */
const ABSTRACT_NAME_LENGTH = 108;

/**
 * Claims a folder by listening at a local address made from its device and inode. The kernel lets
 * go when the process dies, so there is no stale lock to wait out, and none to copy with the data.
 */
export async function lockFolder(folder: string): Promise<Unlock> {
  // Held open so that, if the folder is deleted, no new one gets its inode and looks locked.
  const descriptor = openSync(folder, "r");
  try {
    const server = await claim(nameOf(descriptor));
    if (!server) {
      throw new StoreError(
        `Another statemaze is using ${folder}. Stop it first, or use another data folder.`,
      );
    }
    return async () => {
      await once(server.close(), "close");
      closeSync(descriptor);
    };
  } catch (error) {
    closeSync(descriptor);
    throw error;
  }
}

function nameOf(descriptor: number): string {
  const { dev, ino } = fstatSync(descriptor, { bigint: true });
  // Hashed to keep it short, since a socket's whole path must fit in about 100 bytes.
  return `statemaze-${createHash("sha256").update(`${dev} ${ino}`).digest("hex").slice(0, 20)}`;
}

function claim(name: string): Promise<Server | undefined> {
  switch (process.platform) {
    case "linux":
      return listen(`\0${name}`.padEnd(ABSTRACT_NAME_LENGTH, "-"));
    case "win32":
      return listen(`\\\\.\\pipe\\${name}`);
    default:
      return listenAtFile(join(tmpdir(), `${name}.sock`));
  }
}

/** Resolves to undefined if the address is taken. */
function listen(path: string): Promise<Server | undefined> {
  const server = createServer((socket) => socket.destroy()).unref();
  // A connection that cannot be accepted leaves the lock intact, and must not end the process.
  server.on("error", () => {});
  // Without `exclusive`, the workers of a cluster would be given one socket to share.
  server.listen({ path, exclusive: true });
  return once(server, "listening").then(() => server, ignoreErrorCodes("EADDRINUSE"));
}

/** A socket file outlives a killed process, so it only counts while someone answers there. */
async function listenAtFile(path: string): Promise<Server | undefined> {
  const server = await listen(path);
  if (server || (await answers(path))) return server;
  await rm(path, { force: true });
  return listen(path);
}

async function answers(path: string): Promise<boolean> {
  const socket = connect(path);
  try {
    await once(socket, "connect");
    return true;
  } catch (error) {
    return !hasErrorCode(error, "ECONNREFUSED", "ENOENT");
  } finally {
    socket.destroy();
  }
}
