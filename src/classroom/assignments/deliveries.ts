import { z } from "zod";
import { Collection } from "../../store/collection.js";
import type { Store } from "../../store/store.js";

/* What has been sent to a learning platform's gradebook. `lti/outbox.ts` does the sending. */

const SentScore = z.object({ points: z.number(), outOf: z.number() });

export type SentScore = Readonly<z.infer<typeof SentScore>>;

const DeliveryFailure = z.object({
  kind: z.enum([
    "noColumn",
    "noAccount",
    "address",
    "unreachable",
    "timeout",
    "token",
    "refused",
    "garbled",
  ]),
  /** The HTTP status of a refusal. */
  status: z.int().optional(),
});

export type DeliveryFailure = Readonly<z.infer<typeof DeliveryFailure>>;

const Delivery = z.object({
  pupil: z.string(),
  /** Null if it empties the pupil's cell. */
  score: SentScore.nullable(),
  lineItem: z.string(),
  timestamp: z.number(),
  /** Missing once the platform has confirmed it. */
  retry: z
    .object({ at: z.number(), tries: z.int(), failure: DeliveryFailure.optional() })
    .optional(),
});

/** The last score that was sent for a pupil. It is written before it is sent. */
export type Delivery = Readonly<z.infer<typeof Delivery>>;

/** By the assignment's code. */
export const deliveries = new Collection(
  "deliveries",
  z.object({ sent: z.array(Delivery).readonly() }),
);

/** Changes an assignment's deliveries, if it has any. */
export function updateDeliveries(
  store: Store,
  code: string,
  change: (sent: readonly Delivery[]) => readonly Delivery[],
) {
  return deliveries.update(store, code, (now) => ({
    save: now && { sent: change(now.sent) },
    result: undefined,
  }));
}
