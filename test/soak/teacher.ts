import { MINT, mintText } from "./mint.js";
import type { Actor, Visitor } from "./visitor.js";

const EDITOR = `/admin/games/${MINT}/edit`;

const PAGES = [
  "/admin",
  "/admin/seekers",
  "/admin/games",
  "/admin/results.csv",
  `/admin/games/${MINT}`,
  `/admin/board/${MINT}`,
  "/admin/board/oop-cavern/map.svg",
  "/admin/board/locked-in-the-museum/questions",
];

const UNUSED_PAGES = Array.from(
  { length: 3000 },
  (_, n) => `\n## Cellar ${n}\nDust, *and* more dust.\n`,
).join("");

/** Reads the admin's pages, and edits a game while it is being played. */
export class Teacher implements Actor {
  readonly #visitor: Visitor;
  #edition = 0;

  constructor(visitor: Visitor) {
    this.#visitor = visitor;
  }

  async step(): Promise<void> {
    const visitor = this.#visitor;
    if (visitor.oneIn(3)) return this.#edit();
    const path = visitor.pick(PAGES) ?? "";
    if (visitor.oneIn(5)) return visitor.vanish(path);
    const { status } = await visitor.send(path);
    if (status !== 200) visitor.report(`${path} got ${status}`);
    visitor.school.count("admin reads");
  }

  /** Leaves the game at its usual size, so that two measures of the heap can be compared. */
  async shrinkGame(): Promise<void> {
    await this.#edit(false);
  }

  /** Now and then the game grows by pages that nothing leads to, and takes a while to read. */
  async #edit(isLarge = this.#edition % 4 === 3): Promise<void> {
    const { fields } = (await this.#visitor.send(EDITOR)).formWith("textarea", { name: "text" });
    const text = mintText(++this.#edition) + (isLarge ? UNUSED_PAGES : "");
    const { status } = await this.#visitor.send(EDITOR, { ...fields, text });
    if (status === 303) this.#visitor.school.count("edits");
  }
}
