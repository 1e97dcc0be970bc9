/* Lets the platforms that the owner has added frame our pages, and nobody else. */

import type { RequestHandler, Response } from "express";
import type { KnownPlatforms } from "../../lti/platforms.js";

export function allowPlatformFrames(platforms: KnownPlatforms): RequestHandler {
  return (_, response, next) => {
    if (platforms.origins.length > 0) allowFramesOf(response, platforms.origins);
    next();
  };
}

export function allowFramesOf(response: Response, origins: readonly string[]): void {
  // This older header cannot name an origin.
  response.removeHeader("X-Frame-Options");
  setDirective(response, "frame-ancestors", origins);
}

/** For a page with a form that is sent to a platform, or is redirected to one. */
export function allowFormsTo(response: Response, origins: readonly string[]): void {
  setDirective(response, "form-action", ["'self'", ...origins]);
}

function setDirective(response: Response, name: string, sources: readonly string[]): void {
  const directives = String(response.get("Content-Security-Policy")).split(";");
  const changed = directives.map((one) =>
    one.startsWith(`${name} `) ? [name, ...sources].join(" ") : one,
  );
  response.set("Content-Security-Policy", changed.join(";"));
}
