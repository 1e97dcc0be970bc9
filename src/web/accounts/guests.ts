import { createGuest } from "../../accounts/guests.js";
import { msg } from "../../text/message.js";
import type { Form } from "../http/form.js";
import type { PageRequest } from "../http/page-request.js";
import { allowNewGuest } from "../http/rate-limits.js";
import { post, type Route } from "../http/route.js";
import { findDestination, showSignInForm } from "./sign-in.js";

export const guestRoutes: readonly Route[] = [post("/guest", playAsGuest)];

async function playAsGuest(page: PageRequest, form: Form): Promise<void> {
  const { site, browser = "" } = page;
  const next = form.optional("next");
  if (!site.games.settings.joining) return showSignInForm(page, { form: "resume", next }, 403);

  // A door that was left open in another tab must not sign its seeker out.
  if (!(await page.seeker())) {
    const guest = allowNewGuest(page) && (await createGuest(site.store, browser));
    if (!guest) {
      const fault = { field: "seeker", message: msg("guest.noRoom") } as const;
      return showSignInForm(page, { form: "join", next, fault }, 429);
    }
    page.signIn(guest);
  }
  page.redirect(findDestination(site, next)?.path ?? "/");
}
