import { ADMIN_ACCOUNT } from "../accounts/admin-password.js";
import { makeClassId, NO_CLASS } from "../accounts/class-id.js";
import { compareByName, parseSeekerName } from "../accounts/name.js";
import { readTeacher, type Teacher } from "../accounts/teachers.js";
import { fixedRegistry, type GameRegistry } from "../catalogue/registry.js";
import type { VisibleGames } from "../catalogue/site-settings.js";
import { teacherFolderOf } from "../catalogue/teacher-folders.js";
import type { GameEditor } from "../editor/game-editor.js";
import { type IGame, isRefusal, type Refusal } from "../engine/state.js";
import type { RecordIndex } from "../store/record-index.js";
import type { Store } from "../store/store.js";
import { foldName } from "../text/names.js";
import type { SeekerSummary } from "./board.js";
import { classes, createClass, newClass, type SchoolClass } from "./classes.js";
import type { Roster } from "./roster.js";

/** Everything on the site that belongs to someone. */
export interface SchoolData {
  readonly store: Store;
  readonly roster: Roster;
  readonly classes: RecordIndex<SchoolClass>;
  readonly teachers: RecordIndex<Teacher>;
  /** The games as they are written, hidden ones too. */
  readonly registry: GameRegistry;
  readonly visibleGames: VisibleGames;
  readonly editor: GameEditor | undefined;
}

/**
 * What one teacher may see and change. The admin's pages ask this for every class, pupil and game,
 * so it is the one place that keeps teachers apart. The owner's scope is the whole site.
 */
export class Scope {
  /** The teacher's id. */
  readonly teacher: string;
  readonly #school: SchoolData;
  /** The owner has none. */
  readonly #record: Teacher | undefined;

  constructor(school: SchoolData, teacher: string, record?: Teacher) {
    this.#record = record;
    this.#school = school;
    this.teacher = teacher;
  }

  get isOwner(): boolean {
    return this.teacher === ADMIN_ACCOUNT;
  }

  /** A teacher who has only ever come from a learning platform has no password. */
  get hasPassword(): boolean {
    return this.#record?.password !== null;
  }

