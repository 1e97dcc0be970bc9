import { once } from "node:events";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";
import { onTestFinished } from "vitest";

/** A relay in front of the test's own database, which can fail in the ways that a network does. */
export async function wireTo(url: string) {
  const target = new URL(url);
  const sockets = new Set<Socket>();
  let isFrozen = false;
  let doomed: { text: string; meanwhile: () => unknown } | undefined;
  let held: { text: string; meanwhile: () => unknown } | undefined;

  const server = createServer((near) => {
    const far = connect(Number(target.port), target.hostname);
    let beforeCut: (() => unknown) | undefined;
    near.on("data", async (bytes) => {
      if (held && bytes.includes(held.text)) {
        const { meanwhile } = held;
        held = undefined;
        near.pause();
        await meanwhile();
        near.resume();
      }
      if (doomed && bytes.includes(doomed.text))
        [beforeCut, doomed] = [doomed.meanwhile, undefined];
      if (!isFrozen) far.write(bytes);
    });
    far.on("data", async (bytes) => {
      if (!beforeCut) return void (isFrozen || near.write(bytes));
      far.pause();
      await beforeCut();
      near.destroy();
    });
    for (const [one, other] of [
      [near, far],
      [far, near],
    ] as const) {
      sockets.add(one);
      one.on("error", () => {}).on("close", () => other.destroy());
    }
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => {
    server.close();
    for (const socket of sockets) socket.destroy();
  });

  return {
    url: url.replace(`:${target.port}/`, `:${(server.address() as AddressInfo).port}/`),
    /** From now on nothing gets through, and nothing is closed. */
    freeze: () => {
      isFrozen = true;
    },
    thaw: () => {
      isFrozen = false;
    },
    /** The next statement that holds this text reaches the database only after `meanwhile`. */
    hold: (text: string, meanwhile: () => unknown) => {
      held = { text, meanwhile };
    },
    /** The next statement that holds this text is carried out, and its answer never comes. */
    loseAnswerTo: (text: string, meanwhile: () => unknown = () => {}) => {
      doomed = { text, meanwhile };
    },
  };
}
