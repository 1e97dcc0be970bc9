import { Server } from "node:net";
import { networkInterfaces } from "node:os";
import type { Request } from "express";

/** How the teacher came to the site, and how others might. */
export interface SiteAddresses {
  readonly origin: string;
  /** This machine's addresses on the network, where the server listens on them. */
  readonly network: readonly string[];
}

const THIS_MACHINE = /^(?:(?:.+\.)?localhost|127(?:\.\d+){3}|0\.0\.0\.0|\[::1?\])$/;

/** An origin for pupils: the teacher's own, unless that would lead each pupil to themselves. */
export function guessOrigin({ origin, network }: SiteAddresses): string {
  return isLocalAddress(origin) ? (network[0] ?? origin) : origin;
}

export function isLocalAddress(address: string): boolean {
  return THIS_MACHINE.test(new URL(address).hostname);
}

/** @throws if the text is not the address of a web site. */
export function parsePublicUrl(text: string): URL {
  const url = URL.parse(text);
  const isPlain = url && !(url.username || url.password || url.search || url.hash);
  if (isPlain && /^https?:$/.test(url.protocol)) return url;
  throw new RangeError("Give the public URL in full, such as https://school.example/games.");
}

/** The origin of a typed address. The site knows its own path, so one that was typed is dropped. */
export function parseSiteAddress(typed: string): string | undefined {
  const text = typed.includes("://") ? typed.trim() : `http://${typed.trim()}`;
  if (text.length > 200 || !URL.canParse(text)) return undefined;
  const { protocol, origin } = new URL(text);
  return protocol === "http:" || protocol === "https:" ? origin : undefined;
}

export function siteAddressesOf({ protocol, host, socket }: Request): SiteAddresses {
  const origin = parseSiteAddress(`${protocol}://${host}`) ?? "http://localhost";
  const server: unknown = Reflect.get(socket, "server");
  const bound = server instanceof Server ? server.address() : null;
  if (typeof bound === "string" || !bound || !["0.0.0.0", "::"].includes(bound.address)) {
    return { origin, network: [] };
  }
  return { origin, network: lanAddresses().map((name) => `${protocol}://${name}:${bound.port}`) };
}

/** Those of 172 and 169 come last: they are most often a container's, or link-local. */
export function lanAddresses(): string[] {
  const isDoubtful = (address: string) => Number(/^(?:172|169)\./.test(address));
  return Object.values(networkInterfaces())
    .flatMap((addresses) => addresses ?? [])
    .filter(({ family, internal }) => family === "IPv4" && !internal)
    .map(({ address }) => address)
    .sort((a, b) => isDoubtful(a) - isDoubtful(b));
}
