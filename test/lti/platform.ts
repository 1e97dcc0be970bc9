// A small learning platform on loopback. It checks what the site sends it, and can refuse, fail and hang.
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import express from "express";
import { createRemoteJWKSet, exportJWK, generateKeyPair, jwtVerify, SignJWT } from "jose";
import { onTestFinished } from "vitest";

export const CLAIM = "https://purl.imsglobal.org/spec/lti/claim/";
export const DEEP = "https://purl.imsglobal.org/spec/lti-dl/claim/";
export const ENDPOINT = "https://purl.imsglobal.org/spec/lti-ags/claim/endpoint";
export const ROLE = "http://purl.imsglobal.org/vocab/lis/v2/";
export const SCORE_SCOPE = "https://purl.imsglobal.org/spec/lti-ags/scope/score";
const TOOL = "https://purl.imsglobal.org/spec/lti-tool-configuration";

/** Making a key is slow, so every platform has these two. It publishes only the one in use. */
export const KEYS = await Promise.all(
  ["first", "second"].map(async (kid) => {
    const { privateKey, publicKey } = await generateKeyPair("RS256");
    return { kid, privateKey, jwk: { ...(await exportJWK(publicKey)), kid } };
  }),
);

export const VALE = { sub: "t-1", name: "Vera Vale", role: "Instructor" };
export const IDA = { sub: "p-1", name: "Ida Moss", role: "Learner" };
export const KIT = { sub: "p-2", name: "Kit Lark", role: "Learner" };

const escaped = (text: string) => text.replaceAll("&", "&amp;").replaceAll('"', "&quot;");

function formPage(action: string, fields: Record<string, string>): string {
  const inputs = Object.entries(fields).map(
    ([name, value]) => `<input type="hidden" name="${name}" value="${escaped(value)}">`,
  );
  return `<form method="post" action="${action}">${inputs.join("")}<button>Continue</button></form>`;
}

export class TestPlatform {
  address = "";
  readonly clientId = "client-7";
  key = KEYS[0];
  /** What the site said of itself when it registered. */
  tool;
  /** The path of every request so far. */
  readonly calls: string[] = [];
  /** Every score that was taken, in order. */
  readonly scores = [];
  /** By the start of a path, a handler that answers in place of the usual one. */
  readonly faults = new Map<string, express.RequestHandler>();
  readonly tokens = new Set<string>();
  readonly #launches = new Map<string, object>();

  static async start(): Promise<TestPlatform> {
    const platform = new TestPlatform();
    const server = platform.#app().listen(0, "127.0.0.1");
    await once(server, "listening");
    platform.address = `http://127.0.0.1:${server.address().port}`;
    onTestFinished(() => void server.close().closeAllConnections());
    return platform;
  }

  /** The fields of the owner's form. */
  get details() {
    const { address, clientId } = this;
    const urls = {
      authUrl: `${address}/auth`,
      tokenUrl: `${address}/token`,
      keysUrl: `${address}/keys`,
    };
    return { issuer: address, clientId, deployments: "d-1", ...urls };
  }

