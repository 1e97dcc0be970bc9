import { once } from "node:events";
import type { Server, ServerOptions } from "node:http";
import { createServer, IncomingMessage, ServerResponse } from "node:http";
import { type AddressInfo, isIPv6, type Socket } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import type { Express } from "express";
import { lanAddresses } from "../web/classroom/address.js";
import { CommandError } from "./output.js";

/** How long stopping waits for a client that is slow to send its form or to read its response. */
const GRACE_MS = 10_000;

const TIMEOUTS = {
  headersTimeout: 15_000,
  requestTimeout: 300_000,
  // Longer than Caddy's two minutes, so that a proxy never reuses a connection as we close it.
  keepAliveTimeout: 130_000,
  connectionsCheckingInterval: 1000,
};

/** A connection with no traffic for this long is closed, such as one whose client never reads. */
const IDLE_TIMEOUT_MS = 300_000;

/** One browser opens up to six connections. */
const MAX_CONNECTIONS = 8000;

/** A whole school may connect at once, and with Node's default half of it would have to retry. */
const BACKLOG = 4096;

export interface Listener {
  /** The site's address on this machine. */
  readonly address: string;
  /** The site's addresses for other machines, if the server listens on every interface. */
  readonly networkAddresses: readonly string[];
  /** Stops accepting connections, and finishes the requests under way. */
  stop(): Promise<void>;
}

/** Serves an app over HTTP, with timeouts, a limit on connections and a graceful stop. */
export async function listen(
  app: Express,
  host: string,
  port: number,
  basePath = "",
): Promise<Listener> {
  const underWay = new Set<ServerResponse>();
  const server = createServer(
    { ...TIMEOUTS, ...preparedMessageClasses(app) },
    (request, response) => {
      underWay.add(response);
      response.once("close", () => underWay.delete(response));
      if (!server.listening) response.setHeader("Connection", "close");
      app(request, response);
    },
  );
  server.setTimeout(IDLE_TIMEOUT_MS);
  limitConnections(server, MAX_CONNECTIONS);
  server.listen({ port, host, backlog: BACKLOG });
  await once(server, "listening").catch((error: NodeJS.ErrnoException) => {
    throw new CommandError(explainListenError(error, host, port));
  });

  const drain = async () => {
    for (const response of underWay) await new Promise((done) => response.once("close", done));
  };
  const bound = server.address() as AddressInfo;
  const everywhere = bound.address === "0.0.0.0" || bound.address === "::";
  const url = (name: string) =>
    `http://${isIPv6(name) ? `[${name}]` : name}:${bound.port}${basePath}`;
  return {
    address: url(everywhere ? "127.0.0.1" : host),
    networkAddresses: everywhere ? lanAddresses().map(url) : [],
    async stop() {
      server.close();
      await Promise.race([drain(), sleep(GRACE_MS, undefined, { ref: false })]);
      server.closeAllConnections();
    },
  };
}

function explainListenError({ code, message }: NodeJS.ErrnoException, host: string, port: number) {
  switch (code) {
    case "EADDRINUSE":
      return `Port ${port} is in use. Stop the program that has it, or choose another with --port.`;
    case "EACCES":
      return `This user may not listen on port ${port}. Choose one above 1023 with --port.`;
    case "EADDRNOTAVAIL":
    case "ENOTFOUND":
    case "EAI_AGAIN":
      return `"${host}" is not an address of this machine. Use --host 127.0.0.1 or --host 0.0.0.0.`;
    default:
      return `Cannot listen on ${host}, port ${port} (${message}). Check --host and --port.`;
  }
}

/** A browser shows an early answer only once it has stopped sending, so it gets a moment to. */
const LINGER_MS = 5000;

/**
 * Limits a server's connections by closing the one that has been idle longest. Node's own limit
 * refuses new connections, which would let idle ones shut everyone out.
 */
export function limitConnections(server: Server, max: number): void {
  /** Each connection with its pending response, if any. The least recently used comes first. */
  const open = new Map<Socket, ServerResponse | undefined>();

  server.on("connection", (socket) => {
    open.set(socket, undefined);
    socket.once("close", () => open.delete(socket));
    if (open.size <= max) return;
    for (const [other, pending] of open) {
      if (pending?.req.complete && !pending.writableEnded) continue;
      open.delete(other);
      other.destroy();
      return;
    }
  });

  server.prependListener("request", (request, response) => {
    const { socket } = request;
    if (open.delete(socket)) open.set(socket, response);
    response.once("finish", () => {
      if (open.get(socket) === response) open.set(socket, undefined);
      if (!request.complete) closeSoon(request, socket);
    });
  });
}

/** Node would go on reading a body that has been refused, which may have no end. */
function closeSoon(request: IncomingMessage, socket: Socket): void {
  setTimeout(() => request.complete || socket.destroy(), LINGER_MS).unref();
}

/**
 * Options for the one server that serves this app. Express gives each request and response a new
 * prototype, which undoes V8's optimisations wherever they go. Those made by these classes have it
 * from the start, so Express finds nothing to change.
 */
export function preparedMessageClasses(app: Express): ServerOptions {
  class Request extends IncomingMessage {}
  class Response<Asked extends IncomingMessage> extends ServerResponse<Asked> {}
  app.request = Object.setPrototypeOf(Request.prototype, app.request);
  app.response = Object.setPrototypeOf(Response.prototype, app.response);
  return { IncomingMessage: Request, ServerResponse: Response };
}
