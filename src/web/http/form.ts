import { Busboy } from "@fastify/busboy";
import type { Request, RequestHandler } from "express";
import { limitBody } from "./limits.js";
import { PageError } from "./page-error.js";

/** The most that a form may weigh, in bytes as sent. */
export const MAX_FORM_BYTES = 16 * 1024;

/** The fields of a posted form. Each is there at most once. */
export class Form {
  readonly #fields = new Map<string, string>();

  readonly uploads: readonly Upload[];

  constructor(request: Request, uploads: readonly Upload[] = []) {
    this.uploads = uploads;
    for (const [name, value] of Object.entries<unknown>(request.body ?? {})) {
      if (typeof value !== "string") throw badForm(`It has the field “${name}” more than once.`);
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
    if (value === undefined) throw badForm(`It has no field “${name}”.`);
    return value;
  }

  wholeNumber(name: string): number {
    const value = this.required(name);
    if (!/^\d{1,15}$/.test(value)) throw badForm(`Its field “${name}” is not a whole number.`);
    return Number(value);
  }
}

/** No offer has a longer id, so a longer one need not travel back in an address. */
const MAX_MOVE_LENGTH = 200;

export function parseMoveId(id: string): string {
  if (id.length > MAX_MOVE_LENGTH) throw badForm("Its move is too long to be one of ours.");
  return id;
}

export function badForm(reason: string): PageError {
  return new PageError(400, "That form could not be read", `${reason} Nothing has changed.`);
}

export function formTooLarge(maxBytes: number): PageError {
  const size =
    maxBytes < 2 ** 20 ? `${maxBytes / 2 ** 10} KB` : `${Math.floor(maxBytes / 2 ** 20)} MB`;
  return new PageError(
    413,
    "That form is too large",
    `It can hold ${size} at most. Nothing has changed.`,
  );
}

/** The field of a form that needs correcting, and what to change. */
export interface FieldError {
  readonly field: string;
  readonly message: string;
}

/** What came of a form that changed nothing. It stands in for the news of the last move. */
export interface FormFeedback {
  readonly notice?: string | undefined;
  readonly fault?: FieldError;
  readonly typed?: Readonly<Record<string, string>> | undefined;
}

const MAX_PARTS = 100;

export interface Upload {
  readonly field: string;
  /** As the browser gave it. Never use it as a path. */
  readonly name: string;
  readonly bytes: Buffer;
}

/** Reads a form with files into `request.body` and `response.locals.uploads`, in memory. */
export function readMultipart(maxBytes: number): RequestHandler {
  const read: RequestHandler = (request, response, next) => {
    const fields = new Map<string, string | string[]>();
    const uploads: Upload[] = [];
    let ended = false;
    const end = (error?: Error) => {
      if (ended) return;
      ended = true;
      request.unpipe().resume();
      request.body = Object.fromEntries(fields);
      response.locals.uploads = uploads;
      next(error);
    };
    const garbled = () => end(badForm("Its files did not arrive whole."));
    const crowded = () => end(badForm(`It has more than ${MAX_PARTS} parts.`));

    try {
      const headers = { "content-type": request.get("Content-Type") ?? "" };
      const parser = new Busboy({ headers, limits: { parts: MAX_PARTS, fieldSize: maxBytes } });
      parser.on("field", (name, value) => fields.set(name, fields.has(name) ? [value] : value));
      parser.on("file", (field, stream, name) => {
        const chunks: Buffer[] = [];
        stream.on("data", (chunk) => chunks.push(chunk)).on("error", garbled);
        // A file field that was left empty still sends a part, with no name.
        stream.on("end", () => name && uploads.push({ field, name, bytes: Buffer.concat(chunks) }));
      });
      parser
        .on("partsLimit", crowded)
        .on("error", garbled)
        .on("finish", () => end());
      request.pipe(parser);
    } catch {
      garbled();
    }
  };
  const readBounded = limitBody(read, maxBytes);
  return (request, response, next) =>
    request.is("multipart/form-data") ? readBounded(request, response, next) : next();
}
