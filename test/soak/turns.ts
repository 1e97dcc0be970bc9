import type { Page } from "../support/client.js";
import type { Visitor } from "./visitor.js";

/** What one seeker knows of their turn in one game, from what the site has told them. */
export class Turns {
  readonly #visitor: Visitor;
  readonly #path: string;
  /** The site has acknowledged or shown this turn. */
  #least = 0;
  /** A move that got no answer may have been taken. */
  #most = 0;

  constructor(visitor: Visitor, path: string) {
    this.#visitor = visitor;
    this.#path = path;
  }

  async look(): Promise<Page> {
    const page = await this.#visitor.send(this.#path);
    if (page.status !== 200) this.#visitor.report(`${this.#path} got ${page.status}`);
    if (page.turn === "") return page;
    const turn = Number(page.turn);
    if (turn < this.#least) this.#visitor.report(`a move was lost in ${this.#path}`);
    if (turn > this.#most) this.#visitor.report(`a move was made twice in ${this.#path}`);
    this.#least = turn;
    return page;
  }

  /** Sends a form once, twice at once, or without staying. Says whether it was acknowledged. */
  async send(fields: Record<string, string>): Promise<boolean> {
    const visitor = this.#visitor;
    const next = Number(fields.turn) + 1;
    this.#most = Math.max(this.#most, next);
    if (visitor.oneIn(12)) return visitor.vanish(this.#path, fields).then(() => false);

    const click = async () => {
      const { response } = await visitor.send(this.#path, fields);
      if (response.headers.get("location") !== this.#path) return false;
      this.#least = next;
      visitor.school.count("moves");
      return true;
    };
    const clicks = await Promise.allSettled(visitor.oneIn(10) ? [click(), click()] : [click()]);
    // Both clicks of a double one are acknowledged. `look` checks that they made one move.
    return clicks.some((one) => one.status === "fulfilled" && one.value);
  }
}
