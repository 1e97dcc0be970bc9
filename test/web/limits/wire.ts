import { once } from "node:events";
import { connect, type Socket } from "node:net";
import { onTestFinished } from "vitest";

/** A bare connection, for requests that no browser would make. */
export interface Wire {
  readonly socket: Socket;
  /** The status of the first answer. */
  readonly status: Promise<number>;
  readonly closed: Promise<unknown>;
}

export async function dial(address: string, text = ""): Promise<Wire> {
  const { hostname, port } = new URL(address);
  const socket = connect(Number(port), hostname).on("error", () => {});
  onTestFinished(() => void socket.destroy());
  const closed = new Promise((done) => socket.once("close", done));
  const status = new Promise<number>((done) =>
    socket.once("data", (head) => done(Number(String(head).split(" ")[1]))),
  );
  await once(socket, "connect");
  socket.write(text);
  return { socket, status, closed };
}

export function head(line: string, ...headers: string[]): string {
  return [`${line} HTTP/1.1`, "Host: localhost", ...headers, "", ""].join("\r\n");
}

export function chunk(bytes: number): string {
  return `${bytes.toString(16)}\r\n${"x".repeat(bytes)}\r\n`;
}
