/* Assignment and Grade Services: sends one score to a column of a platform's gradebook. */

import { randomUUID } from "node:crypto";
import { LRUCache } from "lru-cache";
import { z } from "zod";
import type { SentScore } from "../classroom/assignments/deliveries.js";
import type { Store } from "../store/store.js";
import { callPlatform, PlatformError, parseAnswer } from "./call-platform.js";
import { isAddressIn, originsOf, type Platform } from "./platforms.js";
import { signForPlatform } from "./tool-key.js";

export const SCORE_SCOPE = "https://purl.imsglobal.org/spec/lti-ags/scope/score";

const AccessToken = z.object({ access_token: z.string().regex(/^[!-~]+$/) });

/** Platforms commonly give a token for an hour. One that ends sooner is replaced when it is refused. */
const TOKEN_KEPT_MS = 30 * 60_000;

interface ScoreReport {
  /** The address of the gradebook's column. */
  readonly lineItem: string;
  readonly subject: string;
  /** Null empties the pupil's cell. */
  readonly score: SentScore | null;
  readonly timestamp: number;
}

export class ScoreClient {
  readonly #store: Store;
  readonly #signal: AbortSignal;
  /** By the platform's id. */
  readonly #tokens = new LRUCache<string, string>({ max: 100, ttl: TOKEN_KEPT_MS });

  constructor(store: Store, stopping: AbortSignal) {
    this.#store = store;
    this.#signal = stopping;
  }

  /** @throws PlatformError */
  async send(platform: Platform, report: ScoreReport): Promise<void> {
    const origins = originsOf(platform);
    if (!isAddressIn(origins, report.lineItem)) throw new PlatformError("address");
    const address = new URL(report.lineItem);
    address.pathname = address.pathname.replace(/\/?$/, "/scores");
    const token = this.#tokens.get(platform.id) ?? (await this.#requestToken(platform));
    try {
      await callPlatform(origins, address.href, {
        method: "POST",
        headers: {
          Authorization: `Bearer ${token}`,
          "Content-Type": "application/vnd.ims.lis.v1.score+json",
        },
        body: JSON.stringify(describeScore(report)),
        signal: this.#signal,
      });
    } catch (error) {
      if (error instanceof PlatformError && error.failure.status === 401)
        this.#tokens.delete(platform.id);
      throw error;
    }
  }

  async #requestToken(platform: Platform): Promise<string> {
    const { id, clientId, tokenUrl } = platform;
    const claims = { iss: clientId, sub: clientId, aud: tokenUrl, jti: randomUUID() };
    const body = new URLSearchParams({
      grant_type: "client_credentials",
      client_assertion_type: "urn:ietf:params:oauth:client-assertion-type:jwt-bearer",
      client_assertion: await signForPlatform(this.#store, claims, 5),
      scope: SCORE_SCOPE,
    });
    const request = { method: "POST", body, signal: this.#signal };
    const answer = await callPlatform(originsOf(platform), tokenUrl, request).catch((error) => {
      const { kind, status } = (error as PlatformError).failure;
      throw kind === "refused" ? new PlatformError("token", status) : error;
    });
    const token = parseAnswer(AccessToken, answer).access_token;
    this.#tokens.set(id, token);
    return token;
  }
}

function describeScore({ subject, score, timestamp }: ScoreReport) {
  const about = { userId: subject, timestamp: new Date(timestamp).toISOString() };
  if (!score) return { ...about, activityProgress: "Initialized", gradingProgress: "NotReady" };
  const progress = { activityProgress: "Completed", gradingProgress: "FullyGraded" };
  return { ...about, ...progress, scoreGiven: score.points, scoreMaximum: score.outOf };
}
