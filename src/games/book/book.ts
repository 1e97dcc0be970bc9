import type { Guide } from "../../engine/guide.js";
import type { OptionTypes } from "../../engine/option-types.js";
import {
  checkOptions,
  checkValue,
  keywordType,
  optionType,
  STRING_OPTION,
  strictnessOf,
} from "../../engine/option-types.js";
import type { Proof } from "../../engine/proof.js";
import { THEMES, type Theme } from "../../engine/state.js";
import { ADVENTURE_OPTIONS, Adventure, type AdventureOptions } from "../adventure/adventure.js";
import type { AdventureProgress } from "../adventure/progress.js";
import { adventureProof } from "../adventure/proof/proof.js";
import { Page } from "./page.js";

interface BookOptions extends Partial<AdventureOptions> {
  /** The id of the first page. By default, the page that is added first. */
  readonly start?: string;
}

const BOOK_OPTIONS: OptionTypes<BookOptions> = {
  ...ADVENTURE_OPTIONS,
  theme: keywordType("book", ...THEMES),
  start: STRING_OPTION,
};

const PAGE = optionType('a Page, such as new Page("hall", "A key.")', (one) => one instanceof Page);

/** A game whose States are pages. Finish building it before anyone plays it. */
export class Book extends Adventure {
  readonly theme: Theme | "book";
  readonly #pages = new Map<string, Page>();
  #start: string | undefined;
  #guide: Guide<AdventureProgress> | undefined;

  constructor(options: BookOptions = {}) {
    checkOptions("The book", options, BOOK_OPTIONS, strictnessOf(new.target, [Book]));
    const { id = "book", title = "A gamebook", undo = true, start, ...rest } = options;
    super({ ...rest, id, title, undo });
    this.theme = options.theme ?? "book";
    this.#start = start;
  }

  /** Returns false, and adds nothing, if the page's id is taken. */
  addPage(page: Page): boolean {
    checkValue(`"${this.title}"`, "addPage", page, PAGE);
    if (this.#pages.has(page.id)) return false;
    page.bind(this);
    this.#pages.set(page.id, page);
    this.#start ??= page.id;
    this.#guide = undefined;
    return true;
  }

  getPage(id: string): Page | null {
    return this.#pages.get(id) ?? null;
  }

  getPageCount(): number {
    return this.#pages.size;
  }

  isAvailable(id: string, items: Iterable<string>): boolean {
    return this.getPage(id)?.isAvailable(items) ?? false;
  }

  get places(): ReadonlyMap<string, Page> {
    return this.#pages;
  }

  get entrance(): Page {
    const page = this.#pages.get(this.#start ?? "");
    if (!page)
      throw new Error(
        `"${this.title}" has no page to start on. Add one with addPage, or correct "start".`,
      );
    return page;
  }

  proof(watched: readonly string[] = []): Proof<AdventureProgress> {
    return adventureProof(this, { noun: "page", game: Book, places: [Page] }, watched);
  }

  /** Built on first use, because a page may be added before its choices are. */
  get guide(): Guide<AdventureProgress> {
    this.#guide ??= {
      ...this.guideToPlaces(),
      endingCount: [...this.#pages.values()].filter((page) => page.ending).length,
    };
    return this.#guide;
  }
}
