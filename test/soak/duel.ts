import { Turns } from "./turns.js";
import type { Actor, Visitor } from "./visitor.js";

/** Plays one match after another, between two seekers or one and the computer. */
export class Duel implements Actor {
  readonly game: string;
  readonly players: readonly [Visitor, ...Visitor[]];
  /** How many results each player should have been credited with. */
  finished = 0;
  readonly #rival: string;
  /** Kept until it is answered, since the same form sent again makes no second match. */
  #challenge: Record<string, string> | undefined;
  #match: { path: string; seats: Map<Visitor, Turns> } | undefined;

  constructor(game: string, rival: string, players: readonly [Visitor, ...Visitor[]]) {
    this.game = game;
    this.#rival = rival;
    this.players = players;
  }

  async step(): Promise<void> {
    if (!this.#match) return this.#begin();
    const { path, seats } = this.#match;
    for (const [player, turns] of seats) {
      const page = await turns.look();
      const { token, turn } = page;
      const move = player.pick(page.buttons());
      if (page.ending) return this.#end();
      if (page.buttons("command").includes("join")) {
        await player.send(path, { token, command: "join" });
      } else if (!move) {
        await player.vanish(`${path}/wait`);
      } else if (Number(turn) > 1 && player.oneIn(6)) {
        await player.send(path, { token, command: "resign", confirm: "yes" });
      } else {
        await turns.send({ token, turn, move });
      }
    }
  }

  /** Plays out what is under way, so that the number of results is known. */
  async finish(): Promise<void> {
    while (this.#match) await this.step();
    for (const player of this.players) await player.open("/");
  }

  async #begin(): Promise<void> {
    const [host] = this.players;
    const hall = `/play/${this.game}`;
    this.#challenge ??= (await host.open(hall)).formWith("input", { name: "nonce" }).fields;
    const { response } = await host.send(hall, { ...this.#challenge, rival: this.#rival });
    const path = response.headers.get("location");
    if (!path) return;
    const seats = new Map(this.players.map((player) => [player, new Turns(player, path)]));
    this.#match = { path, seats };
    this.#challenge = undefined;
  }

  #end(): void {
    this.finished++;
    this.#match = undefined;
    this.players[0].school.count(`${this.game} for ${this.players.length}`);
  }
}
