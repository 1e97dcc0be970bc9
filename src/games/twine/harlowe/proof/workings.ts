import type { Page } from "../page/page.js";
import { type Action, type Box, type Origin, textOf } from "../page/parts.js";
import type { Timer } from "../page/timer.js";
import type { Value } from "../values/value.js";
import type { Codes } from "./codes.js";
import type { Fact } from "./facts.js";
import { isStyling } from "./inert.js";
import { isInert, LINKS_TO_A_HOOK } from "./inert-actions.js";

/** A link that adds sought words at each click would otherwise make pages without end. */
const MOST_TOLD = 4;

type Writer = (fact: Fact, value: Value) => string | number;

/** Writes down the parts of a page that can still run: its links, hooks, timers and enchantments. */
export class Workings {
  /** How many times over the commonest of them is there. */
  copies = 0;
  readonly #page: Page;
  readonly #codes: Codes;
  readonly #write: Writer;
  readonly #timers = new Map<Box, Timer[]>();
  readonly #counts = new Map<string, number>();

  constructor(page: Page, codes: Codes, write: Writer) {
    this.#page = page;
    this.#codes = codes;
    this.#write = write;
    for (const timer of page.clock.timers) {
      const { box } = timer.setting.frame;
      if (timer.state !== "stopped")
        this.#timers.set(box, [...(this.#timers.get(box) ?? []), timer]);
    }
  }

  key(): string {
    const { root, enchantments, offers, library } = this.#page;
    const { soughtWords, seeksAnyWords } = library.flow.habits;
    const text = seeksAnyWords ? this.#write("text", textOf(root)) : "";
    const armed = enchantments.map(({ action }) => this.#action(action)).join("");
    const offered = new Set(offers.choices.map(({ action }) => action));
    const shown = enchantments.flatMap(({ action }) =>
      action && !isInert(action, this.#page) ? Number(offered.has(action)) : [],
    );
    return `${text} ${armed} ${shown} ${this.#box(root, seeksAnyWords ? [] : [...soughtWords])}`;
  }

  /** Where sought words stand counts, since they go when the hook or the link around them does. */
  #box(box: Box, sought: readonly string[]): string {
    const { hook, action, hidden, unseen, children } = box;
    if (hidden && hook?.name === undefined) return "";
    const timers = (this.#timers.get(box) ?? []).map(
      (t) => t.state + this.#origin(t.setting.origin),
    );
    const parts = children.map((part) => (part.kind === "box" ? this.#box(part, sought) : ""));
    // A link that adds the same plain link at each click makes no new page after the first.
    const seen = new Set<string>();
    const isNew = (part: string) => !/^({>[^[]*})+$/.test(part) || seen.size < seen.add(part).size;
    const inside = parts.filter(isNew);
    const own = this.#action(action) + timers.join("");
    const isLandmark = own !== "" || hook?.name !== undefined || box === this.#page.root;
    const held = inside.join("") + own + (isLandmark ? this.#words(box, sought) : "");
    if (hook?.name === undefined) return held && (unseen ? `<${held}>` : own ? `{${held}}` : held);
    const origin = { calls: [], content: hook.content, scope: hook.frame.scope };
    const state = [hidden, unseen, hook.ran].map((flag) => Number(Boolean(flag))).join("");
    return `(${this.#codes.of(hook.name)}:${state}${this.#origin(origin)}${held})`;
  }

  #words(box: Box, sought: readonly string[]): string {
    const isClicked = this.#page.library.flow.habits.clickedHooks.has(box.hook?.name ?? "");
    const text = sought.length > 0 || isClicked ? textOf(box) : "";
    const counts = sought.map((words) => Math.min(text.split(words).length - 1, MOST_TOLD) || "");
    return `"${counts}${isClicked && text.trim() === "" ? "-" : ""}"`;
  }

  #action(action: Action | undefined): string {
    if (!action || isInert(action, this.#page)) return "";
    return action.to === undefined ? this.#origin(action.origin) : `>${this.#codes.of(action.to)}`;
  }

  #origin({ calls, content, scope }: Origin): string {
    const unlabelled = calls.flatMap(({ name, args }) =>
      isStyling(name) ? [] : [name, LINKS_TO_A_HOOK.test(name) ? [] : args],
    );
    const temporaries = [...(scope?.visible() ?? [])].map(
      ([name, value]) => `${name}=${this.#write(name, value)}`,
    );
    const codes = [JSON.stringify(unlabelled), content?.source ?? ""].map((t) => this.#codes.of(t));
    const written = `[${codes}:${temporaries}]`;
    const count = (this.#counts.get(written) ?? 0) + 1;
    this.#counts.set(written, count);
    this.copies = Math.max(this.copies, count);
    return written;
  }
}
