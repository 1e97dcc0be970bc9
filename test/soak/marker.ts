import { parse } from "csv-parse/sync";
import { assign } from "../classroom/assignments/lesson.js";
import { Player } from "./player.js";
import { type Actor, Visitor } from "./visitor.js";

/** Sets an assignment, and lets in a team of two and a team of one. */
export async function setAssignment(admin: Visitor): Promise<{ marker: Marker; pupils: Player[] }> {
  const rules = { game: "locked-in-the-museum", "team-size": "2", attempts: "20" };
  const { enter, path, play } = await assign(admin, rules);
  const pupil = async (name: string, team: string, teammate?: Player) => {
    const visitor = new Visitor(admin.school, name);
    await enter(name, { team }, visitor);
    return new Player(visitor, "an assignment", play, teammate);
  };
  const gil = await pupil("Gil", "Owls");
  const pupils = [gil, await pupil("Hal", "Owls", gil), await pupil("Ivy", "Bats")];
  return { marker: new Marker(admin, path), pupils };
}

/** Reads an assignment's pages. Its first attempt counts, so no mark that was once seen may change. */
export class Marker implements Actor {
  readonly #visitor: Visitor;
  readonly #path: string;
  /** By team and question. */
  readonly #seen = new Map<string, string>();

  constructor(visitor: Visitor, path: string) {
    this.#visitor = visitor;
    this.#path = path;
  }

  async step(): Promise<void> {
    const visitor = this.#visitor;
    await visitor.send(this.#path + visitor.pick(["", "/projector", "/results"]));
    const { html } = await visitor.send(`${this.#path}/results.csv`);
    for (const row of parse<Record<string, string>>(html, { columns: true, bom: true })) {
      for (const [column, mark] of Object.entries(row)) {
        if (column.startsWith("Question")) this.#check(`${column} of ${row.Team}`, mark);
      }
    }
  }

  #check(what: string, mark: string): void {
    const before = this.#seen.get(what);
    if (before && before !== mark) this.#visitor.report(`${what} went from ${before} to "${mark}"`);
    if (before) this.#visitor.school.count("marks compared");
    this.#seen.set(what, mark);
  }
}
