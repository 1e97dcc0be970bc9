import type { Request } from "express";
import type { Form } from "./form.js";
import { PageError } from "./page-error.js";
import type { PageRequest } from "./page-request.js";

/**
 * Refuses a form that one of our own pages did not give to this browser. The token decides,
 * because text browsers send no `Origin` and ignore SameSite. Headers count where they come.
 */
export function checkCsrf(visit: PageRequest, form: Form): void {
  if (comesFromElsewhere(visit.request)) {
    const explanation = "Only this site's own pages can send its forms. Nothing has changed.";
    throw new PageError(403, "That form came from another site", explanation);
  }
  if (!visit.request.headers.cookie) {
    throw new PageError(
      403,
      "Your browser is refusing cookies",
      "This site needs cookies to remember who you are from one page to the next, and uses them " +
        "for nothing else. Allow cookies for this site (in lynx, answer A for Always), and try again.",
    );
  }
  if (!visit.hasValidCsrfToken(form.optional("token") ?? "")) {
    const explanation =
      "It was made for another browser or seeker, or its cookies are gone. Nothing has changed.";
    throw new PageError(403, "That form is out of date", explanation);
  }
}

function comesFromElsewhere(request: Request): boolean {
  const site = request.get("Sec-Fetch-Site");
  // The browser's own word is best: a proxy may have rewritten the Host that Origin must match.
  if (site === "same-origin") return false;
  if (site === "cross-site" || site === "same-site") return true;
  const origin = request.get("Origin");
  return origin !== undefined && URL.parse(origin)?.host !== request.host?.toLowerCase();
}
