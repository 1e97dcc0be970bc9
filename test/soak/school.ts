import { expect, vi } from "vitest";
import { PASSWORD } from "../support/admin.js";
import { ready, type Server, start } from "../support/command.js";
import type { Ground } from "./ground.js";

const PROBE = new URL("heap-probe.js", import.meta.url);
const PATIENTLY = { timeout: 30_000 };

/** A real server, the faults that befall it, and the record of what was seen. */
export class School {
  readonly ground: Ground;
  /** Every promise that the site has broken. */
  readonly findings: string[] = [];
  /** How often each kind of thing has happened, to show that the soak did what it claims. */
  readonly counts = new Map<string, number>();
  #server: Promise<Server>;
  /** Rises as a fault begins and as it ends, so it is odd during one. */
  #era = 0;

  constructor(ground: Ground) {
    this.ground = ground;
    this.#server = this.#start();
  }

  async address(): Promise<string> {
    return (await this.#server).address;
  }

  count(what: string): void {
    this.counts.set(what, this.counted(what) + 1);
  }

  counted(what: string): number {
    return this.counts.get(what) ?? 0;
  }

  /** Gives a way to ask whether there has been any fault since now, which excuses a failure. */
  watchForFaults(): () => boolean {
    const era = this.#era;
    return () => era % 2 === 1 || era !== this.#era;
  }

  async killAndRestart(): Promise<void> {
    const server = await this.#server;
    this.#era++;
    this.#server = server.stop("SIGKILL").then(() => this.#start());
    await this.#server;
    this.#era++;
    this.count("kills");
  }

  async withoutStore(meanwhile: () => Promise<void>): Promise<void> {
    const { child, address } = await this.#server;
    this.#era++;
    await this.ground.fail(Number(child.pid));
    await meanwhile();
    await this.ground.mend(Number(child.pid));
    await vi.waitUntil(async () => (await fetch(`${address}/healthz`)).ok, PATIENTLY);
    this.#era++;
  }

  /** In bytes, after a full collection. */
  async heap(): Promise<number> {
    const { child, output } = await this.#server;
    const known = output.stdout.length;
    child.kill("SIGUSR2");
    const told = () => /heap (\d+)\n/.exec(output.stdout.slice(known))?.[1];
    return Number(await vi.waitUntil(told, PATIENTLY));
  }

  async stop(): Promise<void> {
    const { code, stderr } = await (await this.#server).stop();
    expect([code, stderr.match(/.*Warning:.*/g)]).toEqual([0, null]);
  }

  #start(): Promise<Server> {
    const { data, options } = this.ground;
    const env = { STATEMAZE_ADMIN_PASSWORD: PASSWORD, NODE_OPTIONS: `--import=${PROBE}` };
    return ready(start(["serve", "--port", "0", "--data", data, ...options], { env }));
  }
}
