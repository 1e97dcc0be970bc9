/* Dynamic registration: a platform opens the owner's one-time link, and the two swap their details. */

import { hash, randomBytes } from "node:crypto";
import { z } from "zod";
import { Collection } from "../store/collection.js";
import { withLock } from "../store/queue.js";
import type { Store } from "../store/store.js";
import { callPlatform, PlatformError, parseAnswer } from "./call-platform.js";
import type { KnownPlatforms, PlatformDetails } from "./platforms.js";
import { Identifier, isAddressIn, WebAddress } from "./platforms.js";
import { SCORE_SCOPE } from "./scores.js";

export const REGISTRATION_DAYS = 7;

const KEY = "lti-registration";
const links = new Collection("site", z.object({ code: z.string(), expires: z.number() }));

/** The site has one link at a time. This makes one if none is open. */
export function openRegistration(store: Store): Promise<void> {
  const expires = Date.now() + REGISTRATION_DAYS * 24 * 60 * 60_000;
  const made = { code: randomBytes(16).toString("hex"), expires };
  return links.update(store, KEY, (now) => ({
    save: now && now.expires > Date.now() ? undefined : made,
    result: undefined,
  }));
}

export function closeRegistration(store: Store): Promise<void> {
  return links.delete(store, KEY);
}

export async function readRegistrationCode(store: Store): Promise<string | undefined> {
  const link = await links.read(store, KEY);
  return link && link.expires > Date.now() ? link.code : undefined;
}

/** Hashes are compared, so that the time taken says nothing of the code. */
export async function isRegistrationCode(store: Store, given: string): Promise<boolean> {
  const code = await readRegistrationCode(store);
  return code !== undefined && hash("sha256", code) === hash("sha256", given);
}

/** What a platform has to know of this site. */
export interface ToolAddresses {
  readonly login: string;
  readonly launch: string;
  readonly keys: string;
}

interface RegistrationRequest {
  readonly code: string;
  readonly configurationUrl: string;
  /** The platform's own secret, which lets us register. */
  readonly token: string | undefined;
  readonly tool: ToolAddresses;
}

/**
 * Adds the platform, and uses the link up. Resolves to false if it has been used meanwhile.
 * @throws PlatformError, and then the link can be tried again.
 */
export function register(store: Store, known: KnownPlatforms, request: RegistrationRequest) {
  return withLock(store, KEY, async () => {
    if (!(await isRegistrationCode(store, request.code))) return false;
    const details = await swapDetails(request);
    await closeRegistration(store);
    await known.save(details);
    return true;
  });
}

const Configuration = z.object({
  issuer: WebAddress,
  authorization_endpoint: WebAddress,
  token_endpoint: WebAddress,
  jwks_uri: WebAddress,
  registration_endpoint: WebAddress,
});

const TOOL_CONFIGURATION = "https://purl.imsglobal.org/spec/lti-tool-configuration";

const Registration = z.object({
  client_id: Identifier,
  [TOOL_CONFIGURATION]: z.object({ deployment_id: Identifier.optional() }).optional(),
});

async function swapDetails(request: RegistrationRequest): Promise<PlatformDetails> {
  const { configurationUrl, token, tool } = request;
  const origins = [new URL(configurationUrl).origin];
  const found = parseAnswer(Configuration, await callPlatform(origins, configurationUrl));
  // Otherwise one host could pose as another's issuer, or send our calls to a third.
  if (!Object.values(found).every((address) => isAddressIn(origins, address)))
    throw new PlatformError("address");

  const answer = await callPlatform(origins, found.registration_endpoint, {
    method: "POST",
    headers: {
      "Content-Type": "application/json",
      ...(token && { Authorization: `Bearer ${token}` }),
    },
    body: JSON.stringify(describeTool(tool)),
  });
  const registration = parseAnswer(Registration, answer);
  const deployment = registration[TOOL_CONFIGURATION]?.deployment_id;
  return {
    issuer: found.issuer,
    clientId: registration.client_id,
    deployments: deployment ? [deployment] : [],
    authUrl: found.authorization_endpoint,
    tokenUrl: found.token_endpoint,
    keysUrl: found.jwks_uri,
  };
}

/** It asks for people's names and for permission to send marks, and never for an e-mail address. */
function describeTool({ login, launch, keys }: ToolAddresses) {
  return {
    application_type: "web",
    client_name: "statemaze",
    response_types: ["id_token"],
    grant_types: ["implicit", "client_credentials"],
    initiate_login_uri: login,
    redirect_uris: [launch],
    jwks_uri: keys,
    token_endpoint_auth_method: "private_key_jwt",
    scope: SCORE_SCOPE,
    [TOOL_CONFIGURATION]: {
      domain: new URL(launch).host,
      target_link_uri: launch,
      claims: ["iss", "sub", "name"],
      messages: [{ type: "LtiDeepLinkingRequest", target_link_uri: launch }],
    },
  };
}
