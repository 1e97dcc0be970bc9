import { SeededDice } from "../../src/engine/dice.js";
import { isInline, type Node } from "../../src/engine/node.js";
import { isRefusal, type Scene } from "../../src/engine/state.js";
import { readGame } from "../../src/formats/game-file.js";
import type { StoryProgress } from "../../src/games/twine/harlowe/progress.js";
import { Story } from "../../src/games/twine/harlowe/story.js";

/** Reads Twee. Text that has no header of its own is the passage Start. */
export function storyOf(twee: string): Story {
  const text = twee.startsWith("::") ? twee : `:: Start\n${twee}`;
  const locate = (path: string) => ({ path, exists: true });
  const { value, problems } = readGame(Buffer.from(text), { id: "tale", title: "A tale", locate });
  if (value instanceof Story) return value;
  throw new Error(problems.map(({ message }) => message).join("\n"));
}

function nodesIn(nodes: readonly Node[]): Exclude<Node, string>[] {
  return nodes.flatMap((node) => {
    if (typeof node === "string") return [];
    return [node, ...("children" in node ? nodesIn(node.children) : [])];
  });
}

const looks = (look: string) => (node: Node) =>
  typeof node !== "string" && node.kind === "element" && !!node.looks?.some((own) => own === look);

/** The words on show, without pictures, fields or errors. */
export function wordsOf(nodes: readonly Node[]): string {
  const words = (node: Node): string => {
    if (typeof node === "string") return node;
    if (!("children" in node) || looks("fault")(node)) return "";
    const inside = node.children.map(words).join("");
    const isBlock = node.kind === "element" ? !isInline(node.tag) : "alone" in node && node.alone;
    return isBlock ? ` ${inside} ` : inside;
  };
  return nodes.map(words).join("").replace(/\s+/g, " ").trim();
}

/** Plays a story as a server does: between any two moves its progress is saved and restored. */
export class StoryReader {
  story: Story;
  progress: StoryProgress;
  news: readonly Node[] = [];
  readonly #dice: SeededDice;

  constructor(story: Story | string, seed = 1) {
    this.story = typeof story === "string" ? storyOf(story) : story;
    this.#dice = new SeededDice(seed);
    this.progress = this.story.start(this.#dice).progress;
    this.reload();
  }

  get scene(): Scene {
    return this.story.stateOf(this.progress).scene(this.progress);
  }

  get passage(): string {
    return this.story.stateOf(this.progress).id;
  }

  get text(): string {
    return wordsOf(this.scene.body);
  }

  get links(): string[] {
    return this.scene.moves.map(({ label }) => label);
  }

  get nodes(): Exclude<Node, string>[] {
    return nodesIn(this.scene.body);
  }

  get errors(): string[] {
    return this.wordsThatLook("fault");
  }

  wordsThatLook(look: string): string[] {
    return this.nodes
      .filter(looks(look))
      .map((node) => wordsOf("children" in node ? node.children : []));
  }

  /** Gives the refusal, if there is one. */
  attempt(link: string | number, fields: Record<string, string> = {}): string | undefined {
    const { moves } = this.scene;
    const offer =
      typeof link === "number" ? moves[link] : moves.find(({ label }) => label === link);
    if (!offer) throw new Error(`There is no link ${link} among: ${this.links.join(", ")}`);
    const move = { id: offer.id, fields };
    const outcome = this.story.stateOf(this.progress).handle(move, this.progress, this.#dice);
    if (isRefusal(outcome)) return outcome.refusal;
    this.progress = outcome.progress;
    this.reload();
    return undefined;
  }

  click(link: string | number, fields: Record<string, string> = {}): this {
    const refusal = this.attempt(link, fields);
    if (refusal) throw new Error(refusal);
    return this;
  }

  /** With `edited`, into the story as its author has since changed it. */
  reload(edited?: string, visited: string[] = []): this {
    if (edited) this.story = storyOf(edited);
    const saved = JSON.parse(JSON.stringify(this.progress));
    const outcome = this.story.restore(saved, { visited, solved: [], held: [] });
    if (isRefusal(outcome)) throw new Error(outcome.refusal);
    this.progress = outcome.progress;
    this.news = outcome.news ?? [];
    return this;
  }
}
