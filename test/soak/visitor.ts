import { once } from "node:events";
import { connect } from "node:net";
import { SeededDice } from "../../src/engine/dice.js";
import { Client, type Fields, type Page } from "../support/client.js";
import type { School } from "./school.js";

const SEED = Number(process.env.STATEMAZE_SEED ?? 2015);

/** A form to correct, and a limit that was reached, are answers like any other. */
const ANSWERS = [200, 303, 409, 422, 429];

/** A request got no proper answer, so the rest of the step is given up. */
export class Interrupted extends Error {}

/** Someone who does one small thing at a time, again and again. */
export interface Actor {
  step(): Promise<void>;
}

/** A browser with dice of its own, which notes each failure that no fault excuses. */
export class Visitor extends Client {
  readonly school: School;
  readonly name: string;
  readonly #dice: SeededDice;

  constructor(school: School, name: string) {
    super("");
    this.school = school;
    this.name = name;
    this.#dice = new SeededDice([...name].reduce((n, c) => (n * 31 + c.charCodeAt(0)) >>> 0, SEED));
  }

  oneIn(times: number): boolean {
    return this.#dice.pick(times) === 0;
  }

  pick<T>(choices: readonly T[]): T | undefined {
    return choices[this.#dice.pick(choices.length || 1)];
  }

  report(finding: string): void {
    this.school.findings.push(`${this.name}: ${finding}`);
  }

  override async send(path: string, fields?: Fields): Promise<Page> {
    const isExcused = this.school.watchForFaults();
    this.address = await this.school.address();
    const page = await super.send(path, fields).catch(() => undefined);
    this.school.count(page ? `status ${page.status}` : "lost connections");
    if (page && ANSWERS.includes(page.status)) return page;
    if (!isExcused() || (page && page.status !== 503))
      this.report(`${fields ? "POST" : "GET"} ${path} got ${page?.status ?? "no answer"}`);
    throw new Interrupted();
  }

  /** Starts a request and is gone: part way through it, at its end, or as the answer begins. */
  async vanish(path: string, fields?: Record<string, string>): Promise<void> {
    const { hostname, port } = new URL(await this.school.address());
    const body = new URLSearchParams(fields).toString();
    const request = [
      `${fields ? "POST" : "GET"} ${path} HTTP/1.1`,
      `Host: ${hostname}:${port}`,
      `Cookie: ${[...this.cookies].map((cookie) => cookie.join("=")).join("; ")}`,
      "Content-Type: application/x-www-form-urlencoded",
      `Content-Length: ${body.length}`,
      "",
      body,
    ].join("\r\n");
    const when = this.pick(["mid-request", "unanswered", "mid-response"]);
    const socket = connect(Number(port), hostname).on("error", () => {});
    await new Promise((sent) => {
      socket.write(when === "mid-request" ? request.slice(0, -3) : request, sent);
    });
    // A request that waits for a rival may not be answered for a long time.
    if (when === "mid-response")
      await once(socket, "data", { signal: AbortSignal.timeout(200) }).catch(() => {});
    socket.destroy();
    this.school.count(`vanished ${when}`);
  }
}
