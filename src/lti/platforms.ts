import { randomBytes } from "node:crypto";
import { z } from "zod";
import type { Log } from "../runtime/log.js";
import { Collection } from "../store/collection.js";
import { shareRuns, withLock } from "../store/queue.js";
import type { Store } from "../store/store.js";

/** A host may hold signs such as `*` and `;`, which would mean something in a security header. */
const PLAIN_HOST = /^(?:[\w.-]+|\[[\da-f:]+\])$/;

export const WebAddress = z
  .string()
  .max(2000)
  .refine((text) => {
    const url = URL.parse(text);
    const isPlain = url && PLAIN_HOST.test(url.hostname) && !url.username && !url.password;
    return isPlain && /^https?:$/.test(url.protocol);
  });

/** An id that a platform has given to something. */
export const Identifier = z
  .string()
  .min(1)
  .max(255)
  .regex(/^[^\p{Cc}\p{Cs}]+$/u);

export const PlatformDetails = z.object({
  issuer: WebAddress,
  clientId: Identifier,
  deployments: z.array(Identifier).readonly(),
  authUrl: WebAddress,
  tokenUrl: WebAddress,
  keysUrl: WebAddress,
  /** Where its courses are, if that is on a host which none of the other addresses has. */
  siteUrl: WebAddress.optional(),
});

export type PlatformDetails = Readonly<z.infer<typeof PlatformDetails>>;

const Platform = PlatformDetails.extend({ id: z.string() });

/** A learning platform, such as a school's Moodle, that the owner has added. */
export type Platform = Readonly<z.infer<typeof Platform>>;

export const platforms = new Collection<Platform>("platforms", Platform);

/** The only origins that the server calls for this platform, and that may frame our pages for it. */
export function originsOf({ issuer, authUrl, tokenUrl, keysUrl, siteUrl }: PlatformDetails) {
  const addresses = [issuer, authUrl, tokenUrl, keysUrl, siteUrl ?? issuer];
  return [...new Set(addresses.map((address) => new URL(address).origin))];
}

export function isAddressIn(origins: readonly string[], address: string): boolean {
  return WebAddress.safeParse(address).success && origins.includes(new URL(address).origin);
}

/** The platforms, kept in memory because every page's headers depend on them. */
export class KnownPlatforms {
  readonly #store: Store;
  #all: readonly Platform[] = [];
  #origins: readonly string[] = [];

  constructor(store: Store, log: Log) {
    this.#store = store;
    platforms.watch(store, () => {
      this.refresh().catch((error) => log.warn({ err: error }, "The platforms could not be read"));
    });
  }

  get all(): readonly Platform[] {
    return this.#all;
  }

  get origins(): readonly string[] {
    return this.#origins;
  }

  readonly refresh = shareRuns(async () => {
    const found = await platforms.readAll(this.#store);
    this.#all = found.sort((a, b) => a.issuer.localeCompare(b.issuer, "en"));
    this.#origins = [...new Set(found.flatMap(originsOf))];
  });

  /** Adds a platform, or replaces the details of the one with this issuer and client id. */
  async save(details: PlatformDetails): Promise<void> {
    await withLock(this.#store, "platforms", async () => {
      await this.refresh();
      const id = this.find(details.issuer, details.clientId)?.id ?? randomBytes(8).toString("hex");
      await platforms.update(this.#store, id, () => ({ save: { ...details, id }, result: id }));
    });
    await this.refresh();
  }

  /** A login may leave out the client id, which will do if the issuer has only one. */
  find(issuer: string | undefined, clientId: string | undefined): Platform | undefined {
    const [only, another] = this.#all.filter(
      (one) => one.issuer === issuer && one.clientId === (clientId ?? one.clientId),
    );
    return another ? undefined : only;
  }
}
