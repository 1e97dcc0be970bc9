// The owner's list of learning platforms, and the two ways to add one: a one-time link, or a form.

import { describeFailure, PlatformError } from "../../lti/call-platform.js";
import { PlatformDetails, platforms, WebAddress } from "../../lti/platforms.js";
import {
  closeRegistration,
  isRegistrationCode,
  openRegistration,
  REGISTRATION_DAYS,
  readRegistrationCode,
  register,
} from "../../lti/registration.js";
import { removePlatform } from "../../lti/remove-platform.js";
import { type MessageKey, msg, type Wording } from "../../text/message.js";
import { isLocalAddress } from "../classroom/address.js";
import type { FieldError, Form } from "../http/form.js";
import type { PageRequest } from "../http/page-request.js";
import { adminPath, withQuery } from "../http/paths.js";
import { get, ownerOnly, post, type Route } from "../http/route.js";
import { requireConfirmation, scopeOf, showAdminPage } from "../render/admin-page.js";
import { allowFramesOf } from "./frames.js";
import { toolAddressesOf } from "./login.js";

const PLATFORMS_PATH = adminPath("platforms");

export const platformRoutes: readonly Route[] = [
  get(PLATFORMS_PATH, (page) => showPlatforms(page)),
  post(PLATFORMS_PATH, saveTyped),
  post("/admin/platforms/link", changeLink),
  post("/admin/platforms/:platform/remove", remove),
].map(ownerOnly);

export const registrationRoutes: readonly Route[] = [get("/lti/register", answerRegistration)];

async function showPlatforms(page: PageRequest, typed?: object, fault?: FieldError) {
  const { store, platforms: known } = page.site;
  await known.refresh();
  const code = await readRegistrationCode(store);
  const edited = known.all.find(({ id }) => id === page.query("edit"));
  const address = page.siteAddress();
  const model = {
    rows: known.all.map((platform) => ({
      ...platform,
      editPath: `${withQuery(PLATFORMS_PATH, { edit: platform.id })}#details`,
      removePath: adminPath("platforms", platform.id, "remove"),
    })),
    link: code && address + withQuery("/lti/register", { code }),
    days: REGISTRATION_DAYS,
    isLocal: isLocalAddress(address),
    tool: toolAddressesOf(page),
    typed: typed ?? (edited && { ...edited, deployments: edited.deployments.join(", ") }),
    fault,
  };
  const notices = { saved: msg("platforms.saved"), removed: msg("platforms.removed") };
  showAdminPage(page, {
    view: "lti/platforms",
    section: "platforms",
    title: msg("admin.platforms"),
    notices,
    model,
  });
}

async function saveTyped(page: PageRequest, form: Form): Promise<void> {
  const typed = Object.fromEntries(form.entries().map(([name, value]) => [name, value.trim()]));
  const deployments = (typed.deployments ?? "").split(/[\s,]+/).filter(Boolean);
  const { data, error } = PlatformDetails.safeParse({
    ...typed,
    deployments,
    siteUrl: typed.siteUrl || undefined,
  });
  if (data && deployments.length > 0) {
    await page.site.platforms.save(data);
    return page.redirect(PLATFORMS_PATH, { notice: "saved" });
  }
  const field = String(error?.issues[0]?.path[0] ?? "deployments");
  const isId = field === "clientId" || field === "deployments";
  return showPlatforms(page, typed, {
    field,
    message: msg(isId ? "platforms.needsId" : "platforms.needsAddress"),
  });
}

async function changeLink(page: PageRequest, form: Form): Promise<void> {
  await (form.optional("withdraw") ? closeRegistration : openRegistration)(page.site.store);
  page.redirect(PLATFORMS_PATH);
}

async function remove(page: PageRequest, form: Form): Promise<void> {
  const { store } = page.site;
  const platform = await platforms.read(store, page.param("platform"));
  if (platform) {
    const title = msg("teachers.confirmRemove", { name: platform.issuer });
    const warning = {
      text: msg("platforms.removeText"),
      button: msg("platforms.remove"),
      back: PLATFORMS_PATH,
    };
    if (!requireConfirmation(page, form, { title, ...warning })) return;
    await removePlatform(store, scopeOf(page), platform.id);
    await page.site.platforms.refresh();
  }
  page.redirect(PLATFORMS_PATH, { notice: "removed" });
}

/** A platform opens the link with its own address added. Opened without that, it changes nothing. */
async function answerRegistration(page: PageRequest): Promise<void> {
  const { store, platforms: known } = page.site;
  const show = (status: number, key: MessageKey, text: Wording) =>
    page.show({
      view: "lti/registration",
      title: [msg(key)],
      status,
      model: { title: msg(key), text },
    });
  const showGone = () => show(410, "register.failed", msg("register.gone"));

  const code = page.query("code") ?? "";
  if (!(await isRegistrationCode(store, code))) return showGone();
  const configurationUrl = WebAddress.safeParse(page.query("openid_configuration")).data;
  if (!configurationUrl)
    return show(200, "platforms.add", msg("platforms.linkText", { days: REGISTRATION_DAYS }));

  // Moodle shows this page in a frame, and its administrator has to see a failure too.
  allowFramesOf(page.response, [new URL(configurationUrl).origin]);
  const request = {
    code,
    configurationUrl,
    token: page.query("registration_token"),
    tool: toolAddressesOf(page),
  };
  try {
    if (await register(store, known, request)) show(200, "register.done", msg("register.doneText"));
    else showGone();
  } catch (error) {
    if (!(error instanceof PlatformError)) throw error;
    show(502, "register.failed", describeFailure(error.failure));
  }
}
