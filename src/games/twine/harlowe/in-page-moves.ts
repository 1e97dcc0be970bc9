import { z } from "zod";

/** A move within a passage, with the fields that the seeker changed before making it. */
const InPageMove = z.object({
  move: z.string(),
  fields: z.record(z.string(), z.string()).optional(),
});

export type InPageMove = Readonly<z.infer<typeof InPageMove>>;

const MAX_UNPACKED_MOVES = 10;

const PackedMoves = z.array(z.union([z.int(), InPageMove]));

/**
 * The moves of one visit, as a save holds them. Every undo step has its own copy, so a long list
 * is packed into one string of JSON. There, a number repeats the move at that position.
 *
 * @example '[{"move":"left"},{"move":"up"},0,0,1]'
 */
export const SavedMoves = z.union([z.array(InPageMove).readonly(), z.string().refine(isPacked)]);

export type SavedMoves = z.infer<typeof SavedMoves>;

export function packMoves(moves: readonly InPageMove[]): SavedMoves {
  if (moves.length <= MAX_UNPACKED_MOVES) return moves;
  const positions = new Map<string, number>();
  const items = moves.map((made, position) => {
    const key = made.fields ? JSON.stringify(made) : made.move;
    const earlier = positions.get(key);
    if (earlier === undefined) positions.set(key, position);
    return earlier ?? made;
  });
  return JSON.stringify(items);
}

export function unpackMoves(saved: SavedMoves): readonly InPageMove[] {
  if (typeof saved !== "string") return saved;
  const items: z.infer<typeof PackedMoves> = JSON.parse(saved);
  return items.map((item) => (typeof item === "number" ? items[item] : item) as InPageMove);
}

function isPacked(text: string): boolean {
  try {
    const items = PackedMoves.parse(JSON.parse(text));
    return items.every((item) => typeof item !== "number" || typeof items[item] === "object");
  } catch {
    return false;
  }
}
