import type { Page } from "../support/client.js";
import { showsSecondPayment } from "./mint.js";
import { Turns } from "./turns.js";
import type { Actor, Visitor } from "./visitor.js";

interface Deed {
  readonly kind: string;
  readonly fields: Record<string, string>;
}

/** Wanders through one game by whatever its page offers. */
export class Player implements Actor {
  readonly visitor: Visitor;
  readonly game: string;
  readonly turns: Turns;
  readonly #path: string;

  /** `game` is what their moves are counted under. */
  constructor(visitor: Visitor, game: string, path = `/play/${game}`, teammate?: Player) {
    this.visitor = visitor;
    this.game = game;
    this.turns = new Turns(visitor, path, teammate?.turns);
    this.#path = path;
  }

  async step(): Promise<void> {
    const { visitor } = this;
    if (visitor.oneIn(25)) return this.#lookAtQuests();
    if (visitor.oneIn(25)) return visitor.vanish(this.#path);
    const page = await this.turns.look();
    if (showsSecondPayment(page)) visitor.report("a reward was paid twice");
    const { kind, fields } = this.#choose(page);
    if (!(await this.turns.send({ token: page.token, turn: page.turn, ...fields }))) return;
    visitor.school.count(kind);
    visitor.school.count(this.game);
    if (fields.move === "spend-the-coin") visitor.school.count("rewards spent");
  }

  #choose(page: Page): Deed {
    const { visitor } = this;
    const [accept] = page.buttons("accept");
    if (accept) return { kind: "quests accepted", fields: { accept } };
    const command = visitor.pick(page.buttons("command").filter((one) => one !== "restart"));
    if (command && visitor.oneIn(6)) return { kind: command, fields: { command } };
    if (!visitor.oneIn(25)) {
      const answers = page.all("input", { name: "answer" }).map((one) => one.attribute("value"));
      const move = visitor.pick(page.buttons());
      if (move) return { kind: "choices", fields: { move } };
      if (answers.length > 0)
        return { kind: "answers", fields: { answer: visitor.pick(answers) || "6" } };
    }
    return { kind: "restart", fields: { command: "restart", confirm: "yes" } };
  }

  async #lookAtQuests(): Promise<void> {
    const page = await this.visitor.open("/quests");
    const course = page.first("form", { action: "/quests" })?.first("button")?.attribute("value");
    if (course) await this.visitor.open("/quests", { token: page.token, accept: course });
  }
}
