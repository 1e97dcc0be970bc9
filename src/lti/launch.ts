/* Checks the signed token with which a platform opens the site, and reads what it says. */

import { errors, jwtVerify } from "jose";
import { z } from "zod";
import { isRefusal, type Refusal, refuse } from "../engine/state.js";
import { Collection } from "../store/collection.js";
import type { Store } from "../store/store.js";
import { type Message, msg, sentences } from "../text/message.js";
import { describeFailure, PlatformError } from "./call-platform.js";
import { keySetOf } from "./platform-keys.js";
import { Identifier, isAddressIn, originsOf, type Platform, WebAddress } from "./platforms.js";
import { SCORE_SCOPE } from "./scores.js";
import { ALGORITHM } from "./tool-key.js";

export const LTI_CLAIM = "https://purl.imsglobal.org/spec/lti/claim/";
export const DEEP_LINKING_CLAIM = "https://purl.imsglobal.org/spec/lti-dl/claim/";

/** How long a login may take to come back as a launch. */
export const LOGIN_MINUTES = 10;

/** How far a platform's clock may be from ours. */
const CLOCK_TOLERANCE_SECONDS = 30;

/** A platform may send null or nonsense for what it need not send at all. */
const OptionalText = z.string().optional().catch(undefined);

/** Each claim is named by the last part of its address. The e-mail address is not among them. */
const CommonClaims = z.object({
  sub: Identifier,
  name: OptionalText,
  given_name: OptionalText,
  family_name: OptionalText,
  version: z.literal("1.3.0"),
  deployment_id: Identifier,
  roles: z.array(z.string()),
  context: z.object({ id: Identifier, title: OptionalText, label: OptionalText }),
});

const Claims = z.discriminatedUnion("message_type", [
  CommonClaims.extend({
    message_type: z.literal("LtiResourceLinkRequest"),
    resource_link: z.object({ id: Identifier }),
    custom: z.object({ assignment: OptionalText, secret: OptionalText }).catch({}),
    endpoint: z
      .object({ lineitem: WebAddress, scope: z.array(z.string()) })
      .optional()
      .catch(undefined),
  }),
  CommonClaims.extend({
    message_type: z.literal("LtiDeepLinkingRequest"),
    deep_linking_settings: z.object({ deep_link_return_url: WebAddress, data: OptionalText }),
  }),
]);

type Claims = z.infer<typeof Claims>;

const FollowedLink = z.object({
  kind: z.literal("link"),
  id: z.string(),
  /** The code and the secret that deep linking put in it. */
  code: z.string(),
  secret: z.string(),
  /** The address of its column in the gradebook, if it has one that we may write to. */
  lineItem: z.string().optional(),
});

/** A link in a course, which someone has followed. */
export type FollowedLink = Readonly<z.infer<typeof FollowedLink>>;

const DeepLinkRequest = z.object({
  kind: z.literal("deepLink"),
  deployment: z.string(),
  returnUrl: z.string(),
  /** The platform's own, to be sent back as it came. */
  data: z.string().optional(),
});

/** A platform's request that a teacher choose what a new link leads to. */
export type DeepLinkRequest = Readonly<z.infer<typeof DeepLinkRequest>>;

export const LaunchTarget = z.discriminatedUnion("kind", [FollowedLink, DeepLinkRequest]);

export interface Launch {
  readonly platform: Platform;
  /** The platform's id for the person. */
  readonly subject: string;
  readonly name: string;
  readonly role: "teacher" | "pupil";
  readonly course: { readonly id: string; readonly name: string };
  readonly target: FollowedLink | DeepLinkRequest;
}

