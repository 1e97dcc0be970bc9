import type { Request } from "express";
import type { Form } from "./form.js";
import { PageError } from "./page-error.js";
import type { PageRequest } from "./page-request.js";

/**
 * The CSRF check: refuses a form that none of our pages gave to this browser. The token decides,
 * because text browsers send no `Origin` and ignore SameSite. Headers are checked if sent.
 */
export function checkCsrf(page: PageRequest, form: Form): void {
  if (comesFromElsewhere(page.request)) {
    const explanation = "Only this site's own pages can send its forms. Nothing has changed.";
    throw new PageError(403, "That form came from another site", explanation);
  }
  if (!page.request.headers.cookie) {
    throw new PageError(
      403,
      "Your browser is refusing cookies",
      "This site needs cookies to remember who you are from one page to the next, and uses them " +
        "for nothing else. Allow cookies for this site (in lynx, answer A for Always), and try again.",
    );
  }
  if (!page.hasValidCsrfToken(form.optional("token") ?? "")) {
    const explanation =
      "It was made for another browser or seeker, or its cookies are gone. Nothing has changed.";
    throw new PageError(403, "That form is out of date", explanation);
  }
}

function comesFromElsewhere(request: Request): boolean {
  const site = request.get("Sec-Fetch-Site");
  // This header is preferred, because a proxy may have rewritten the Host that Origin must match.
  if (site === "same-origin") return false;
  if (site === "cross-site" || site === "same-site") return true;
  const origin = request.get("Origin");
  return origin !== undefined && URL.parse(origin)?.host !== request.host?.toLowerCase();
}
