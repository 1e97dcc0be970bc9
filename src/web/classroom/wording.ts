import type { Problem } from "../../engine/problem.js";
import { formatCount } from "../../text/format.js";
import type { PageRequest } from "../http/page-request.js";

/** An address carries only a code, so that no link can put words on the admin's page. */
const NOTICES = new Map([
  ["opened", "Joining is open."],
  ["closed", "Joining is closed."],
  ["moved", "Their group is saved."],
  ["reset", "The game is reset."],
  ["passed", "They are past the question."],
  ["moved-on", "They are no longer at that question, so nothing has changed."],
  ["deleted", "Deleted, with all that was saved."],
]);

export function noticeOf(visit: PageRequest): string | undefined {
  return NOTICES.get(visit.query("notice") ?? "");
}

export function membersPhrase(size: number, group: string): string {
  return `${formatCount(size, "seeker")} in ${group || "no group"}`;
}

export function sentenceOf({ line, message }: Problem): string {
  return line === null ? message : `Line ${line}: ${message}`;
}
