import { deserialize, serialize } from "node:v8";
import type { GameData } from "../formats/game-data.js";

/*
 * A game's data as bytes that threads can share. Receiving it as objects would hold a thread up for
 * as long as the game is large, so its parts are packed in batches, and unpacked as they are built.
 */

export interface PackedGame {
  readonly bytes: Uint8Array;
  /** Where each piece ends. The first piece is the data without its parts, and the rest are batches. */
  readonly ends: readonly number[];
}

/** Each unpacks in a few milliseconds. */
const BATCH_BYTES = 64 * 1024;

export function packGame({ parts, ...head }: GameData): PackedGame {
  const all = [...(parts as Iterable<unknown>)];
  const pieces = [serialize(head)];
  for (let start = 0, count = 1; start < all.length; ) {
    const batch = serialize(all.slice(start, start + count));
    pieces.push(batch);
    start += count;
    count = batch.length < BATCH_BYTES ? count * 2 : Math.ceil(count / 2);
  }

  const bytes = new Uint8Array(
    new SharedArrayBuffer(pieces.reduce((sum, { length }) => sum + length, 0)),
  );
  const ends: number[] = [];
  for (const piece of pieces) {
    const start = ends.at(-1) ?? 0;
    bytes.set(piece, start);
    ends.push(start + piece.length);
  }
  return { bytes, ends };
}

/** The `parts` of the result can be gone through once. */
export function unpackGame({ bytes, ends }: PackedGame): GameData {
  const piece = (index: number) => deserialize(bytes.subarray(ends[index - 1] ?? 0, ends[index]));
  function* parts() {
    for (let index = 1; index < ends.length; index++) yield* piece(index);
  }
  return { ...piece(0), parts: parts() };
}
