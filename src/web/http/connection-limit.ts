import type { IncomingMessage, Server, ServerResponse } from "node:http";
import type { Socket } from "node:net";

/** A browser shows an early answer only once it has stopped sending, so it gets a moment to. */
const LINGER_MS = 5000;

/**
 * Keeps a server to so many connections. Node's own bound refuses the newcomer, so silent
 * connections would shut everyone out. Here it is the one that has been idle longest that goes.
 */
export function limitConnections(server: Server, most: number): void {
  /** Each with the answer that it is owed, if any. The one that asked longest ago comes first. */
  const open = new Map<Socket, ServerResponse | undefined>();

  server.on("connection", (socket) => {
    open.set(socket, undefined);
    socket.once("close", () => open.delete(socket));
    if (open.size <= most) return;
    for (const [other, owed] of open) {
      if (owed?.req.complete && !owed.writableEnded) continue;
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
      if (!request.complete) hangUpSoon(request, socket);
    });
  });
}

/** Node would go on reading a body that has been refused, which may have no end. */
function hangUpSoon(request: IncomingMessage, socket: Socket): void {
  setTimeout(() => request.complete || socket.destroy(), LINGER_MS).unref();
}
