import { hash } from "node:crypto";
import { z } from "zod";
import { ExpiringRecords } from "../../store/expiring-records.js";
import type { Store } from "../../store/store.js";

/* A pupil who has neither their cookie nor their words can ask the teacher to let them in. */

const MAX_REQUESTS = 100;
const KEPT_MINUTES = 30;

const ApprovalRequest = z.object({
  /** A hash of the id of the browser that asked. */
  id: z.string(),
  pupil: z.object({ id: z.string(), recordKey: z.string() }),
  /** The team that they typed. */
  team: z.string(),
  isApproved: z.boolean(),
});

export type ApprovalRequest = Readonly<z.infer<typeof ApprovalRequest>>;

/** By the assignment's code. */
const requests = new ExpiringRecords("approvals", z.array(ApprovalRequest), KEPT_MINUTES);

export function requestIdOf(browser: string): string {
  return hash("sha256", `approval ${browser}`).slice(0, 32);
}

/** Shown on both screens, so that the teacher lets in the pupil who is in front of them. */
export function checkNumberOf({ id }: ApprovalRequest): number {
  return 100 + (Number.parseInt(id.slice(0, 8), 16) % 900);
}

export async function readApprovalRequests(store: Store, code: string): Promise<ApprovalRequest[]> {
  return (await requests.read(store, code)) ?? [];
}

/** A browser has one request at a time. When there are too many, the oldest makes way. */
export async function askForApproval(
  store: Store,
  code: string,
  request: Omit<ApprovalRequest, "isApproved">,
) {
  await requests.update(store, code, (all = []) =>
    [...all.filter(({ id }) => id !== request.id), { ...request, isApproved: false }].slice(
      -MAX_REQUESTS,
    ),
  );
}

/** The pupil is named too, because the browser may since have asked to be someone else. */
export async function approveRequest(store: Store, code: string, id: string, pupil: string) {
  await requests.update(store, code, (all) =>
    all?.map((one) =>
      one.id === id && one.pupil.id === pupil ? { ...one, isApproved: true } : one,
    ),
  );
}

export async function dropRequest(store: Store, code: string, id: string): Promise<void> {
  await requests.update(store, code, (all) => all?.filter((one) => one.id !== id));
}

export function forgetApprovalRequests(store: Store, code: string): Promise<void> {
  return requests.delete(store, code);
}
