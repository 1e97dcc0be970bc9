import querystring from "node:querystring";
import { ANSWER, type Move } from "../../engine/state.js";
import { ACCEPT_PREFIX } from "../../quests/quest-game.js";
import { type Form, moveIdOf } from "./form.js";
import type { Allowance } from "./route.js";

/** A character weighs up to nine bytes as sent, so this holds over fifty fields, all full. */
export const MOVE_ALLOWANCE: Allowance = { maxBytes: 2 ** 20, maxFields: 1000 };

const FIELD_NAME = new RegExp(`^${ANSWER}(-\\d{1,4})?$`);

/** Browsers change the line breaks in a field, and some its spaces. An id must come back as it went. */
export function fromOf(state: string): string {
  // Half of a surrogate pair cannot be sent at all, so there the turn alone guards the form.
  return /\p{Surrogate}/u.test(state) ? "" : querystring.escape(state);
}

export function moveIn(form: Form, isAsking: () => boolean): Move {
  const typed = form.entries().filter(([name]) => FIELD_NAME.test(name));
  const fields = Object.fromEntries(
    typed.map(([name, value]) => [name, value.replace(/\r\n?/g, "\n")]),
  );
  const quest = form.optional("accept");
  // With no option picked, a browser that skips `required` sends the question's form bare.
  const id =
    (quest === undefined ? form.optional("move") : ACCEPT_PREFIX + quest) ??
    (ANSWER in fields || isAsking() ? ANSWER : form.required("move"));
  const from = form.optional("from");
  return { id: moveIdOf(id), fields, from: from ? querystring.unescape(from) : undefined };
}