  /** The fields that begin a launch of this link, or else deep linking. */
  login({ sub, name, role }, { course = "c-1", link = undefined, claims = {} } = {}) {
    const message = link
      ? {
          [`${CLAIM}message_type`]: "LtiResourceLinkRequest",
          [`${CLAIM}resource_link`]: { id: link.id },
          [`${CLAIM}custom`]: link.custom,
          [ENDPOINT]: { scope: [SCORE_SCOPE], lineitem: `${this.address}/items/${link.id}?type=1` },
        }
      : {
          [`${CLAIM}message_type`]: "LtiDeepLinkingRequest",
          [`${DEEP}deep_linking_settings`]: {
            deep_link_return_url: `${this.address}/return`,
            data: "ours",
          },
        };
    const hint = randomUUID();
    this.#launches.set(hint, {
      ...{ sub, name, email: "someone@school.test", ...message },
      [`${CLAIM}version`]: "1.3.0",
      [`${CLAIM}deployment_id`]: "d-1",
      [`${CLAIM}roles`]: [`${ROLE}membership#${role}`],
      [`${CLAIM}context`]: { id: course, title: "Year 7 Maths" },
      ...claims,
    });
    return { iss: this.address, client_id: this.clientId, login_hint: sub, lti_message_hint: hint };
  }

  /** The claims that answer the site's authentication request. */
  claimsFor(query: URLSearchParams) {
    const now = Math.floor(Date.now() / 1000);
    const standard = { iss: this.address, aud: query.get("client_id"), nonce: query.get("nonce") };
    return {
      ...standard,
      iat: now,
      exp: now + 60,
      ...this.#launches.get(query.get("lti_message_hint")),
    };
  }

  sign(claims, { kid, privateKey } = this.key, alg = "RS256"): Promise<string> {
    return new SignJWT(claims).setProtectedHeader({ alg, kid }).sign(privateKey);
  }

  /** The link that a deep linking response asks for. */
  async readDeepLink(jwt: string) {
    const { payload } = await this.#verify(jwt, this.address);
    if (payload[`${DEEP}data`] !== "ours") throw new Error("Our data did not come back.");
    return { id: randomUUID(), ...payload[`${DEEP}content_items`][0] };
  }

  /** What the gradebook shows for a person, such as "3/4". */
  markOf({ sub }, link): string | undefined {
    const last = this.scores.findLast(({ userId, item }) => userId === sub && item === link.id);
    return last?.scoreGiven === undefined ? undefined : `${last.scoreGiven}/${last.scoreMaximum}`;
  }

  #verify(jwt: string, audience: string) {
    const keys = createRemoteJWKSet(new URL(this.tool.jwks_uri));
    return jwtVerify(jwt, keys, { issuer: this.clientId, audience, algorithms: ["RS256"] });
  }

  #app() {
    const app = express().use(express.urlencoded(), express.json({ type: ["json", "+json"] }));
    app.use((request, response, next) => {
      this.calls.push(request.path);
      const fault = [...this.faults].find(([start]) => request.path.startsWith(start))?.[1];
      return fault ? fault(request, response, next) : next();
    });
    app.get("/configuration", (_, response) => {
      const { issuer, authUrl, tokenUrl, keysUrl } = this.details;
      const endpoints = {
        authorization_endpoint: authUrl,
        token_endpoint: tokenUrl,
        jwks_uri: keysUrl,
      };
      response.json({ issuer, ...endpoints, registration_endpoint: `${issuer}/register` });
    });
    app.post("/register", (request, response) => {
      if (request.get("Authorization") !== "Bearer let-me-in") return response.sendStatus(401);
      this.tool = request.body;
      response.json({ client_id: this.clientId, [TOOL]: { deployment_id: "d-1" } });
    });
    app.get("/keys", (_, response) => response.json({ keys: [this.key.jwk] }));
    app.get("/course", ({ query }, response) => {
      const start = formPage(this.tool.initiate_login_uri, query);
      response.send(`<iframe width="900" height="600" srcdoc="${escaped(start)}"></iframe>`);
    });
    app.get("/auth", async (request, response) => {
      const query = new URL(request.url, this.address).searchParams;
      if (!this.tool.redirect_uris.includes(query.get("redirect_uri")))
        return response.sendStatus(400);
      const id_token = await this.sign(this.claimsFor(query));
      response.send(formPage(query.get("redirect_uri"), { state: query.get("state"), id_token }));
    });
    app.post("/return", async ({ body }, response) =>
      response.json(await this.readDeepLink(body.JWT)),
    );
    app.post("/token", async ({ body }, response) => {
      await this.#verify(body.client_assertion, this.details.tokenUrl);
      if (body.scope !== SCORE_SCOPE) return response.sendStatus(400);
      const token = randomUUID();
      this.tokens.add(`Bearer ${token}`);
      response.json({ access_token: token, token_type: "Bearer", expires_in: 3600 });
    });
    app.post("/items/:item/scores", (request, response) => {
      const { body, params, query } = request;
      if (!this.tokens.has(request.get("Authorization"))) return response.sendStatus(401);
      if (query.type !== "1") return response.sendStatus(404);
      const last = this.scores.findLast(
        ({ userId, item }) => userId === body.userId && item === params.item,
      );
      const secondOf = ({ timestamp }) => Math.floor(Date.parse(timestamp) / 1000);
      if (last && secondOf(last) >= secondOf(body)) return response.sendStatus(409);
      this.scores.push({ ...body, item: params.item });
      response.sendStatus(204);
    });
    return app;
  }
}
