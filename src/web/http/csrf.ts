import type { Request } from "express";
import { msg } from "../../text/message.js";
import type { Form } from "./form.js";
import { PageError } from "./page-error.js";
import type { PageRequest } from "./page-request.js";

/**
 * The CSRF check: refuses a form that none of our pages gave to this browser. The token is the main
 * check, because text browsers send no `Origin` and ignore SameSite. Headers are checked if sent.
 */
export function checkCsrf(page: PageRequest, form: Form): void {
  if (comesFromElsewhere(page.request, page.site.publicUrl)) {
    throw new PageError(403, msg("error.otherSite"), msg("error.otherSiteText"));
  }
  if (!page.request.headers.cookie) {
    throw new PageError(403, msg("error.noCookies"), msg("error.noCookiesText"));
  }
  if (!page.hasValidCsrfToken(form.optional("token") ?? "")) {
    throw new PageError(403, msg("error.oldForm"), msg("error.oldFormText"));
  }
}

function comesFromElsewhere(request: Request, publicUrl: URL | undefined): boolean {
  const site = request.get("Sec-Fetch-Site");
  // This header is preferred, because a proxy may have rewritten the Host that Origin must match.
  if (site === "same-origin") return false;
  if (site === "cross-site" || site === "same-site") return true;
  const origin = request.get("Origin");
  if (origin === undefined || origin === publicUrl?.origin) return false;
  return URL.parse(origin)?.host !== request.host?.toLowerCase();
}
