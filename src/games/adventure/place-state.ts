import type { Lesson, Place } from "../../engine/guide.js";
import type { Move, Offer } from "../../engine/move.js";
import { type Node, paragraphs } from "../../engine/node.js";
import { type Outcome, type Step, sequence } from "../../engine/outcome.js";
import type { Scene } from "../../engine/scene.js";
import type { IState } from "../../engine/state.js";
import type { Progress } from "./progress.js";

export interface PlaceOptions {
  readonly title?: string;
  /** Plain text with a blank line between paragraphs, or nodes. */
  readonly text?: string | readonly Node[];
  readonly lessons?: readonly Lesson[];
}

/** A State that a seeker arrives at, reads, and leaves again. */
export abstract class PlaceState implements IState<Progress>, Place {
  readonly id: string;
  readonly title: string;
  readonly lessons: readonly Lesson[];
  protected readonly text: readonly Node[];

  constructor(id: string, { title = id, text = [], lessons = [] }: PlaceOptions) {
    this.id = id;
    this.title = title;
    this.lessons = lessons;
    this.text = typeof text === "string" ? paragraphs(text) : text;
  }

  abstract moves(progress: Progress): readonly Offer[];

  abstract handle(move: Move, progress: Progress): Outcome<Progress>;

  scene(progress: Progress): Scene {
    const lessons = this.lessons.flatMap((lesson) => lesson.body);
    return { title: this.title, body: [...this.text, ...lessons], moves: this.moves(progress) };
  }

  enter(progress: Progress): Step<Progress> {
    const entered = { events: [{ type: "entered", target: this.id }] } as const;
    return sequence(entered, this.settle({ ...progress, at: this.id }));
  }

  /** The last part of an arrival. */
  protected settle(progress: Progress): Step<Progress> {
    if (this.lessons.length === 0) return { progress };
    return { progress, events: [{ type: "learned", target: this.id }] };
  }
}
