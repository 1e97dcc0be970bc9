import { Busboy } from "@fastify/busboy";
import type { RequestHandler } from "express";
import { boundedBody } from "./floods/bounded-body.js";
import { badForm } from "./form.js";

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
  const readBounded = boundedBody(read, maxBytes);
  return (request, response, next) =>
    request.is("multipart/form-data") ? readBounded(request, response, next) : next();
}
