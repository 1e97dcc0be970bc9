import type { Dice } from "../../../engine/dice.js";
import type { Ending, IState, Move, Offer, Outcome, Scene } from "../../../engine/state.js";
import { isRefusal, NOT_ON_OFFER } from "../../../engine/state.js";
import type { Passage } from "../story-text.js";
import { changedFields, pageOffersOf } from "./page/offers.js";
import type { StoryPage } from "./page/page.js";
import { type ActionOrigin, forEachPart, type PageBox } from "./page/parts.js";
import { renderSceneBody } from "./page/scene-body.js";
import { progressAfterLeaving } from "./play.js";
import type { StoryProgress } from "./progress.js";
import type { Story } from "./story.js";
import { callsIn } from "./walk.js";

const ENDINGS: readonly Ending[] = ["win", "lose", "end"];

/** One passage of a Twine story. */
export class PassageState implements IState<StoryProgress> {
  readonly id: string;
  readonly passage: Passage;
  /** The ending that its author has tagged it with. */
  readonly tagged: Ending | undefined;
  readonly #story: Story;

  constructor(passage: Passage, story: Story) {
    this.id = passage.name;
    this.passage = passage;
    this.tagged = ENDINGS.find((ending) => passage.tags.includes(ending));
    this.#story = story;
  }

  /** The ending that it is written as, if it is one. */
  get ending(): Ending | undefined {
    return this.tagged ?? (this.#story.passages.graph.hasExit(this.passage) ? undefined : "end");
  }

  endingAt(progress: StoryProgress): Ending | undefined {
    if (!this.ending) return undefined;
    const page = this.#story.pageOf(progress);
    return page.dialog || (!this.tagged && hasMoreToDo(page)) ? undefined : this.ending;
  }

  moves(progress: StoryProgress): readonly Offer[] {
    return pageOffersOf(this.#story.pageOf(progress));
  }

  /** A passage's name is for its author, and may give the story away, so the title is the story's. */
  scene(progress: StoryProgress): Scene {
    const { scenes } = this.#story.pages;
    const scene = scenes.get(progress) ?? {
      title: this.#story.title,
      ...renderSceneBody(this.#story.pageOf(progress)),
      moves: this.moves(progress),
      ending: this.endingAt(progress),
    };
    scenes.set(progress, scene);
    return scene;
  }

  handle(move: Move, progress: StoryProgress, dice: Dice): Outcome<StoryProgress> {
    const page = this.#story.pageOf(progress);
    if (!pageOffersOf(page).some(({ id }) => id === move.id)) return NOT_ON_OFFER;
    const changes = changedFields(move, page);
    if (isRefusal(changes)) return changes;

    // Most moves are plain links, which need not run anything on this page.
    const to = page.offers.choices.find(({ id }) => id === move.id)?.action.to;
    return to !== undefined && !changes.fields
      ? this.#story.playOn(progressAfterLeaving(page, { kind: "go", to }), dice)
      : this.#story.playInPage(progress, { move: move.id, ...changes }, dice);
  }
}

/**
 * Whether a page has a link that puts off its ending. A header's link does not, since every page
 * has it. Nor does a link that is never used up, or one that restarts the story.
 */
function hasMoreToDo({ offers, main, passageBox }: StoryPage): boolean {
  const own = new Set<PageBox>([main, passageBox]);
  forEachPart(main, (part) => part.kind === "box" && own.add(part));
  return offers.choices.some(
    ({ box, action }) => own.has(box) && !action.repeats && !restarts(action.origin),
  );
}

function restarts({ calls, content }: ActionOrigin): boolean {
  const names = [...calls, ...callsIn(content?.body ?? [])].map(({ name }) => name);
  return names.includes("restart") || names.includes("reload");
}
