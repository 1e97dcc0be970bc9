import type * as fs from "node:fs/promises";
import { basename } from "node:path";

type Hook = () => void | Promise<void>;

/** The real disk, with a log of calls such as "sync seekers" and a way to step in before one. */
export const disk = {
  calls: [] as string[],
  hooks: new Map<string, Hook[]>(),

  reset(): void {
    disk.calls = [];
    disk.hooks.clear();
  },

  /** Runs `hook` before the next such call that has no hook yet. */
  before(call: string, hook: Hook): void {
    disk.hooks.set(call, [...(disk.hooks.get(call) ?? []), hook]);
  },

  fail(call: string, code: string): void {
    disk.before(call, () => Promise.reject(Object.assign(new Error(code), { code })));
  },
};

/** Stands in for `node:fs/promises`. */
export function watch(real: typeof fs) {
  return {
    ...real,
    mkdir: watched("mkdir", real.mkdir),
    opendir: watched("list", real.opendir),
    readdir: watched("list", real.readdir),
    readFile: watched("read", real.readFile),
    rename: watched("rename", real.rename),
    unlink: watched("delete", real.unlink),
    open: watched("open", async (path: string, flags: string, mode?: number) => {
      const file = await real.open(path, flags, mode);
      const [writeFile, sync] = [file.writeFile.bind(file), file.sync.bind(file)];
      file.writeFile = (text) => announce("write", path).then(() => writeFile(text));
      file.sync = () => announce("sync", path).then(sync);
      return file;
    }),
  };
}

function watched<Rest extends unknown[], T>(
  verb: string,
  call: (path: string, ...rest: Rest) => Promise<T>,
) {
  return (path: string, ...rest: Rest) => announce(verb, path).then(() => call(path, ...rest));
}

async function announce(verb: string, path: string): Promise<void> {
  const call = `${verb} ${path.endsWith(".partial") ? "temp" : basename(path)}`;
  disk.calls.push(call);
  await disk.hooks.get(call)?.shift()?.();
}