  /** In the order of their names. */
  async classes(): Promise<SchoolClass[]> {
    return (await this.#allClasses()).filter((one) => this.#sees(one)).sort(compareByName);
  }

  /** The teacher's own classes and those shared with them. Only the owner sees more than these. */
  async taughtClasses(): Promise<SchoolClass[]> {
    return (await this.#allClasses()).filter((one) => this.#teaches(one)).sort(compareByName);
  }

  /** A class by its id. This reads its record, so a class that was just taken away is not found. */
  async findClass(id: string): Promise<SchoolClass | undefined> {
    const found = await this.#readClass(id);
    return found && this.#sees(found) ? found : undefined;
  }

  /** The class of this name that is the teacher's own, or else is shared with them. */
  async findClassNamed(name: string): Promise<SchoolClass | undefined> {
    // This finds one that another server has just made, and a group of release 0.1.
    const made = await this.findClass(makeClassId(this.teacher, name));
    if (made?.teacher === this.teacher && foldName(made.name) === foldName(name)) return made;
    const taught = (await this.classesNamed(name)).filter((one) => this.#teaches(one));
    const found = taught.find(({ teacher }) => teacher === this.teacher) ?? taught[0];
    return found && this.findClass(found.id);
  }

  /** Every class in scope that has this name. */
  async classesNamed(name: string): Promise<SchoolClass[]> {
    const recorded = await this.#school.classes.inGroup(foldName(name));
    const id = makeClassId(ADMIN_ACCOUNT, name);
    const released = recorded.some((one) => one.id === id) ? undefined : await this.#readClass(id);
    const isNamed = released && foldName(released.name) === foldName(name);
    return [...recorded, ...(isNamed ? [released] : [])].filter((one) => this.#sees(one));
  }

  async findOrCreateClass(typed: string): Promise<SchoolClass | Refusal> {
    const parsed = parseSeekerName(typed);
    if (isRefusal(parsed)) return parsed;
    const known = await this.findClassNamed(parsed.name);
    return known ?? createClass(this.#school.store, this.teacher, parsed.name);
  }

  /** Whether the teacher may delete a class or share it. A colleague who shares it may not. */
  mayManageClass({ teacher }: SchoolClass): boolean {
    return this.isOwner || teacher === this.teacher;
  }

  pupilsOf({ id }: Pick<SchoolClass, "id">): Promise<readonly SeekerSummary[]> {
    return this.#school.roster.inGroup(id);
  }

  /** Seekers in no class are the owner's alone. */
  async seekersInNoClass(): Promise<readonly SeekerSummary[]> {
    return this.isOwner ? this.#school.roster.inGroup(NO_CLASS.id) : [];
  }

  async seekers(): Promise<readonly SeekerSummary[]> {
    if (this.isOwner) return this.#school.roster.all();
    return (await Promise.all((await this.classes()).map((one) => this.pupilsOf(one)))).flat();
  }

  async findSeeker(id: string): Promise<SeekerSummary | undefined> {
    const found = (await this.#school.roster.all()).find((seeker) => seeker.id === id);
    return found && (this.isOwner || (await this.findClass(found.classId))) ? found : undefined;
  }

  /** Whether no seeker and no class has this id. The second tap on "Delete" finds just that. */
  async isDeleted(id: string): Promise<boolean> {
    const isSeeker = (await this.#school.roster.all()).some((seeker) => seeker.id === id);
    return !isSeeker && !(await this.#readClass(id));
  }

  /** The keys of the seekers' records that cannot be read. Their classes are unknown. */
  get damagedSeekers(): readonly string[] {
    return this.isOwner ? this.#school.roster.damaged : [];
  }

  /** Whether the teacher may open something short-lived, such as a preview, that `maker` made. */
  mayOpen(maker: string): boolean {
    return this.isOwner || maker === this.teacher;
  }

  /** Every teacher but the owner, in the order of their names. Colleagues may know each other's. */
  async teachers(): Promise<Teacher[]> {
    return (await this.#school.teachers.all()).toSorted(compareByName);
  }

  /** Each teacher's name, by their id. */
  async teacherNames(): Promise<ReadonlyMap<string, string>> {
    return new Map((await this.#school.teachers.all()).map(({ id, name }) => [id, name]));
  }

  async findTeacherNamed(name: string): Promise<Teacher | undefined> {
    const [indexed] = await this.#school.teachers.inGroup(foldName(name));
    return indexed && readTeacher(this.#school.store, indexed.id);
  }

  /** The games that the teacher may view, preview and assign. */
  games(): readonly IGame[] {
    return this.#school.registry.all().filter(({ id }) => this.#seesGame(id));
  }

  findGame(id: string): IGame | undefined {
    return this.#seesGame(id) ? this.#school.registry.find(id) : undefined;
  }

  /** The games for a page about these seekers. The owner is spared teachers' games that none has played. */
  gamesFor(seekers: readonly SeekerSummary[]): readonly IGame[] {
    if (!this.isOwner) return this.games();
    const played = new Set(seekers.flatMap(({ runs }) => runs.map(({ game }) => game)));
    return this.games().filter(({ id }) => played.has(id) || !teacherFolderOf(id));
  }

  /** A teacher may change only the games in their own folders. The game need not exist. */
  mayEditGame(id: string): boolean {
    const folder = teacherFolderOf(id);
    if (this.isOwner || folder === this.teacher) return true;
    return folder !== undefined && this.#record?.inheritedFolders.includes(folder) === true;
  }

  /** The registry as far as the teacher sees it. Courses and games for two are the owner's to manage. */
  get registry(): GameRegistry {
    return this.isOwner ? this.#school.registry : fixedRegistry(this.games());
  }

  /** Undefined where the games were made in code, and there are no files to edit. */
  get editor(): GameEditor | undefined {
    if (this.isOwner) return this.#school.editor;
    return this.#school.editor?.restrictedTo({
      folder: this.teacher,
      maySee: (id) => this.mayEditGame(id) || this.findGame(id) !== undefined,
      mayEdit: (id) => this.mayEditGame(id),
    });
  }

  #seesGame(id: string): boolean {
    if (this.mayEditGame(id)) return true;
    return teacherFolderOf(id)
      ? this.#record?.sharedGames.includes(id) === true
      : !this.#school.visibleGames.isHidden(id);
  }

  #sees(schoolClass: SchoolClass): boolean {
    return this.isOwner || this.#teaches(schoolClass);
  }

  #teaches({ teacher, sharedWith }: SchoolClass): boolean {
    return teacher === this.teacher || sharedWith.includes(this.teacher);
  }

  async #readClass(id: string): Promise<SchoolClass | undefined> {
    const { store, roster } = this.#school;
    if (id === NO_CLASS.id) return undefined;
    return (await classes.read(store, id)) ?? unrecordedClass(id, (await roster.groups()).get(id));
  }

  async #allClasses(): Promise<readonly SchoolClass[]> {
    const recorded = await this.#school.classes.all();
    if (!this.isOwner) return recorded;
    const known = new Set(recorded.map(({ id }) => id)).add(NO_CLASS.id);
    const all = [...recorded];
    for (const [id, members] of await this.#school.roster.groups()) {
      const unrecorded = !known.has(id) && unrecordedClass(id, members);
      if (unrecorded) all.push(unrecorded);
    }
    return all;
  }
}

/** A group of release 0.1, which exists only as a name in its members' records. */
function unrecordedClass(id: string, members?: ReadonlyMap<string, SeekerSummary>) {
  const [first] = members?.values() ?? [];
  return first && newClass({ id, name: first.group });
}
