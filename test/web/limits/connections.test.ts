import { once } from "node:events";
import { createServer, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { expect, it, onTestFinished, vi } from "vitest";
import { limitConnections } from "../../../src/cli/listen.js";
import { chunk, dial, head } from "./wire.js";

/** Takes two connections. It holds its answer to `/held`, and answers anything else unread. */
async function startServer() {
  const held: ServerResponse[] = [];
  const server = createServer(({ url }, response) =>
    url === "/held" ? held.push(response) : response.end(),
  );
  limitConnections(server, 2);
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  const address = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const hold = async (text: string) => {
    const [wire] = await Promise.all([dial(address, text), once(server, "request")]);
    return wire;
  };
  return { address, held, hold };
}

it.each([
  ["silent", ""],
  ["slow with its headers", "GET / HT"],
  ["slow with its body", head("POST /held", "Content-Length: 9")],
])("makes room by dropping a connection that is %s, and not one that waits", async (_, text) => {
  const { address, held, hold } = await startServer();
  const waiting = await hold(head("GET /held"));
  const idle = await dial(address, text);
  expect(await (await dial(address, head("GET /"))).status).toBe(200);
  await idle.closed;
  held[0]?.end();
  expect(await waiting.status).toBe(200);
});

it("drops the new connection when every other is waiting for a response", async () => {
  const { address, hold } = await startServer();
  const waiting = [await hold(head("GET /held")), await hold(head("GET /held"))];
  await (await dial(address)).closed;
  expect(waiting.map(({ socket }) => socket.closed)).toEqual([false, false]);
});

it("hangs up on a body that goes on after its answer", async () => {
  const { address } = await startServer();
  vi.useFakeTimers({ toFake: ["setTimeout"] });
  onTestFinished(() => void vi.useRealTimers());
  const endless = await dial(address, head("POST /", "Transfer-Encoding: chunked") + chunk(9));
  expect(await endless.status).toBe(200);
  vi.runOnlyPendingTimers();
  await endless.closed;
});
