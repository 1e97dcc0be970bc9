import type { Page } from "../support/client.js";
import type { Visitor } from "./visitor.js";

/** What one seeker, or a team, knows of their turn in one game, from what the site has told them. */
export class Turns {
  readonly #visitor: Visitor;
  readonly #path: string;
  /** The site has acknowledged or shown the `least`. A move that got no answer may have led to the `most`. */
  readonly #known: { least: number; most: number };

  constructor(visitor: Visitor, path: string, teammate?: Turns) {
    this.#visitor = visitor;
    this.#path = path;
    this.#known = teammate ? teammate.#known : { least: 0, most: 0 };
  }

  async look(): Promise<Page> {
    const { least } = this.#known;
    const page = await this.#visitor.send(this.#path);
    if (page.status !== 200) this.#visitor.report(`${this.#path} got ${page.status}`);
    if (page.turn === "") return page;
    const turn = Number(page.turn);
    if (turn < least) this.#visitor.report(`a move was lost in ${this.#path}`);
    if (turn > this.#known.most) this.#visitor.report(`a move was made twice in ${this.#path}`);
    this.#known.least = Math.max(this.#known.least, turn);
    return page;
  }

  /** Sends a form once, twice at once, or without staying. Says whether it was acknowledged. */
  async send(fields: Record<string, string>): Promise<boolean> {
    const visitor = this.#visitor;
    const next = Number(fields.turn) + 1;
    this.#known.most = Math.max(this.#known.most, next);
    if (visitor.oneIn(12)) return visitor.vanish(this.#path, fields).then(() => false);

    const click = async () => {
      const { response } = await visitor.send(this.#path, fields);
      if (response.headers.get("location") !== this.#path) return false;
      this.#known.least = Math.max(this.#known.least, next);
      visitor.school.count("moves");
      return true;
    };
    const clicks = await Promise.allSettled(visitor.oneIn(10) ? [click(), click()] : [click()]);
    // Both clicks of a double one are acknowledged. `look` checks that they made one move.
    return clicks.some((one) => one.status === "fulfilled" && one.value);
  }
}
