import type { Dice } from "../../../../engine/dice.js";
import { ANSWER } from "../../../../engine/state.js";
import type { Spot } from "../../markup/piece.js";
import type { Passage } from "../../story-text.js";
import type { Library } from "../library.js";
import type { Deed, Entry, Progress, Slot } from "../progress.js";
import { Frame } from "../run/frame.js";
import { StoryVariables } from "../run/story-variables.js";
import type { StoryError } from "../story-error.js";
import { Clock } from "./clock.js";
import { type Enchantment, type Spell, spellsOn } from "./enchantment.js";
import { Fuel, OUT_OF_FUEL } from "./fuel.js";
import { type Departure, type Dialog, Interruption } from "./interruption.js";
import { NO_OFFERS, type Offers, offersOn } from "./offers.js";
import { open } from "./opening.js";
import { type Box, boxFor, eachPart } from "./parts.js";
import { buttonsOf, type Reply } from "./reply.js";
import { Tape } from "./tape.js";
import { Trail } from "./trail.js";

const MOST_FAULTS = 50;

export interface Fault {
  readonly error: StoryError;
  readonly spot: Spot | undefined;
}

/** One passage as it stands after a seeker's deeds. Nothing changes it once it is made. */
export class Page {
  readonly library: Library;
  readonly passage: Passage;
  readonly progress: Progress;
  readonly fuel = new Fuel();
  readonly trail = new Trail();
  readonly clock = new Clock(this);
  readonly tape: Tape;
  readonly variables: StoryVariables;

  readonly root = boxFor(undefined);
  readonly passageBox = boxFor(this.root);
  readonly sidebar = boxFor(this.root, { tag: "div", looks: ["boxed"] });
  /** The passage's own text, between its headers and its footers. */
  readonly main = boxFor(this.passageBox);

  enchantments: readonly Enchantment[] = [];
  slots: readonly Slot[];
  /** The earlier turns that the story's own links can still go back to. */
  past: readonly Entry[];
  faults: readonly Fault[] = [];
  /** The missing passages that links have named. */
  readonly brokenLinks = new Map<string, Spot | undefined>();
  /** How many times a variable has been given a new value. */
  changes = 0;
  /** How deeply macros and markup are running within each other. */
  nesting = 0;
  /** How many of the deeds it has played. One that is not on offer stops it. */
  played = 0;
  /** The boxes that the last deed filled, in order. */
  fresh: Box[] = [];

  offers: Offers = NO_OFFERS;
  spells: ReadonlyMap<Box, Spell> = new Map();
  dialog: Dialog | undefined;
  departure: Departure | undefined;

  constructor(library: Library, progress: Progress, dice: Dice) {
    this.library = library;
    this.passage = library.find(progress.entry.at) ?? library.start;
    this.progress = progress;
    this.slots = progress.slots;
    this.past = progress.past;
    this.tape = new Tape(progress.entry.rolls, dice);
    this.variables = new StoryVariables(progress.entry, this.trail);
    this.fuel.owe(10 + Object.keys(progress.entry.variables).length / 2);
    this.root.children = [this.passageBox, this.sidebar];
    try {
      const frame = Frame.opening(this);
      this.#move(frame, () => open(frame));
      for (let goesOn = true; goesOn; ) goesOn = this.#playNext(frame);
    } catch (thrown) {
      if (!(thrown instanceof Interruption)) throw thrown;
      this.offers = NO_OFFERS;
      if (thrown.cause.kind === "dialog") this.dialog = thrown.cause;
      else this.departure = thrown.cause;
    }
  }

  /** Gives the seeker's reply, or stops the passage here until they have made one. */
  ask(dialog: Dialog): Reply {
    const deed = this.clock.isOnTrial ? undefined : this.#nextDeed;
    const button = buttonsOf(dialog).findIndex(({ id }) => id === deed?.move);
    if (!deed || button < 0) throw new Interruption(dialog);
    this.played++;
    return { button, text: deed.fields?.[ANSWER] };
  }

  enchant(enchantment: Enchantment): void {
    this.fuel.spend(this.enchantments.length / 10);
    this.trail.set<Page, "enchantments">(this, "enchantments", [...this.enchantments, enchantment]);
  }

  /** Says whether there is still room to tell of it. */
  note(error: StoryError, spot: Spot | undefined): boolean {
    if (this.faults.length >= MOST_FAULTS) return false;
    this.faults = [...this.faults, { error, spot }];
    return true;
  }

  /** What is on offer as the page stands. It is finished however large the page is. */
  survey(): Offers {
    this.fuel.owe(this.#costOfSurvey());
    return this.#findOffers();
  }

  /** For the story's own macros, which could ask without end and so must pay first. */
  countExits(): number {
    this.fuel.spend(this.#costOfSurvey());
    return this.#findOffers().choices.length;
  }

  #costOfSurvey(): number {
    let size = 0;
    eachPart(this.root, (part) => {
      size += part.kind === "text" ? 1 + part.text.length / 1000 : 1;
    });
    return size / 4;
  }

  #findOffers(): Offers {
    this.spells = spellsOn(this);
    return offersOn(this.root, this.passageBox, this.spells);
  }

  get #nextDeed(): Deed | undefined {
    return this.progress.deeds[this.played];
  }

  #playNext(frame: Frame): boolean {
    const deed = this.#nextDeed;
    const { choices, controls } = this.offers;
    const choice = choices.find(({ id }) => id === deed?.move);
    if (!deed || !choice) return false;
    this.played++;
    this.fresh = [];
    this.#move(frame, () => {
      for (const [name, value] of Object.entries(deed.fields ?? {})) {
        frame.attempt(() => controls.get(name)?.enter(value));
      }
      choice.action.run();
    });
    return true;
  }

  #move(frame: Frame, act: () => void): void {
    const settle = () => {
      eachPart(this.root, (part) => part.kind === "box" && part.follow?.());
      this.offers = this.survey();
      for (const control of this.offers.controls.values()) {
        control.value = control.follow() ?? control.value;
      }
    };
    this.offers = NO_OFFERS;
    for (const stage of [act, () => this.clock.runOn(), settle]) {
      this.fuel.refill();
      try {
        frame.attempt(stage);
      } catch (thrown) {
        if (thrown !== OUT_OF_FUEL) throw thrown;
        frame.showOverwork();
      }
    }
    // Where the enchantments were too much work, the plain links are still there to be used.
    if (this.offers === NO_OFFERS) this.offers = offersOn(this.root, this.passageBox, new Map());
  }
}
