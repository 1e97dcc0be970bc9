import { EventEmitter, once } from "node:events";
import type { GameRegistry } from "../catalogue/registry.js";
import type { IMatchGame, Seat } from "../engine/match.js";
import type { ActionResult } from "../engine/state.js";
import { isRefusal, type Move, type Refusal } from "../engine/state.js";
import type { Log } from "../runtime/log.js";
import type { Change } from "../store/collection.js";
import { DamagedRecordError, type Store } from "../store/store.js";
import { closeMatch } from "./credit.js";
import { Lobby } from "./lobby.js";
import { isLive, MATCH_ID, type Match, matches, stageOf } from "./match.js";
import { afterMove, afterResigning, computerToMove, type Table } from "./table.js";
import { Thinkers } from "./thinkers.js";

/** The Context of matches: it loads, guards, delegates to the State, saves, and sees to what follows. */
export class MatchContext {
  readonly store: Store;
  readonly shelf: GameRegistry;
  readonly lobby: Lobby;
  readonly #log: Log;
  readonly #changes = new EventEmitter().setMaxListeners(0);
  readonly #thinkers = new Thinkers();
  readonly #thinking = new Set<string>();

  constructor(store: Store, shelf: GameRegistry, log: Log) {
    this.store = store;
    this.shelf = shelf;
    this.lobby = new Lobby(store, log);
    this.#log = log;
    matches.watch(store, (id) => {
      const ids = id === undefined ? this.#changes.eventNames().map(String) : [id];
      for (const changed of ids) if (MATCH_ID.test(changed)) this.#changes.emit(changed);
    });
  }

  gameOf(id: string): IMatchGame | undefined {
    return this.shelf.matchGames.find((game) => game.id === id);
  }

  /**
   * The server that owed the computer's move may be gone, so any look at a match sets it thinking.
   * Where several servers think, the seat's turn lets only the first of them move.
   */
  async read(id: string): Promise<Table | undefined> {
    const table = MATCH_ID.test(id) ? this.#tableOf(await matches.read(this.store, id)) : undefined;
    if (table) this.#wakeComputer(table);
    return table;
  }

  move(id: string, seat: Seat, move: Move, turn: number): Promise<ActionResult> {
    return this.change(id, (table) =>
      table.match.turns[seat] === turn ? afterMove(table, seat, move) : undefined,
    );
  }

  /** `stage` is the one that the seeker saw, so that calling a match off never turns into losing it. */
  resign(id: string, seat: Seat, stage?: string): Promise<ActionResult> {
    return this.change(id, (table) =>
      stage && stage !== stageOf(table.match) ? undefined : afterResigning(table, seat),
    );
  }

  /** The one write path of a match. `decide` gives nothing where the request is stale. */
  async change(
    id: string,
    decide: (table: Table) => Match | Refusal | undefined,
  ): Promise<ActionResult> {
    const [result, table] = await matches.update(
      this.store,
      id,
      (saved): Change<Match, [ActionResult, Table?]> => {
        const before = this.#tableOf(saved);
        const outcome = before && decide(before);
        if (!before || !outcome) return { result: [{ status: "stale" }] };
        if (isRefusal(outcome)) return { result: [{ status: "refused", ...outcome }] };
        const match = { ...outcome, updated: new Date().toISOString() };
        return { save: match, result: [{ status: "taken" }, { game: before.game, match }] };
      },
    );
    if (table) await this.follow(table);
    return result;
  }

  /** What comes after a write. Each step is safe to repeat, and is made good later if it fails now. */
  async follow(table: Table): Promise<void> {
    this.#wakeComputer(table);
    const { match } = table;
    if (isLive(match)) return;
    const credits = match.players.map(
      (player) =>
        player.kind === "seeker" &&
        closeMatch(this.store, this.shelf.courses, player, match.id, match),
    );
    for (const step of await Promise.allSettled(credits)) {
      if (step.status === "rejected")
        this.#log.error({ err: step.reason }, "A result is not credited yet");
    }
    await this.lobby.setListed(match.id, false);
  }

  /** Resolves once `isDone`, or when the signal says to stop waiting. */
  async waitUntil(
    id: string,
    isDone: (table: Table) => boolean,
    signal: AbortSignal,
  ): Promise<void> {
    const ended = new AbortController();
    try {
      while (!signal.aborted) {
        // Listening begins before the look, or a move between the two would be missed.
        const changed = once(this.#changes, id, {
          signal: AbortSignal.any([signal, ended.signal]),
        }).catch(() => {});
        const table = await this.read(id);
        if (!table || isDone(table)) return;
        await changed;
      }
    } finally {
      ended.abort();
    }
  }

  #tableOf(match: Match | undefined): Table | undefined {
    const game = match && this.gameOf(match.game);
    if (!game) return undefined;
    const outcome = game.restore(match.progress);
    if (isRefusal(outcome))
      throw new DamagedRecordError(this.store.locate(matches.name, match.id), outcome.refusal);
    return { game, match: { ...match, progress: outcome.progress } };
  }

  #wakeComputer(table: Table): void {
    const { id, game, progress, turns } = table.match;
    const computer = computerToMove(table);
    const thought = computer && `${id} ${turns[computer.seat]}`;
    if (!computer || !thought || this.#thinking.has(thought)) return;
    this.#thinking.add(thought);
    // The seeker may resign while the puzzle waits its turn.
    const pose = async () =>
      (await matches.read(this.store, id))?.end ? undefined : { game, progress, ...computer };
    this.#thinkers
      .solve(pose)
      .then((move) => move && this.move(id, computer.seat, move, turns[computer.seat]))
      .catch((error) => this.#log.error({ err: error, match: id }, "The computer could not move"))
      .finally(() => this.#thinking.delete(thought));
  }
}
