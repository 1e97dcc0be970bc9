import type { IncomingMessage, Server, ServerResponse } from "node:http";
import type { Socket } from "node:net";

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
