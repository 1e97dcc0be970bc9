import { isSameWithoutAccents, parseSeekerName, type SeekerName } from "../../accounts/name.js";
import { findSeekerByName } from "../../accounts/namesakes.js";
import { readSeeker, type Seeker } from "../../accounts/seeker.js";
import { authenticateSeeker, createSeekerForBrowser } from "../../accounts/sign-in.js";
import { isRefusal, refusalWording } from "../../engine/state.js";
import { MATCH_ID_PATTERN } from "../../matches/match.js";
import { msg, type Wording } from "../../text/message.js";
import type { Form } from "../http/form.js";
import { type PageRequest, secretFingerprint } from "../http/page-request.js";
import { matchPath, playPath } from "../http/paths.js";
import { limitSignIn, noteFirstVisit } from "../http/rate-limits.js";
import { get, post, type Route } from "../http/route.js";
import type { Site } from "../site.js";
import { findGuesser, rememberAccount } from "./known-browser.js";

interface SignInForm {
  readonly form: "join" | "resume";
  /** Where the visitor was going. */
  readonly next?: string | undefined;
  readonly seeker?: string | undefined;
  readonly fault?: { readonly field: "seeker" | "secret"; readonly message: Wording };
}

export const signInRoutes: readonly Route[] = [
  post("/join", answerJoin),
  post("/resume", answerResume),
  post("/leave", answerLeave),
  // The address of a form that came back with a fault ends up in histories and bookmarks.
  get("/join", (page) => page.redirect("/")),
  get("/resume", (page) =>
    showSignInForm(page, {
      form: "resume",
      next: page.query("next"),
      seeker: page.query("seeker"),
    }),
  ),
];

export function showSignInForm(page: PageRequest, state: SignInForm, status = 200): void {
  const { joining } = page.site.games.settings;
  const view = joining ? state.form : "resume";
  const heading = view === "join" ? msg("signIn.chooseName") : msg("signIn.resume");
  const title = [state.fault?.message, heading, "statemaze"];
  const next = findDestination(page.site, state.next)?.next;
  // A text browser's Back shows its own copy of a page, whatever the page's headers say.
  const left = page.isTextBrowser ? msg("signIn.leftCloseBrowser") : msg("signIn.left");
  const notice = page.query("notice") === "left" ? left : undefined;
  noteFirstVisit(page);
  page.show({
    view: `accounts/${view}`,
    title,
    status,
    model: { ...state, next, joining, notice },
  });
}

async function answerJoin(page: PageRequest, form: Form): Promise<void> {
  const typed = { seeker: form.optional("seeker") ?? "", next: form.optional("next") };
  if (!page.site.games.settings.joining)
    return showSignInForm(page, { form: "resume", ...typed }, 403);
  const name = parseSeekerName(typed.seeker);
  if (isRefusal(name)) {
    const fault = { field: "seeker", message: refusalWording(name) } as const;
    return showSignInForm(page, { form: "join", ...typed, fault }, 422);
  }

  const { site, language, browser = "" } = page;
  const created = await limitSignIn(page, () =>
    createSeekerForBrowser(site.store, name, browser, language),
  );
  if (!created) {
    const message = msg("signIn.taken");
    const fault = { field: "secret", message } as const;
    return showSignInForm(page, { form: "resume", ...typed, fault }, 409);
  }
  signIn(page, created.seeker);
  page.site.cookies.words.write(page.response, created.words);
  page.redirect("/", { next: findDestination(page.site, typed.next)?.next });
}

async function answerResume(page: PageRequest, form: Form): Promise<void> {
  const typed = { seeker: form.optional("seeker") ?? "", next: form.optional("next") };
  const refuse = (status: number, field: "seeker" | "secret", message: Wording) =>
    showSignInForm(page, { form: "resume", ...typed, fault: { field, message } }, status);

  const name = parseSeekerName(typed.seeker);
  if (isRefusal(name)) return refuse(422, "seeker", refusalWording(name));
  const secret = form.optional("secret") ?? "";
  if (secret.trim() === "") return refuse(422, "secret", msg("signIn.noWords"));

  const authenticate = async () => {
    const seeker = await findSeekerToSignIn(page.site, name);
    return seeker
      ? authenticateSeeker(page.site.store, seeker, secret, findGuesserAt(page, seeker))
      : ({ status: "unknown" } as const);
  };
  const result = await limitSignIn(page, authenticate, await isKnownBrowser(page, name));
  switch (result.status) {
    case "unknown":
      return refuse(422, "seeker", msg("signIn.unknown"));
    case "wrong":
      return refuse(422, "secret", msg("signIn.wrong"));
    case "slowed":
      page.response.set("Retry-After", String(result.seconds));
      return refuse(429, "secret", msg("signIn.slowed", { seconds: result.seconds }));
    case "resumed": {
      signIn(page, result.seeker);
      page.site.cookies.words.clear(page.response);
      return page.redirect(findDestination(page.site, typed.next)?.path ?? "/");
    }
  }
}

export function signIn(page: PageRequest, seeker: Seeker): void {
  page.signIn(seeker);
  rememberAccount(page, seeker.id, secretFingerprint(seeker.secret));
}

export function findGuesserAt(page: PageRequest, seeker: Seeker): string | undefined {
  return findGuesser(page, seeker.id, secretFingerprint(seeker.secret));
}

/** This runs before any rate limit, so it takes the name as typed, and searches for no other. */
async function isKnownBrowser(page: PageRequest, name: SeekerName): Promise<boolean> {
  if (!page.site.cookies.known.read(page.request)) return false;
  const seeker = await findSeekerByName(page.site.store, name);
  return seeker !== undefined && findGuesserAt(page, seeker) !== undefined;
}

/** A name may be typed without its accents, if only one seeker has such a name. */
async function findSeekerToSignIn({ store, admin }: Site, name: SeekerName) {
  const exact = await findSeekerByName(store, name);
  if (exact) return exact;
  const everyone = await admin.roster.all();
  const [only, another] = everyone.filter(({ key }) => isSameWithoutAccents(key, name.key));
  return only && !another ? readSeeker(store, only) : undefined;
}

function answerLeave(page: PageRequest): void {
  // A browser that signed in under release 0.1 has not been remembered yet.
  const session = page.site.cookies.session.read(page.request);
  if (session) rememberAccount(page, session.id, session.stamp);
  page.signOut();
  page.redirect("/", { notice: "left" });
}

export interface SignInDestination {
  /** A game's id, or `matches/` and a match's. It is never an address, so it cannot lead off the site. */
  readonly next: string;
  readonly path: string;
  readonly isMatch: boolean;
}

/** Where a visitor was going when they were asked to sign in, if that is a place of ours. */
export function findDestination({ games }: Site, next = ""): SignInDestination | undefined {
  const match = next.replace(/^matches\//, "");
  if (match !== next && MATCH_ID_PATTERN.test(match))
    return { next, path: matchPath(match), isMatch: true };
  const isGame = games.find(next) ?? games.matchGames.find(({ id }) => id === next);
  return isGame && { next, path: playPath(next), isMatch: false };
}
