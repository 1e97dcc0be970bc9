// The first half of a launch: the platform says who is coming, and we send the browser back to be vouched for.

import { randomBytes } from "node:crypto";
import { parse } from "cookie";
import type { Request } from "express";
import { z } from "zod";
import { LOGIN_MINUTES } from "../../lti/launch.js";
import { originsOf, type Platform } from "../../lti/platforms.js";
import type { ToolAddresses } from "../../lti/registration.js";
import { msg, type Wording } from "../../text/message.js";
import { cookieAttributes, readFrameCookie, setFrameCookie } from "../http/cookies.js";
import type { Form } from "../http/form.js";
import type { PageRequest } from "../http/page-request.js";
import { fromAnySite, get, post, type Route } from "../http/route.js";
import { allowFormsTo } from "./frames.js";

export const loginRoutes: readonly Route[] = [
  get("/lti/login", logIn),
  fromAnySite(post("/lti/login", logIn)),
];

export function toolAddressesOf(page: PageRequest): ToolAddresses {
  const base = `${page.siteAddress()}/lti`;
  return { login: `${base}/login`, launch: `${base}/launch`, keys: `${base}/jwks` };
}

export function showRefusal(page: PageRequest, status: number, reason: Wording): void {
  page.show({ view: "lti/refused", title: [msg("launch.refused")], status, model: { reason } });
}

const LOGIN_FIELDS = ["iss", "client_id", "login_hint", "lti_message_hint"] as const;

type LoginFields = Partial<Record<(typeof LOGIN_FIELDS)[number], string>>;

async function logIn(page: PageRequest, form: Form): Promise<void> {
  const fields: LoginFields = {};
  for (const name of LOGIN_FIELDS) fields[name] = form.optional(name) ?? page.query(name);
  await page.site.platforms.refresh();
  const platform = page.site.platforms.find(fields.iss, fields.client_id);
  if (!platform) return showRefusal(page, 403, msg("launch.unknownPlatform"));
  if (!fields.login_hint)
    return showRefusal(page, 400, msg("launch.claim", { claim: "login_hint" }));

  // A platform may answer a login only once, so a frame's cookies are tried out before it is asked.
  if (page.query("cookies") === "set") {
    if (!readFrameCookie(page.request)) return offerTab(page, platform, fields);
  } else if (mayBeFramed(page.request)) {
    setFrameCookie(page.response);
    return page.redirect("/lti/login", { ...fields, cookies: "set" });
  }
  redirectToPlatform(page, platform, fields);
}

/** Over plain HTTP a browser does not say what a page is for, but it still asks for an upgrade. */
function mayBeFramed(request: Request): boolean {
  const destination = request.get("Sec-Fetch-Dest");
  return destination ? destination === "iframe" : request.get("Upgrade-Insecure-Requests") === "1";
}

/** The button begins the same login again. It opens nothing by itself: the platform must still vouch. */
function offerTab(page: PageRequest, platform: Platform, fields: LoginFields): void {
  allowFormsTo(page.response, originsOf(platform));
  const model = { fields: Object.entries(fields).filter(([, value]) => value) };
  page.show({ view: "lti/open-tab", title: [msg("launch.openTab")], model });
}

function redirectToPlatform(page: PageRequest, platform: Platform, fields: LoginFields): void {
  const [state, nonce] = [randomBytes(16).toString("hex"), randomBytes(16).toString("hex")];
  const maxAge = LOGIN_MINUTES * 60_000;
  const login = { state, nonce, platform: platform.id, expires: Date.now() + maxAge };
  const attributes = { ...loginCookieAttributes(page), maxAge };
  page.response.cookie(COOKIE_PREFIX + state, page.site.tokens.encrypt(login), attributes);

  const address = new URL(platform.authUrl);
  const query = {
    scope: "openid",
    response_type: "id_token",
    response_mode: "form_post",
    prompt: "none",
    client_id: platform.clientId,
    redirect_uri: toolAddressesOf(page).launch,
    state,
    nonce,
    login_hint: fields.login_hint,
    lti_message_hint: fields.lti_message_hint,
  };
  for (const [name, value] of Object.entries(query))
    if (value) address.searchParams.set(name, value);
  page.response.set("Cache-Control", "no-store").redirect(302, address.href);
}

/** Each login has a cookie of its own, so that two at once do not undo each other. */
const COOKIE_PREFIX = "statemaze-login-";

const Login = z.object({
  state: z.string(),
  nonce: z.string(),
  platform: z.string(),
  expires: z.number(),
});

/** The login that this browser began with this state. No other browser can finish it. */
export function takeLogin(page: PageRequest, state: string): z.infer<typeof Login> | undefined {
  const name = COOKIE_PREFIX + state;
  const login = Login.safeParse(
    page.site.tokens.decrypt(parse(page.request.headers.cookie ?? "")[name] ?? ""),
  ).data;
  if (login?.state !== state || login.expires < Date.now()) return undefined;
  page.response.clearCookie(name, loginCookieAttributes(page));
  return login;
}

/**
 * The cookie has to come back with a form from another site. `SameSite=None` needs HTTPS, and
 * without it browsers do the same for a new cookie that has no `SameSite` at all.
 */
function loginCookieAttributes(page: PageRequest) {
  const attributes = cookieAttributes(page.response);
  return {
    ...attributes,
    path: page.url("/lti"),
    sameSite: attributes.secure && ("none" as const),
  };
}
