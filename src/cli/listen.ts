import { once } from "node:events";
import { createServer, type ServerResponse } from "node:http";
import { type AddressInfo, isIPv6 } from "node:net";
import { setTimeout } from "node:timers/promises";
import type { Express } from "express";
import { lanAddresses } from "../web/classroom/address.js";
import { preparedMessageClasses } from "../web/http/message-classes.js";
import { limitConnections } from "./connection-limit.js";
import { CommandError } from "./output.js";

/** How long stopping waits for a client that is slow to send its form or to read its response. */
const GRACE_MS = 10_000;

const TIMEOUTS = {
  headersTimeout: 15_000,
  requestTimeout: 300_000,
  // Longer than a proxy's usual minute, so that the proxy never reuses a connection as we close it.
  keepAliveTimeout: 65_000,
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
export async function listen(app: Express, host: string, port: number): Promise<Listener> {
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
  const url = (name: string) => `http://${isIPv6(name) ? `[${name}]` : name}:${bound.port}`;
  return {
    address: url(everywhere ? "127.0.0.1" : host),
    networkAddresses: everywhere ? lanAddresses().map(url) : [],
    async stop() {
      server.close();
      await Promise.race([drain(), setTimeout(GRACE_MS, undefined, { ref: false })]);
      server.closeAllConnections();
    },
  };
}

function explainListenError(
  { code, message }: NodeJS.ErrnoException,
  host: string,
  port: number,
): string {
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
