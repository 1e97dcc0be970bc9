/* Sends the marks that are owed to platforms' gradebooks, and tries again until each has arrived. */

import { readSeeker } from "../accounts/seeker.js";
import type { VisibleGames } from "../catalogue/site-settings.js";
import { watchAcceptedAnswers } from "../classroom/accepted-answers.js";
import { type Assignment, assignments } from "../classroom/assignments/assignment.js";
import { attemptRecords, codeOfAttemptKey } from "../classroom/assignments/attempts.js";
import type { Delivery, DeliveryFailure } from "../classroom/assignments/deliveries.js";
import { deliveries, updateDeliveries } from "../classroom/assignments/deliveries.js";
import {
  listPupils,
  type Pupil,
  readMarking,
  readResults,
} from "../classroom/assignments/results.js";
import type { Scope } from "../classroom/scope.js";
import type { Log } from "../runtime/log.js";
import { RecordIndex } from "../store/record-index.js";
import { ifDamaged, type Store } from "../store/store.js";
import { MAX_CALL_MS, PlatformError } from "./call-platform.js";
import { readSubject } from "./members.js";
import { findOwedMarks } from "./owed-marks.js";
import type { Platform } from "./platforms.js";
import { ScoreClient } from "./scores.js";

const FIRST_RETRY_MS = 2000;
const MAX_RETRY_MS = 30 * 60_000;

/** How long other servers leave a mark to the one that is sending it, which may have been killed. */
const LEASE_MS = MAX_CALL_MS + 5000;

/** A record that is edited by hand raises no notice, so every assignment is looked at this often. */
const REVIEW_EVERY_MS = 60 * 60_000;

/** A platform ignores a score that is no later than the one it has, and Moodle compares whole seconds. */
const MIN_TIMESTAMP_STEP_MS = 1000;

interface OutboxServices {
  readonly store: Store;
  readonly log: Log;
  readonly games: VisibleGames;
  readonly owner: Scope;
  readonly stopping: AbortSignal;
}

/** One round of sending to one platform. */
interface Round {
  readonly platform: Platform;
  /** Once the platform is found to be down, the round's other marks fail without a call. */
  outage?: DeliveryFailure;
}

export class Outbox {
  readonly #services: OutboxServices;
  readonly #client: ScoreClient;
  /** The codes of the assignments that have a column, by platform. */
  readonly #linked: RecordIndex<Assignment, { code: string; platform: string }>;
  /** When each assignment next needs a look. One that is not in here needs it now. */
  readonly #due = new Map<string, number>();

