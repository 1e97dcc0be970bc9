import { once } from "node:events";
import { connect } from "node:net";
import { gunzipSync } from "node:zlib";

/** What Chromium sends with a form or a link, less its cookies. */
const HEADERS = [
  "User-Agent: Mozilla/5.0 (X11; Linux x86_64) AppleWebKit/537.36 Chrome/140.0.0.0 Safari/537.36",
  "Accept: text/html,application/xhtml+xml,application/xml;q=0.9,image/avif,image/webp,*/*;q=0.8",
  "Accept-Encoding: gzip, deflate, br, zstd",
  "Accept-Language: en-GB,en;q=0.9",
  "Sec-Fetch-Site: same-origin",
];

/**
 * One kept-alive connection, with cookies. It speaks just enough HTTP, because `fetch` costs more
 * than a bare server does, and would make every contender look alike.
 */
export class Browser {
  #address;
  #cookies = new Map();
  #socket;
  #received = Buffer.alloc(0);
  #waiting;

  constructor(address) {
    this.#address = new URL(address);
  }

  async connect() {
    this.#socket = connect({ port: this.#address.port, host: this.#address.hostname })
      .setNoDelay()
      .on("data", (chunk) => this.#receive(chunk))
      .on("error", (error) => this.#waiting?.reject(error))
      .on("end", () => this.#waiting?.reject(new Error("The server hung up.")));
    await once(this.#socket, "connect");
  }

  disconnect() {
    this.#socket.destroy();
  }

  /** Resolves to the status, any location, the text, and the bytes of the body as they came. */
  send(path, form) {
    const body = form ? String(new URLSearchParams(form)) : "";
    const lines = [`${form ? "POST" : "GET"} ${path} HTTP/1.1`, `Host: ${this.#address.host}`];
    lines.push(...HEADERS, `Cookie: ${[...this.#cookies.values()].join("; ")}`);
    if (form) {
      lines.push("Content-Type: application/x-www-form-urlencoded");
      lines.push(`Content-Length: ${body.length}`, `Origin: ${this.#address.origin}`);
    }
    this.#socket.write(`${lines.join("\r\n")}\r\n\r\n${body}`);
    return new Promise((resolve, reject) => {
      this.#waiting = { resolve, reject };
    });
  }

  #receive(chunk) {
    const received = this.#received.length > 0 ? Buffer.concat([this.#received, chunk]) : chunk;
    this.#received = received;
    const headEnd = received.indexOf("\r\n\r\n");
    if (headEnd < 0) return;
    const head = received.toString("latin1", 0, headEnd);
    const body = received.subarray(headEnd + 4);
    const length = /^content-length: (\d+)/im.exec(head)?.[1];
    if (!length) return this.#waiting.reject(new Error(`An answer has no length:\n${head}`));
    if (body.length < Number(length)) return;

    this.#received = Buffer.alloc(0);
    for (const [, cookie, name, value] of head.matchAll(/^set-cookie: (([^=]+)=([^;\r]*))/gim)) {
      if (value) this.#cookies.set(name, cookie);
      else this.#cookies.delete(name);
    }
    this.#waiting.resolve({
      status: Number(head.split(" ", 2)[1]),
      location: /^location: (.*)/im.exec(head)?.[1],
      text: (/^content-encoding: gzip/im.test(head) ? gunzipSync(body) : body).toString("latin1"),
      bytes: body.length,
    });
  }
}

export function field({ text }, name) {
  return new RegExp(`name="${name}" value="([^"]*)"`).exec(text)?.[1];
}
