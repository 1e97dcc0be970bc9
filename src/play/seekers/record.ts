import { randomUUID } from "node:crypto";
import { z } from "zod";
import { Collection } from "../../store/collection.js";
import { type Save, SaveSchema } from "../save.js";
import { HASH_PATTERN } from "../secret-hash.js";

/** Everything that is kept about one seeker. */
export type Seeker = {
  /** Random, so that a new "Sam" inherits nothing from a deleted one. */
  readonly id: string;
  readonly name: string;
  /** The hash of their secret words. A seeker made in code has none, and cannot sign in. */
  readonly secret: string | null;
  readonly joined: string;
  /** A list, since a game's id is chosen by users and is no safe key for an object. */
  readonly saves: readonly Save[];
};

export const seekers = new Collection<Seeker>(
  "seekers",
  z.object({
    id: z.string().min(1),
    name: z.string().min(1),
    secret: z.string().regex(HASH_PATTERN).nullable(),
    joined: z.iso.datetime(),
    saves: z.array(SaveSchema),
  }),
);

export function newSeeker(name: string, secret: string | null): Seeker {
  return { id: randomUUID(), name, secret, joined: new Date().toISOString(), saves: [] };
}

export function findSave(seeker: Seeker, game: string): Save | undefined {
  return seeker.saves.find((save) => save.game === game);
}

export function withSave(seeker: Seeker, save: Save): Seeker {
  return { ...seeker, saves: [...seeker.saves.filter(({ game }) => game !== save.game), save] };
}
