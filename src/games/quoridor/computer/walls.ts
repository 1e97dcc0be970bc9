import {
  columnOf,
  type Direction,
  EAST,
  NORTH,
  rowOf,
  SIZE,
  SOUTH,
  SQUARES,
  type Square,
  WEST,
} from "./grid.js";
import { makeKeys } from "./keys.js";
import { MOVE_CODES, type MoveCode } from "./move-code.js";
import { isOnEdge, POSTS, slotOf } from "./slots.js";

const KEYS = makeKeys(MOVE_CODES, 1);

/** The walls that stand on the board. They know nothing of the pawns. */
export class Walls {
  /** For each square, one bit for each direction that is open. */
  readonly #exits = Uint8Array.from({ length: SQUARES }, (_, square) => exitsOnEmptyBoard(square));
  /** These two are counts, not flags, so that removing a wall leaves what the others did. */
  readonly #clashes = new Uint8Array(MOVE_CODES);
  readonly #posts = new Uint8Array(POSTS);
  #key = 0;

  /** The same for the same walls, in whatever order they came. */
  get key(): number {
    return this.#key;
  }

  isOpen(from: Square, direction: Direction): boolean {
    return ((this.#exits[from] ?? 0) & (1 << direction)) !== 0;
  }

  /** Whether there is room for it. It may still leave a pawn without a path. */
  fits(wall: MoveCode): boolean {
    return this.#clashes[wall] === 0;
  }

  touchesAnother(wall: MoveCode): boolean {
    return slotOf(wall).posts.some((post) => this.#posts[post] !== 0);
  }

  /** To shut anything in, a wall must join up with other walls or the edge in two places. */
  mayEnclose(wall: MoveCode): boolean {
    let joints = 0;
    for (const post of slotOf(wall).posts) if (this.#posts[post] !== 0 || isOnEdge(post)) joints++;
    return joints >= 2;
  }

  add(wall: MoveCode): void {
    this.#change(wall, 1);
  }

  remove(wall: MoveCode): void {
    this.#change(wall, -1);
  }

  #change(wall: MoveCode, by: 1 | -1): void {
    const { steps, posts, clashes } = slotOf(wall);
    for (const { from, direction } of steps) increase(this.#exits, from, -by * (1 << direction));
    for (const post of posts) increase(this.#posts, post, by);
    for (const other of clashes) increase(this.#clashes, other, by);
    this.#key += by * (KEYS[wall] ?? 0);
  }
}

function increase(counts: Uint8Array, index: number, by: number): void {
  counts[index] = (counts[index] ?? 0) + by;
}

function exitsOnEmptyBoard(square: Square): number {
  return (
    (rowOf(square) < SIZE - 1 ? 1 << NORTH : 0) |
    (columnOf(square) < SIZE - 1 ? 1 << EAST : 0) |
    (rowOf(square) > 0 ? 1 << SOUTH : 0) |
    (columnOf(square) > 0 ? 1 << WEST : 0)
  );
}
