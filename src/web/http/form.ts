import type { Request, RequestHandler } from "express";
import multer from "multer";
import { hasErrorCode } from "../../store/errors.js";
import { type Message, msg, sentences, type Wording } from "../../text/message.js";
import { NOTHING_CHANGED, PageError } from "./page-error.js";

/** The largest size of an ordinary form, as sent. */
export const MAX_FORM_BYTES = 16 * 1024;

/** The fields of a posted form. Each is there at most once. */
export class Form {
  readonly #fields = new Map<string, string>();

  readonly uploads: readonly Upload[];

  constructor(request: Request) {
    const files = Array.isArray(request.files) ? request.files : [];
    this.uploads = files.map(({ originalname, buffer }) => ({ name: originalname, bytes: buffer }));
    for (const [name, value] of Object.entries<unknown>(request.body ?? {})) {
      if (typeof value !== "string") throw badForm(msg("form.repeated", { name }));
      this.#fields.set(name, value);
    }
  }

  entries(): [string, string][] {
    return [...this.#fields];
  }

  optional(name: string): string | undefined {
    return this.#fields.get(name);
  }

  required(name: string): string {
    const value = this.#fields.get(name);
    if (value === undefined) throw badForm(msg("form.missing", { name }));
    return value;
  }

  wholeNumber(name: string): number {
    const value = this.required(name);
    if (!/^\d{1,15}$/.test(value)) throw badForm(msg("form.notNumber", { name }));
    return Number(value);
  }
}

/** No offer has a longer id, so a longer one need not travel back in an address. */
const MAX_MOVE_LENGTH = 200;

export function parseMoveId(id: string): string {
  if (id.length > MAX_MOVE_LENGTH) throw badForm(msg("form.longMove"));
  return id;
}

export function badForm(reason: Message): PageError {
  return new PageError(400, msg("form.unreadable"), sentences(reason, NOTHING_CHANGED));
}

export function notAChoice(name: string): PageError {
  return badForm(msg("form.notAChoice", { name }));
}

export function formTooLarge(maxBytes: number): PageError {
  const limit =
    maxBytes < 2 ** 20
      ? msg("form.maxKilobytes", { max: maxBytes / 2 ** 10 })
      : msg("form.maxMegabytes", { max: Math.floor(maxBytes / 2 ** 20) });
  return new PageError(413, msg("form.tooLarge"), sentences(limit, NOTHING_CHANGED));
}

/** The field of a form that needs correcting, and what to change. */
export interface FieldError {
  readonly field: string;
  readonly message: Wording;
}

/** Why a form changed nothing. The page shows this in place of the news of the last move. */
export interface FormFeedback {
  readonly notice?: Wording | undefined;
  readonly fault?: FieldError;
  readonly typed?: Readonly<Record<string, string>> | undefined;
}

const FILES_CUT_SHORT = msg("form.cutShort");

interface Upload {
  /** As the browser gave it. Never use it as a path. */
  readonly name: string;
  readonly bytes: Buffer;
}

/** Reads a form with files into memory. A body of any other kind is left unread. */
export function readMultipart(maxBytes: number, maxParts: number): RequestHandler {
  const limits = { parts: maxParts + 1, fieldSize: maxBytes };
  const read = multer({ limits, defParamCharset: "utf8" }).any();
  return (request, response, next) =>
    read(request, response, (error?: unknown) => {
      if (!error) return next();
      const isCrowded = hasErrorCode(error, "LIMIT_PART_COUNT");
      next(badForm(isCrowded ? msg("form.crowded", { max: maxParts }) : FILES_CUT_SHORT));
    });
}
