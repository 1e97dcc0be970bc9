import { constants, gzipSync } from "node:zlib";
import type { Response } from "express";

/**
 * Sends text gzipped to a browser that takes it. Unless that was done beforehand it is done here,
 * at the fastest level, which for a page costs less than handing it to another thread.
 */
export function sendCompressed(response: Response, text: string, zipped?: Buffer): void {
  response.vary("Accept-Encoding");
  if (response.req.acceptsEncodings("gzip")) {
    response.set("Content-Encoding", "gzip");
    response.send(zipped ?? gzipSync(text, { level: constants.Z_BEST_SPEED }));
  } else {
    response.send(text);
  }
}
