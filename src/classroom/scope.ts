import { ADMIN_ACCOUNT } from "../accounts/admin-password.js";
import { parseSeekerName } from "../accounts/name.js";
import type { GameRegistry } from "../catalogue/registry.js";
import { type IGame, isRefusal, type Refusal } from "../engine/state.js";
import type { RecordIndex } from "../store/record-index.js";
import type { Store } from "../store/store.js";
import { foldName } from "../text/names.js";
import type { SeekerSummary } from "./board.js";
import { classes, createClass, newClass, type SchoolClass } from "./classes.js";
import { compareByName } from "./groups.js";
import type { Roster } from "./roster.js";

/** Everything on the site that belongs to someone. */
export interface SchoolData {
  readonly store: Store;
  readonly roster: Roster;
  readonly classes: RecordIndex<SchoolClass>;
  readonly registry: GameRegistry;
}

/**
 * What one teacher may see and change. The admin's pages ask this for every class, pupil and game,
 * so it is the one place that keeps teachers apart. The owner's scope is the whole site.
 */
export class Scope {
  /** The teacher's id. */
  readonly teacher: string;
  readonly #school: SchoolData;

  constructor(school: SchoolData, teacher: string) {
    this.#school = school;
    this.teacher = teacher;
  }

  get isOwner(): boolean {
    return this.teacher === ADMIN_ACCOUNT;
  }

  /** In the order of their names. */
  async classes(): Promise<SchoolClass[]> {
    const recorded = await this.#school.classes.all();
    const all = this.isOwner
      ? [...recorded, ...(await this.#unrecordedClasses(recorded))]
      : recorded;
    return all.filter((one) => this.#teaches(one)).sort(compareByName);
  }

  /** A class by its id. This reads its record, so a class that was just taken away is not found. */
  async findClass(id: string): Promise<SchoolClass | undefined> {
    const recorded = await classes.read(this.#school.store, id);
    const found = recorded ?? (await this.classes()).find((one) => one.id === id);
    return found && this.#teaches(found) ? found : undefined;
  }

  /** The class of this name that is the teacher's own, or else is shared with them. */
  async findClassNamed(name: string): Promise<SchoolClass | undefined> {
    const named = (await this.classes()).filter((one) => foldName(one.name) === foldName(name));
    return (
      named.find(({ teacher }) => teacher === this.teacher) ??
      named.find(({ sharedWith }) => sharedWith.includes(this.teacher))
    );
  }

  async findOrCreateClass(typed: string): Promise<SchoolClass | Refusal> {
    const parsed = parseSeekerName(typed);
    if (isRefusal(parsed)) return parsed;
    const known = await this.findClassNamed(parsed.name);
    return known ?? createClass(this.#school.store, this.teacher, parsed.name);
  }

  pupilsOf({ id }: SchoolClass): Promise<readonly SeekerSummary[]> {
    return this.#school.roster.inGroup(id);
  }

  /** The games that the teacher may assign. */
  games(): readonly IGame[] {
    return this.#school.registry.all();
  }

  findGame(id: string): IGame | undefined {
    return this.#school.registry.find(id);
  }

  mayEditGame(_id: string): boolean {
    return this.isOwner;
  }

  #teaches({ teacher, sharedWith }: SchoolClass): boolean {
    return this.isOwner || teacher === this.teacher || sharedWith.includes(this.teacher);
  }

  /** The groups of release 0.1, which exist only as names in their members' records. */
  async #unrecordedClasses(recorded: readonly SchoolClass[]): Promise<SchoolClass[]> {
    const known = new Set(["", ...recorded.map(({ id }) => id)]);
    return [...(await this.#school.roster.groups())].flatMap(([id, [first]]) =>
      first && !known.has(id) ? [newClass({ id, name: first[1].group })] : [],
    );
  }
}
