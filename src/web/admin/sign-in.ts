import { type Attempt, MIN_PASSWORD_LENGTH, setPassword } from "../../play/admin/password.js";
import { tryPasswordFrom } from "../floods/password-tries.js";
import type { Form } from "../form.js";
import type { Fault } from "../remark.js";
import { get, post, type Route } from "../route.js";
import { stampOf, type Visit } from "../visit.js";
import { showAdmin } from "./page.js";

export const passwordRoutes: readonly Route[] = [
  get("/admin/password", (visit) => showChange(visit)),
  post("/admin/password", changePassword),
  post("/admin/sign-out", (visit) => {
    visit.site.cookies.admin.clear(visit.response);
    visit.redirect("/admin");
  }),
];

export function showSignIn(visit: Visit, fault?: Fault, status = 200): void {
  visit.show({
    view: "admin/sign-in",
    title: [fault?.message, "Admin sign-in"],
    status,
    model: { fault },
  });
}

/** A stranger's form is never read, so it is the browser that keeps what was typed. */
export function showSignedOut(visit: Visit): void {
  visit.show({
    view: "admin/signed-out",
    title: ["You are not signed in"],
    status: 403,
    model: {},
  });
}

export async function signIn(visit: Visit, form: Form): Promise<void> {
  const attempt = await tryPasswordFrom(visit, form.optional("password") ?? "");
  if (attempt.status !== "right") return showSignIn(visit, ...refusalOf(visit, attempt));
  visit.site.cookies.admin.write(visit.response, stampOf(attempt.hash));
  visit.redirect("/admin");
}

function refusalOf(visit: Visit, attempt: Attempt): [Fault, number] {
  const fault = (message: string) => ({ field: "password", message });
  if (attempt.status === "unset")
    return [fault("This site has no admin password. Set STATEMAZE_ADMIN_PASSWORD."), 403];
  if (attempt.status !== "slowed") return [fault("That is not the password."), 403];
  visit.response.set("Retry-After", String(attempt.seconds));
  return [fault(`Too many tries. Wait ${attempt.seconds} s, then try again.`), 429];
}

function showChange(visit: Visit, fault?: Fault, status = 200): void {
  const model = { fault, fixed: visit.site.office.hasFixedPassword, least: MIN_PASSWORD_LENGTH };
  showAdmin(visit, { view: "password", title: "Password", status, model });
}

async function changePassword(visit: Visit, form: Form): Promise<void> {
  const { store, office, cookies } = visit.site;
  if (office.hasFixedPassword) return showChange(visit, undefined, 409);
  const chosen = form.required("chosen");
  if (chosen.trim().length < MIN_PASSWORD_LENGTH) {
    return showChange(
      visit,
      { field: "chosen", message: `Use at least ${MIN_PASSWORD_LENGTH} characters.` },
      422,
    );
  }
  if (chosen !== form.required("again")) {
    return showChange(
      visit,
      { field: "again", message: "The two new passwords differ. Type them again." },
      422,
    );
  }
  const attempt = await tryPasswordFrom(visit, form.required("password"));
  if (attempt.status !== "right") return showChange(visit, ...refusalOf(visit, attempt));
  await setPassword(store, chosen);
  cookies.admin.clear(visit.response);
  visit.redirect("/admin");
}
