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

  async #edit(): Promise<void> {
    const { fields } = (await this.#visitor.send(EDITOR)).formWith("textarea", { name: "text" });
    // Now and then the game grows by pages that nothing leads to, and takes a while to read.
    const text = mintText(++this.#edition) + (this.#edition % 4 === 0 ? UNUSED_PAGES : "");
    const { status } = await this.#visitor.send(EDITOR, { ...fields, text });
    if (status === 303) this.#visitor.school.count("edits");
  }
}
