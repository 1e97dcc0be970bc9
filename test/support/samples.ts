import { ANSWER, type Move } from "../../src/engine/state.js";

/** Press the button of this move, or give this answer, which has a line for each pick or pair. */
export type RouteStep =
  { readonly move: string; readonly fields?: Move["fields"] } | { readonly answer: string };

/** Steps from move ids with spaces between them. */
export function moves(ids: string): RouteStep[] {
  return ids.split(" ").map((move) => ({ move }));
}

export function moveOf(step: RouteStep): Move {
  if ("move" in step) return { id: step.move, fields: step.fields ?? {} };
  return { id: ANSWER, fields: { answer: step.answer } };
}

/** A way to win each of the Markdown samples that has no dice, by game id. */
export const SAMPLE_WINS: Readonly<Record<string, readonly RouteStep[]>> = {
  "the-goat-has-seniority": [
    { move: "ask-what-is-in-the-bag" },
    { move: "go-and-draw-your-stores" },
    { move: "sign-for-the-rope" },
    { move: "set-off-up-the-valley" },
    { move: "wish-him-good-afternoon" },
    { move: "go-round-by-the-bridge-and-lose-two" },
    { move: "hurry-up-the-hill" },
    { move: "say-that-you-are-sorry-but-it-has-to-go" },
    { move: "start-climbing" },
    { move: "go-down-towards-the-horn" },
    { move: "throw-him-the-rope" },
    { move: "lead-him-up-to-the-signpost" },
    { move: "take-them-over-the-pass" },
    { move: "take-hold-of-her-collar-and-shut-your" },
    { move: "try-big-hester-at-the-forge" },
    { move: "arrive-at-the-hall" },
    { move: "hand-over-the-long-envelope" },
    { move: "ask-mr-lisle-whether-anything-can-be" },
    { move: "put-the-objection-in-the-bag" },
    { move: "turn-the-bag-inside-out" },
  ],
  "locked-in-the-museum": [
    ...moves("west south"),
    { answer: "6" },
    ...moves("north east east south"),
    { answer: "A steel paper clip\nThe graphite from a pencil" },
    ...moves("north west north"),
    { answer: "photosynthesis" },
    ...moves("west"),
    { answer: "Venus" },
    ...moves("north"),
    { answer: "8" },
    ...moves("south east north east east"),
    { answer: "Condensation\nEvaporation\nMelting\nFreezing" },
    ...moves("south"),
    { answer: "fossil" },
    ...moves("north west west south south south"),
  ],
};
