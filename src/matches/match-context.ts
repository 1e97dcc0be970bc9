import { EventEmitter, once } from "node:events";
import type { IMatchGame, Seat } from "../engine/match.js";
import { type ActionResult, isRefusal, type Move, type Refusal } from "../engine/state.js";
import type { QuestSet } from "../quests/quest-set.js";
import type { Log } from "../runtime/log.js";
import type { Change } from "../store/collection.js";
import { DamagedRecordError, type Store } from "../store/store.js";
import { ComputerPool } from "./computer-pool.js";
import { closeOpenMatch } from "./history.js";
import {
  checkMatchUnderWay,
  computerToMove,
  type LoadedMatch,
  recordMatchMove,
  recordResignation,
  UNSEEDED_DICE,
} from "./loaded-match.js";
import { Lobby } from "./lobby.js";
import {
  isMatchLive,
  MATCH_ID_PATTERN,
  type Match,
  matches,
  matchStageOf,
  readMatchIfValid,
  wasAbandoned,
} from "./match.js";

/** The games for two, and the courses that count their results. Both may change at any time. */
interface MatchContent {
  readonly matchGames: readonly IMatchGame[];
  readonly courses: QuestSet;
}

/** The Context of the State pattern for games for two. One serves all of a site's matches. */
export class MatchContext {
  readonly store: Store;
  readonly lobby: Lobby;
  readonly #content: MatchContent;
  readonly #log: Log;
  readonly #computers: ComputerPool;
  /** The match and turn of each move that the computer is working on. */
  readonly #pendingMoves = new Set<string>();
  /** Emits a match's id whenever that match may have changed. */
  readonly #changes = new EventEmitter().setMaxListeners(0);

  constructor(store: Store, content: MatchContent, log: Log, stopping?: AbortSignal) {
    this.store = store;
    this.lobby = new Lobby(store, log);
    this.#content = content;
    this.#log = log;
    this.#computers = new ComputerPool(log, stopping);
    matches.watch(store, (id) => {
      const ids = id === undefined ? this.#changes.eventNames().map(String) : [id];
      for (const changed of ids) if (MATCH_ID_PATTERN.test(changed)) this.#changes.emit(changed);
    });
  }

  /** Resolves once the move is durable. `turn` is the seat's own counter, as its form quoted it. */
  move(id: string, seat: Seat, move: Move, turn: number): Promise<ActionResult> {
    // Load the match, and guard against a stale form or a match that is not under way.
    return this.update(id, (loaded) => {
      const { game, match } = loaded;
      if (match.turns[seat] !== turn) return "stale";
      const notUnderWay = checkMatchUnderWay(match);
      if (notUnderWay) return notUnderWay;

      // Let the current State handle the move.
      const state = game.stateOf(match.progress);
      const outcome = state.handle(move, match.progress, seat, UNSEEDED_DICE);

      // Record the outcome, for `update` to save.
      return isRefusal(outcome) ? outcome : recordMatchMove(loaded, seat, move, outcome.progress);
    });
  }

  /** The one write path of a match. It queues on the record, then loads, acts and saves. */
  async update(
    id: string,
    act: (loaded: LoadedMatch) => Match | Refusal | "stale",
  ): Promise<ActionResult> {
    const decide = (record?: Match): Change<Match, [ActionResult, LoadedMatch?]> => {
      const loaded = this.#loadMatch(record);
      if (!loaded) return { result: [{ status: "stale" }] };

      const after = act(loaded);
      if (after === "stale") return { result: [{ status: "stale" }] };
      if (isRefusal(after)) return { result: [{ status: "refused", ...after }] };

      const match = { ...after, updated: new Date().toISOString() };
      return { save: match, result: [{ status: "taken" }, { game: loaded.game, match }] };
    };
    const [result, saved] = await matches.update(this.store, id, decide);
    if (saved) await this.afterSave(saved);
    return result;
  }

