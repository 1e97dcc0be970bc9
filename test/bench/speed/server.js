import { fork } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";

const PROBE = new URL("probe.js", import.meta.url).href;
const MAIN = new URL("../../../dist/cli/main.js", import.meta.url);

/** Runs a script in a process of its own, until it prints its address. */
export async function startServer(script, args, env = {}) {
  const before = performance.now();
  const child = fork(script, args, {
    env,
    execArgv: ["--expose-gc", "--import", PROBE],
    stdio: ["ignore", "pipe", "pipe", "ipc"],
  });
  const exit = once(child, "exit");
  let log = "";
  child.stderr.on("data", (text) => {
    log = (log + text).slice(-2000);
  });
  for await (const line of createInterface(child.stdout)) {
    const [address] = /http:\S+/.exec(line) ?? [];
    if (!address) continue;
    return {
      address,
      startUp: performance.now() - before,
      /** CPU time so far in milliseconds, and memory in bytes. */
      async usage({ collect = false } = {}) {
        child.send({ collect });
        return (await once(child, "message"))[0];
      },
      stop: () => child.kill() && exit,
    };
  }
  throw new Error(`${script} did not start.\n${log}`);
}

/** The command that users run, with nothing switched off. */
export function serve(args, env) {
  return startServer(MAIN, ["serve", "--port", "0", ...args], env);
}
