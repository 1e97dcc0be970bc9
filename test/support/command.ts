import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { onTestFinished } from "vitest";
import { packagePath } from "../../src/runtime/package-path.js";

export interface Finished {
  readonly code: number | null;
  readonly stdout: string;
  readonly stderr: string;
}

export interface Running {
  readonly child: ChildProcess;
  readonly output: { stdout: string; stderr: string };
  readonly finished: Promise<Finished>;
}

export interface Server extends Running {
  readonly address: string;
  stop(signal?: NodeJS.Signals): Promise<Finished>;
}

interface SpawnOptions {
  readonly cwd?: string;
  readonly env?: Record<string, string>;
  /** Another program to run in place of the command. */
  readonly script?: string;
}

/** Starts the built command. It is killed when the test ends, if it is still running. */
export function start(args: string[], { cwd, env, script }: SpawnOptions = {}): Running {
  const child = spawn(process.execPath, [script ?? packagePath("dist/cli/main.js"), ...args], {
    cwd,
    env: { PATH: process.env.PATH, ...env },
  });
  const output = { stdout: "", stderr: "" };
  for (const name of ["stdout", "stderr"] as const) {
    child[name].setEncoding("utf8").on("data", (text) => {
      output[name] += text;
    });
  }
  const finished = once(child, "close").then(([code]) => ({ code, ...output }));
  onTestFinished(async () => {
    child.kill("SIGKILL");
    await finished;
  });
  return { child, output, finished };
}

/** Runs the built command to its end. */
export function statemaze(args: string[], options?: SpawnOptions): Promise<Finished> {
  return start(args, options).finished;
}

/** Starts `statemaze serve` on a free port, and waits for the address that it prints. */
export function serve(data: string, ...args: string[]): Promise<Server> {
  return ready(start(["serve", "--port", "0", "--data", data, ...args]));
}

/** Waits until a running server prints its address. */
export async function ready(running: Running): Promise<Server> {
  const { child, output, finished } = running;
  const address = await new Promise<string>((resolve, reject) => {
    child.stdout?.on("data", () => {
      const found = /(http:\/\/\S+)\n/.exec(output.stdout)?.[1];
      if (found) resolve(found);
    });
    finished.then(() => reject(new Error(`The server stopped: ${output.stderr}`)), reject);
  });
  const stop = (signal: NodeJS.Signals = "SIGTERM") => {
    child.kill(signal);
    return finished;
  };
  return { ...running, address, stop };
}
