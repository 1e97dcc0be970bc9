import { NO_CLASS } from "../../accounts/class-id.js";
import { deleteGuest, readGuestProgress } from "../../accounts/guests.js";
import { isSameWithoutAccents, parseSeekerName, type SeekerName } from "../../accounts/name.js";
import { findNamesakes } from "../../accounts/namesakes.js";
import { readSeeker, type Seeker } from "../../accounts/seeker.js";
import { authenticateNamesakes, createSeekerForBrowser } from "../../accounts/sign-in.js";
import { isRefusal, refusalWording } from "../../engine/state.js";
import { MATCH_ID_PATTERN } from "../../matches/match.js";
import { messageFor } from "../../text/language.js";
import { msg, type Wording } from "../../text/message.js";
import type { Form } from "../http/form.js";
import { type PageRequest, secretFingerprint, WELCOME_QUERY } from "../http/page-request.js";
import { matchPath, playPath } from "../http/paths.js";
import { limitSignIn, noteFirstVisit } from "../http/rate-limits.js";
import { get, post, type Route } from "../http/route.js";
import { looksOf } from "../play/looks.js";
import type { TextSource } from "../render/localize.js";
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
  get("/join", showJoin),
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
  const { next, game, needsName } = findDestination(page.site, state.next) ?? {};
  const title = [state.fault?.message, game && messageFor(game.title, game), heading, "statemaze"];
  // A text browser's Back shows its own copy of a page, whatever the page's headers say.
  const left = page.isTextBrowser ? msg("signIn.leftCloseBrowser") : msg("signIn.left");
  const notice = page.query("notice") === "left" ? left : undefined;
  noteFirstVisit(page);
  page.show({
    view: `accounts/${view}`,
    title,
    status,
    model: { ...state, next, destination: game, needsName, isGuest: page.isGuest, joining, notice },
  });
}

/** Where a guest takes a name. Others come here from a bookmark of a form that had a fault. */
async function showJoin(page: PageRequest): Promise<void> {
  const next = page.query("next");
  if (await page.guest()) showSignInForm(page, { form: "join", next });
  else page.redirect("/", { next });
}

async function answerJoin(page: PageRequest, form: Form): Promise<void> {
  const typed = { seeker: form.optional("seeker") ?? "", next: form.optional("next") };
  const guest = await page.guest();
  if (!page.site.games.settings.joining)
    return showSignInForm(page, { form: "resume", ...typed }, 403);
  const name = parseSeekerName(typed.seeker);
  if (isRefusal(name)) {
    const fault = { field: "seeker", message: refusalWording(name) } as const;
    return showSignInForm(page, { form: "join", ...typed, fault }, 422);
  }

  const { site, language, browser = "" } = page;
  const created = await limitSignIn(page, async () => {
    const progress = guest && (await readGuestProgress(site.store, guest));
    return createSeekerForBrowser(site.store, name, browser, language, NO_CLASS, progress);
  });
  if (!created && guest) {
    const fault = { field: "seeker", message: msg("guest.nameTaken") } as const;
    return showSignInForm(page, { form: "join", ...typed, fault }, 409);
  }
  if (!created) {
    const message = msg("signIn.taken");
    const fault = { field: "secret", message } as const;
    return showSignInForm(page, { form: "resume", ...typed, fault }, 409);
  }
  if (guest) await deleteGuest(site.store, guest);
  signIn(page, created.seeker);
  page.site.cookies.words.write(page.response, created.words);
  const destination = findDestination(site, typed.next);
  // A match may start, and its page be replaced, before the words have been written down.
  if (destination?.game) page.redirect(destination.path, WELCOME_QUERY);
  else page.redirect("/", { next: destination?.next });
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
    const [first, ...others] = await findSeekersToSignIn(page.site, name);
    if (!first) return { status: "unknown" } as const;
    const guesserAt = (seeker: Seeker) => findGuesserAt(page, seeker);
    return authenticateNamesakes(page.site.store, [first, ...others], secret, guesserAt);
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
  const namesakes = await findNamesakes(page.site.store, name);
  return namesakes.some((seeker) => findGuesserAt(page, seeker) !== undefined);
}

/** A name may be typed without its accents, if only one name fits. */
async function findSeekersToSignIn(site: Site, name: SeekerName): Promise<Seeker[]> {
  const exact = await findNamesakes(site.store, name);
  if (exact.length > 0) return exact;
  const everyone = await site.scopeFor().seekers();
  const alike = everyone.filter(({ key }) => isSameWithoutAccents(key, name.key));
  if (new Set(alike.map(({ key }) => key)).size > 1) return [];
  const found = await Promise.all(alike.map((one) => readSeeker(site.store, one)));
  return found.filter((seeker) => seeker !== undefined);
}

async function answerLeave(page: PageRequest): Promise<void> {
  const guest = await page.guest();
  if (guest) {
    // Nothing could bring them back, so their slot is freed.
    await deleteGuest(page.site.store, guest);
    page.signOut();
    return page.redirect("/");
  }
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
  /** Guests are kept out of games for two, where a rival sees a name and a match outlasts a guest. */
  readonly needsName: boolean;
  /** What the door says of the game. A match has none. */
  readonly game?: TextSource & {
    readonly title: string;
    readonly blurb: string | undefined;
    readonly cover: string | undefined;
    readonly palette: string | undefined;
  };
}

/** Where a visitor was going when they were asked to sign in, if that is a place of ours. */
export function findDestination({ games }: Site, next = ""): SignInDestination | undefined {
  const match = next.replace(/^matches\//, "");
  if (match !== next && MATCH_ID_PATTERN.test(match))
    return { next, path: matchPath(match), isMatch: true, needsName: true };
  const forOne = games.find(next);
  const found = forOne ?? games.matchGames.find(({ id }) => id === next);
  if (!found) return undefined;
  const { title, blurb, messages } = found;
  const looks = { cover: forOne?.cover, palette: forOne && looksOf(forOne).palette };
  const game = { title, blurb, messages, language: forOne?.language, ...looks };
  return { next, path: playPath(next), isMatch: false, needsName: !forOne, game };
}
