import { hash } from "node:crypto";
import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import type { RequestHandler } from "express";
import { packagePath } from "../../runtime/package-path.js";
import { sendCompressed } from "../http/page-request.js";

/** The files of `public/styles/`, in the order of the cascade. */
const PARTS = {
  style: [
    ...["tokens", "elements", "frame", "buttons", "forms", "components", "prose"],
    ...["door", "play", "quests", "maze", "cavern", "paper", "book", "preferences"],
  ],
  match: ["common", "rpsls", "quoridor"].map((part) => `match/${part}`),
  story: ["page", "controls", "looks"].map((part) => `story/${part}`),
  admin: ["common", "board", "seekers", "games"].map((part) => `admin/${part}`),
};

export interface Stylesheet {
  readonly path: string;
  /** Changes with the styles, so that a cached copy never outlives an upgrade. */
  readonly address: string;
  readonly send: RequestHandler;
}

/** Joins the parts once, so that a first visit costs one small request. */
export function buildStylesheet(name: keyof typeof PARTS): Stylesheet {
  const read = (part: string) => readFileSync(packagePath(`public/styles/${part}.css`), "utf8");
  const css = PARTS[name].map(read).join("\n");
  const zipped = gzipSync(css);
  const path = `/${name}.css`;
  return {
    path,
    address: `${path}?v=${hash("sha256", css).slice(0, 10)}`,
    send(_request, response) {
      response.type("css").set("Cache-Control", "public, max-age=31536000");
      sendCompressed(response, css, zipped);
    },
  };
}
