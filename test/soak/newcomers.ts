import type { School } from "./school.js";
import { type Actor, Visitor } from "./visitor.js";

/** Seekers who join, and then sign in on a second device with the words that they were shown. */
export class Newcomers implements Actor {
  readonly joined: string[] = [];
  readonly #school: School;
  #arrived = 0;

  constructor(school: School) {
    this.#school = school;
  }

  async step(): Promise<void> {
    const seeker = `Newcomer ${++this.#arrived}`;
    const visitor = new Visitor(this.#school, seeker);
    const form = { token: (await visitor.open("/")).token, seeker };
    // The first click of a double click, whose answer is thrown away.
    if (visitor.oneIn(3)) await visitor.vanish("/join", form);
    const { status, title } = await visitor.send("/join", form);
    if (status === 409) visitor.report(`could not join: ${title}`);
    if (status !== 303) return;
    this.joined.push(seeker);
    this.#school.count("joins");

    const words = (await visitor.open("/")).first("*", { id: "secret" })?.text ?? "";
    const resumed = await new Visitor(this.#school, seeker).resume(seeker, words);
    if (resumed.status === 422) visitor.report("their secret words do not work");
  }
}