  constructor(services: OutboxServices) {
    const { store, log, stopping } = services;
    this.#services = services;
    this.#client = new ScoreClient(store, stopping);
    this.#linked = new RecordIndex(store, log, {
      collection: assignments,
      summarise: ({ code, lti }) => (lti?.lineItem ? { code, platform: lti.platform } : undefined),
      groupOf: ({ platform }) => platform,
    });
    const wake = (code?: string) => (code ? this.#due.delete(code) : this.#due.clear());
    assignments.watch(store, wake);
    deliveries.watch(store, wake);
    attemptRecords.watch(store, (key) => wake(key && codeOfAttemptKey(key)));
    watchAcceptedAnswers(store, () => wake());
  }

  /** Sends what is due. Platforms are served side by side, so a slow one holds up no other. */
  async deliver(platforms: readonly Platform[]): Promise<void> {
    const rounds = await Promise.allSettled(platforms.map((platform) => this.#run({ platform })));
    for (const round of rounds) if (round.status === "rejected") throw round.reason;
  }

  async #run(round: Round): Promise<void> {
    const { log, stopping } = this.#services;
    for (const { code } of await this.#linked.inGroup(round.platform.id)) {
      if (stopping.aborted || (this.#due.get(code) ?? 0) > Date.now()) continue;
      // Set first, so that a change during the review calls for another. If it fails, this stays.
      this.#due.set(code, Date.now() + LEASE_MS);
      const next = await this.#review(round, code).catch(
        ifDamaged((error) => void log.error(error.message)),
      );
      if (this.#due.has(code))
        this.#due.set(code, Math.min(next ?? Infinity, Date.now() + REVIEW_EVERY_MS));
    }
  }

  /** Sends an assignment's marks. Resolves to when a retry is due, or someone's time runs out. */
  async #review(round: Round, code: string): Promise<number | undefined> {
    const { store, owner, stopping } = this.#services;
    const marking = await this.#readMarking(code);
    if (!marking) return undefined;
    const { assignment } = marking;
    const inClass = await owner.pupilsOf({ id: assignment.classId });
    const results = await readResults(store, marking, await listPupils(store, assignment, inClass));
    const owed = findOwedMarks(
      assignment,
      results,
      (await deliveries.read(store, code))?.sent ?? [],
    );
    const times = results.flatMap(({ status }) =>
      status && !status.isOver ? Date.now() + status.clock.left : [],
    );
    for (const { pupil, last } of owed) {
      if (last?.retry && last.retry.at > Date.now()) times.push(last.retry.at);
      else if (!stopping.aborted) await this.#send(round, code, pupil);
    }
    return Math.min(...times);
  }

  async #readMarking(code: string) {
    const { store, games } = this.#services;
    const assignment = await assignments.read(store, code);
    if (!assignment) return undefined;
    await games.whenLoaded(assignment.game);
    return readMarking(store, assignment, games.findEvenHidden(assignment.game));
  }

  async #send(round: Round, code: string, pupil: Pupil): Promise<void> {
    const { store } = this.#services;
    const claimed = await this.#claim(code, pupil);
    if (!claimed) return;
    const failure = round.outage ?? (await this.#call(round, pupil, claimed));
    const tries = claimed.retry?.tries ?? 1;
    const at = Date.now() + Math.min(MAX_RETRY_MS, FIRST_RETRY_MS * 2 ** (tries - 1));
    const outcome = { ...claimed, retry: failure && { at, tries, failure } };
    const isClaimed = (one: Delivery) =>
      one.pupil === pupil.id && one.timestamp === claimed.timestamp;
    await updateDeliveries(store, code, (sent) =>
      sent.map((one) => (isClaimed(one) ? outcome : one)),
    );

    // The assignment or the pupil may have been deleted just before the claim was written.
    if (!(await assignments.read(store, code))?.lti) await deliveries.delete(store, code);
    else if (!(await readSeeker(store, pupil)))
      await updateDeliveries(store, code, (sent) => sent.filter((one) => one.pupil !== pupil.id));
  }

  /**
   * Records the mark that is about to be sent. It is read afresh within the update, which runs again
   * if another server writes first. So of two timestamps, the later always has the newer mark.
   */
  #claim(code: string, pupil: Pupil): Promise<Delivery | undefined> {
    const { store } = this.#services;
    return deliveries.update(store, code, async ({ sent } = { sent: [] }) => {
      const marking = await this.#readMarking(code);
      const lineItem = marking?.assignment.lti?.lineItem;
      if (!lineItem) return { result: undefined };
      const [owed] = findOwedMarks(
        marking.assignment,
        await readResults(store, marking, [pupil]),
        sent,
      );
      if (!owed || (owed.last?.retry?.at ?? 0) > Date.now()) return { result: undefined };

      const { score, last } = owed;
      const timestamp = Math.max(Date.now(), (last?.timestamp ?? 0) + MIN_TIMESTAMP_STEP_MS);
      const retry = {
        ...last?.retry,
        at: Date.now() + LEASE_MS,
        tries: (last?.retry?.tries ?? 0) + 1,
      };
      const claimed = { pupil: pupil.id, score, lineItem, timestamp, retry };
      return { save: { sent: [...sent.filter((one) => one !== last), claimed] }, result: claimed };
    });
  }

  /** Resolves to why the mark did not arrive, if it did not. */
  async #call(
    round: Round,
    pupil: Pupil,
    delivery: Delivery,
  ): Promise<DeliveryFailure | undefined> {
    const { store, log, stopping } = this.#services;
    const subject = await readSubject(store, pupil);
    if (subject === undefined) return { kind: "noAccount" };
    try {
      await this.#client.send(round.platform, { ...delivery, subject });
      return undefined;
    } catch (error) {
      if (!(error instanceof PlatformError)) throw error;
      const { failure } = error;
      if (["unreachable", "timeout", "token"].includes(failure.kind)) round.outage = failure;
      if (!stopping.aborted && !delivery.retry?.failure)
        log.warn({ platform: round.platform.issuer, ...failure }, "A mark could not be delivered");
      return failure;
    }
  }
}

/** Ends the wait of every mark of this assignment that has failed. */
export function retryNow(store: Store, code: string): Promise<void> {
  return updateDeliveries(store, code, (sent) =>
    sent.map((one) => (one.retry ? { ...one, retry: { ...one.retry, at: 0, tries: 0 } } : one)),
  );
}
