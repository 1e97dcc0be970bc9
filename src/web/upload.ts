import { Busboy } from "@fastify/busboy";
import type { RequestHandler } from "express";
import { badForm, tooLarge } from "./form.js";

const MAX_PARTS = 100;

export interface Upload {
  readonly field: string;
  /** As the browser gave it. Never use it as a path. */
  readonly name: string;
  readonly bytes: Buffer;
}

/** Reads a form with files into `request.body` and `response.locals.uploads`, in memory. */
export function readMultipart(maxBytes: number): RequestHandler {
  return (request, response, next) => {
    if (!request.is("multipart/form-data")) return next();
    if (Number(request.get("Content-Length")) > maxBytes) return next(tooLarge(maxBytes));

    const fields = new Map<string, string | string[]>();
    const uploads: Upload[] = [];
    let received = 0;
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
      request.on("data", (chunk: Buffer) => {
        received += chunk.length;
        if (received > maxBytes) end(tooLarge(maxBytes));
      });
      request.pipe(parser);
    } catch {
      garbled();
    }
  };
}
