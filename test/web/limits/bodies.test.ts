import { once } from "node:events";
import type { AddressInfo } from "node:net";
import express, { type ErrorRequestHandler } from "express";
import { expect, it, onTestFinished, vi } from "vitest";
import { readMultipart } from "../../../src/web/http/form.js";
import { BODY_TIMEOUT_MS, limitBody, MAX_LARGE_BODIES } from "../../../src/web/http/limits.js";
import { startServer } from "./crowd.js";
import { chunk, dial, head } from "./wire.js";

const LIMIT = 100_000;
const FORM = "Content-Type: application/x-www-form-urlencoded";
const FILES = "Content-Type: multipart/form-data; boundary=b";
const CHUNKED = "Transfer-Encoding: chunked";

const post = (...headers: string[]) => head("POST /", ...headers);

/** Express's own handler, like its reader, first waits for the end of the body. */
const showStatus: ErrorRequestHandler = (error, _request, response, _next) => {
  response.status(error.status).end();
};

async function startReaders() {
  const readers = [
    limitBody(express.urlencoded({ limit: LIMIT }), LIMIT),
    limitBody(readMultipart(LIMIT, 100), LIMIT),
  ];
  const app = express().post("/", ...readers, (_, response) => void response.end());
  const server = app.use(showStatus).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => void server.close());
  return { server, address: `http://127.0.0.1:${(server.address() as AddressInfo).port}` };
}

it.each([
  ["a form at the limit", `${post(FORM, CHUNKED)}${chunk(LIMIT)}${chunk(0)}`, 200],
  ["a form that is declared too large", post(FORM, `Content-Length: ${LIMIT + 1}`), 413],
  ["an upload that is declared too large", post(FILES, "Content-Length: 9999999999"), 413],
  ["a form with no end", post(FORM, CHUNKED) + chunk(LIMIT + 1), 413],
  ["an upload with no end", post(FILES, CHUNKED) + chunk(LIMIT + 1), 413],
])("answers %s without waiting for more", async (_, request, status) => {
  const { address } = await startReaders();
  expect(await (await dial(address, request)).status).toBe(status);
});

it.each(["/join", "/play/oop-cavern", "/admin"])("bounds an endless form at %s", async (path) => {
  const { address } = await startServer();
  const wire = await dial(address, head(`POST ${path}`, FORM, CHUNKED) + chunk(2 ** 20 + 1));
  expect(await wire.status).toBe(413);
});

it.each([FORM, FILES])("gives up on a body that trickles: %s", async (type) => {
  const { address, server } = await startReaders();
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  onTestFinished(() => void vi.useRealTimers());
  const [slow] = await Promise.all([
    dial(address, post(type, CHUNKED) + chunk(1)),
    once(server, "request"),
  ]);
  vi.advanceTimersByTime(BODY_TIMEOUT_MS);
  expect(await slow.status).toBe(408);
});

it("refuses one large body too many, and still takes small ones", async () => {
  const { address } = await startReaders();
  const large = await Promise.all(
    Array.from({ length: MAX_LARGE_BODIES + 1 }, () =>
      dial(address, post(FORM, CHUNKED) + chunk(LIMIT / 2)),
    ),
  );
  const statuses = large.map(({ status }) => status);
  expect(await Promise.race(statuses)).toBe(429);
  expect(await (await dial(address, `${post(FORM, "Content-Length: 3")}a=b`)).status).toBe(200);

  for (const { socket } of large) socket.write(chunk(0));
  expect((await Promise.all(statuses)).sort()).toEqual([...Array(MAX_LARGE_BODIES).fill(200), 429]);
});