/** Checks all that a launch's token says. `nonce` is the one that this browser's login was given. */
export async function verifyLaunch(
  store: Store,
  platform: Platform,
  token: string,
  nonce: string,
): Promise<Launch | Refusal> {
  const verified = await jwtVerify(token, keySetOf(store, platform), {
    algorithms: [ALGORITHM],
    issuer: platform.issuer,
    audience: platform.clientId,
    requiredClaims: ["exp", "iat"],
    maxTokenAge: `${LOGIN_MINUTES} minutes`,
    clockTolerance: CLOCK_TOLERANCE_SECONDS,
  }).catch(explainRejection);
  if (isRefusal(verified)) return verified;

  const { payload } = verified;
  const isForSeveral = Array.isArray(payload.aud) && payload.aud.length > 1;
  if ((isForSeveral || payload.azp) && payload.azp !== platform.clientId) return wrongClaim("azp");
  if (payload.nonce !== nonce) return wrongClaim("nonce");
  const named = Object.entries(payload).map(([name, value]) => [
    name.replace(CLAIM_PREFIX, ""),
    value,
  ]);
  const { data: claims, error } = Claims.safeParse(Object.fromEntries(named));
  if (!claims) return wrongClaim(error.issues[0]?.path.join(".") ?? "");
  if (!platform.deployments.includes(claims.deployment_id))
    return refuse(msg("launch.deployment", { id: claims.deployment_id }));
  if (!(await useNonce(store, platform, nonce))) return refuse(msg("launch.reused"));
  return readLaunch(platform, claims);
}

const CLAIM_PREFIX = /^https:\/\/purl\.imsglobal\.org\/spec\/lti(?:-dl|-ags)?\/claim\//;

function wrongClaim(claim: string): Refusal {
  return refuse(msg("launch.claim", { claim }));
}

function explainRejection(error: unknown): Refusal {
  if (error instanceof PlatformError) return refuse(explainMissingKeys(error));
  if (error instanceof errors.JWTExpired) return refuse(msg("launch.expired"));
  if (error instanceof errors.JWTClaimValidationFailed) return wrongClaim(error.claim);
  return error instanceof errors.JOSEAlgNotAllowed
    ? wrongClaim("alg")
    : refuse(msg("launch.signature"));
}

function explainMissingKeys({ failure }: PlatformError): Message {
  return sentences(msg("launch.noKeys"), describeFailure(failure));
}

function readLaunch(platform: Platform, claims: Claims): Launch | Refusal {
  const role = roleOf(claims.roles);
  const target = targetOf(claims);
  if (!role || (role === "pupil" && target.kind === "deepLink")) return refuse(msg("launch.role"));
  if (target.kind === "deepLink" && !isAddressIn(originsOf(platform), target.returnUrl))
    return wrongClaim("deep_link_return_url");
  const { sub: subject, given_name = "", family_name = "", context } = claims;
  const name = claims.name || `${given_name} ${family_name}`;
  const course = { id: context.id, name: context.title || context.label || "" };
  return { platform, subject, name, role, course, target };
}

/** Only a role in this course counts, and whoever is a learner in it is a pupil, whatever else they are. */
function roleOf(roles: readonly string[]): Launch["role"] | undefined {
  const has = (role: string) =>
    roles.includes(`http://purl.imsglobal.org/vocab/lis/v2/membership#${role}`) ||
    roles.includes(role);
  if (has("Learner")) return "pupil";
  return has("Instructor") ? "teacher" : undefined;
}

function targetOf(claims: Claims): Launch["target"] {
  if (claims.message_type === "LtiDeepLinkingRequest") {
    const { deep_link_return_url: returnUrl, data } = claims.deep_linking_settings;
    return { kind: "deepLink", deployment: claims.deployment_id, returnUrl, data };
  }
  const { resource_link, custom, endpoint } = claims;
  const lineItem = endpoint?.scope.includes(SCORE_SCOPE) ? endpoint.lineitem : undefined;
  const { assignment: code = "", secret = "" } = custom;
  return { kind: "link", id: resource_link.id, code, secret, lineItem };
}

/** By the platform's id, each nonce that has been used, until its login would have lapsed anyway. */
export const usedNonces = new Collection(
  "nonces",
  z.object({ used: z.array(z.object({ nonce: z.string(), until: z.number() })) }),
);

/** True only the first time, on any server and across a restart. */
function useNonce(store: Store, platform: Platform, nonce: string): Promise<boolean> {
  return usedNonces.update(store, platform.id, ({ used } = { used: [] }) => {
    if (used.some((one) => one.nonce === nonce)) return { result: false };
    const live = used.filter(({ until }) => until > Date.now());
    const until = Date.now() + LOGIN_MINUTES * 60_000;
    return { save: { used: [...live, { nonce, until }] }, result: true };
  });
}
