import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import express from "express";
import { expect, it, onTestFinished } from "vitest";
import { listen, preparedMessageClasses } from "../../src/cli/listen.js";

it("makes requests and responses whose prototypes Express leaves alone", async () => {
  const app = express().get("/", (request, response) => response.json(request.query));
  const kept: boolean[] = [];
  const server = createServer(preparedMessageClasses(app), (request, response) => {
    const messages = [request, response];
    const before = messages.map(Object.getPrototypeOf);
    app(request, response);
    kept.push(...messages.map((message, at) => Object.getPrototypeOf(message) === before[at]));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());

  const { port } = server.address() as AddressInfo;
  expect(await (await fetch(`http://127.0.0.1:${port}/?a=1`)).json()).toEqual({ a: "1" });
  expect(kept).toEqual([true, true]);
});

it("keeps an idle connection for longer than Caddy's two minutes", async () => {
  const { address, stop } = await listen(express(), "127.0.0.1", 0);
  onTestFinished(stop);
  const keepAlive = (await fetch(address)).headers.get("keep-alive");
  expect(Number(keepAlive.replace("timeout=", ""))).toBeGreaterThan(120);
});