  /** `stage` is what the seeker saw, so that calling a match off never turns into a loss. */
  resign(id: string, seat: Seat, stage?: string): Promise<ActionResult> {
    return this.update(id, ({ match }) =>
      stage && stage !== matchStageOf(match) ? "stale" : recordResignation(match, seat),
    );
  }

  /**
   * Reads a match. If it is the computer's turn, this also starts the computer's move, because the
   * server that was working on it may have stopped. If several servers do so, only the first move
   * is saved: the others are stale.
   */
  async read(id: string): Promise<LoadedMatch | undefined> {
    if (!MATCH_ID_PATTERN.test(id)) return undefined;
    const loaded = this.#loadMatch(await matches.read(this.store, id));
    if (loaded) this.#startComputerMove(loaded);
    return loaded;
  }

  /** The rematch that was asked for, unless it was called off or has been cleared away. */
  async readRematch({ rematch }: Match): Promise<Match | undefined> {
    const match = rematch && (await readMatchIfValid(this.store, rematch));
    return match && !wasAbandoned(match) ? match : undefined;
  }

  /** For long polling. Resolves once `isDone` holds, the match is gone, or `signal` aborts. */
  async waitUntil(id: string, isDone: (loaded: LoadedMatch) => boolean, signal: AbortSignal) {
    const finished = new AbortController();
    try {
      while (!signal.aborted) {
        // Listen before reading, or a move between the two would be missed.
        const options = { signal: AbortSignal.any([signal, finished.signal]) };
        const changed = once(this.#changes, id, options).catch(() => {});
        const loaded = await this.read(id);
        if (!loaded || isDone(loaded)) return;
        await changed;
      }
    } finally {
      finished.abort();
    }
  }

  /**
   * Starts the computer's move, or credits the result of a match that has ended. Each step is safe
   * to repeat, and one that fails here is made up for by a later request.
   */
  async afterSave(loaded: LoadedMatch): Promise<void> {
    this.#startComputerMove(loaded);
    const { match } = loaded;
    if (isMatchLive(match)) return;
    const credits = match.players
      .filter((player) => player.kind === "seeker")
      .map((seeker) =>
        closeOpenMatch(this.store, this.courses, seeker, match.id, match).catch((error) =>
          this.#log.error({ err: error }, "A result is not credited yet"),
        ),
      );
    await Promise.all(credits);
    await this.lobby.setListed(match.id, false);
  }

  get courses(): QuestSet {
    return this.#content.courses;
  }

  /** The game with this id, unless it is unknown or hidden. */
  gameOf(id: string): IMatchGame | undefined {
    return this.#content.matchGames.find((game) => game.id === id);
  }

  #loadMatch(match: Match | undefined): LoadedMatch | undefined {
    const game = match && this.gameOf(match.game);
    if (!game) return undefined;
    const restored = game.restore(match.progress);
    if (isRefusal(restored)) {
      throw new DamagedRecordError(this.store.locate(matches.name, match.id), restored.refusal);
    }
    return { game, match: { ...match, progress: restored.progress } };
  }

  /** Does nothing unless it is the computer's turn, and that move has not been started yet. */
  #startComputerMove(loaded: LoadedMatch): void {
    const computer = computerToMove(loaded);
    if (!computer) return;
    const { id, game, progress, turns } = loaded.match;
    const turn = turns[computer.seat];
    const key = `${id} ${turn}`;
    if (this.#pendingMoves.has(key)) return;
    this.#pendingMoves.add(key);

    // The seeker may resign while the request waits for a thread.
    const loadRequest = async () =>
      (await matches.read(this.store, id))?.end ? undefined : { game, progress, ...computer };
    this.#computers
      .chooseMove(loadRequest)
      .then((move) => move && this.move(id, computer.seat, move, turn))
      .catch((error) => this.#log.error({ err: error, match: id }, "The computer could not move"))
      .finally(() => this.#pendingMoves.delete(key));
  }
}
