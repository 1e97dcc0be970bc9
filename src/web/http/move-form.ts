// The way from a posted form to a move, and from its result to an answer. Games for one seeker
// and matches both use it.

import querystring from "node:querystring";
import type { ActionResult, Move, Refusal } from "../../engine/state.js";
import { ANSWER, refusalWording } from "../../engine/state.js";
import { ACCEPT_PREFIX } from "../../quests/quest-game.js";
import { msg } from "../../text/message.js";
import { badForm, type Form, type FormFeedback, parseMoveId } from "./form.js";
import type { PageError } from "./page-error.js";
import type { PageRequest } from "./page-request.js";
import type { BodyLimits } from "./route.js";

/** A character takes up to nine bytes as sent, so this holds over fifty fields, all full. */
export const MOVE_BODY_LIMITS: BodyLimits = { maxBytes: 2 ** 20, maxFields: 1000 };

/** The fields that a seeker types in: `answer`, `answer-2` and so on. */
const TYPED_FIELD = new RegExp(`^${ANSWER}(-\\d{1,4})?$`);

/** Reads a form that has either a button's `move` or one typed `answer`, as a match's forms do. */
export function parseMove(form: Form): Move {
  const answer = form.optional(ANSWER);
  const isAnswer = answer !== undefined && form.optional("move") === undefined;
  return isAnswer ? { id: ANSWER, fields: { answer } } : { id: parseMoveId(form.required("move")) };
}

/** Like `parseMove`, for a scene's form, which may also accept a quest or have many fields. */
export function parseSceneMove(form: Form, hasOpenQuestion: () => boolean): Move {
  const typed = form.entries().filter(([name]) => TYPED_FIELD.test(name));
  const fields = Object.fromEntries(
    typed.map(([name, value]) => [name, value.replace(/\r\n?/g, "\n")]),
  );
  const from = form.optional("from");
  const id = parseSceneMoveId(form, hasOpenQuestion);
  return { id, fields, from: from ? querystring.unescape(from) : undefined };
}

function parseSceneMoveId(form: Form, hasOpenQuestion: () => boolean): string {
  const quest = form.optional("accept");
  if (quest !== undefined) return parseMoveId(ACCEPT_PREFIX + quest);
  // If no option is picked, a browser that ignores `required` sends neither of these fields.
  const isBare = form.optional("move") === undefined && form.optional(ANSWER) === undefined;
  return isBare && hasOpenQuestion() ? ANSWER : parseMove(form).id;
}

/**
 * Encodes a State's id for the hidden field `from`. Browsers change the line breaks in a field,
 * and some change its spaces, but the id must come back exactly as it was sent.
 */
export function encodeStateId(id: string): string {
  // Half of a surrogate pair cannot be sent at all. For such an id, only the turn guards the form.
  return /\p{Surrogate}/u.test(id) ? "" : querystring.escape(id);
}

export function unknownCommand(): PageError {
  return badForm(msg("form.unknownCommand"));
}

/**
 * The query to redirect with after an action. It holds only codes, and the next page turns them
 * into words, so that no link can put its own words on our page.
 */
export function resultQuery({ status }: ActionResult, move?: Move): Record<string, string> {
  if (status === "taken") return {};
  return status === "refused" && move ? { notice: status, move: move.id } : { notice: status };
}

/** Reads back the move that `resultQuery` reported as refused, so that the page can say why. */
export function refusedMoveOf(page: PageRequest): Move | undefined {
  return page.query("notice") === "refused" ? { id: page.query("move") ?? "" } : undefined;
}

/** What to show when a refused form is sent back, with what was typed, in place of a redirect. */
export function refusalFeedback(refusal: Refusal, typed?: Move["fields"]): FormFeedback {
  const [{ field }, message] = [refusal, refusalWording(refusal)];
  return field ? { fault: { field, message }, typed } : { notice: message, typed };
}
