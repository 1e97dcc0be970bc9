import { isActive } from "../harlowe/macros/table.js";
import { ASSIGNING } from "../harlowe/run/assign.js";
import { Sequence } from "../harlowe/run/sequence.js";
import { type Call, type Expression, operandsOf } from "../harlowe/syntax/expression.js";
import type { Body } from "../markup/piece.js";
import { expressionsIn } from "../markup/walk.js";
import type { Fact } from "./facts.js";
import { idleConditions } from "./idle-conditions.js";
import { type Inertness, isStyling } from "./inert.js";
import { type Tracing, trace } from "./tracing.js";

/** One expression, and what becomes of its value. */
export interface Use extends Tracing {
  /** It decides what happens, or is only shown, or goes into a variable. */
  readonly fate: "steers" | "shown" | { readonly variable: string };
  /** It runs wherever its hook is used, and may give its value to any caller. */
  readonly isInCodeHook: boolean;
}

const SHOWS_ITS_FIRST = /^(v6m|verbatim)?print$|^link|^alert$|^dialog$/;
const NAMES_A_PASSAGE = /^link(reveal)?goto$|^linkstorylet$/;
const MAY_LEAVE = /^(goto|redirect|display|undo|loadgame|restart|reload)$/;

/** Reads one passage for what it does with each value. */
export class Uses {
  readonly all: Use[] = [];
  /** The facts that it may read before it has set them, and those that it always sets first. */
  readonly needs = new Set<Fact>();
  readonly resets = new Set<Fact>();
  /** What has been read so far may jump to another passage. */
  mayLeave = false;
  /** The variables that are sure to have been set, by the point that has been read. */
  readonly #set = new Set<Fact>();
  readonly #inertness: Inertness;

  #inCodeHooks = 0;

  constructor(body: Body, inertness: Inertness) {
    this.#inertness = inertness;
    this.#body(body, true);
  }

  #body(body: Body, always: boolean): void {
    const idle = idleConditions(body, this.#inertness);
    for (const [index, piece] of body.entries()) {
      if (piece.kind === "hook") this.#hook(piece.children);
      else if ("children" in piece) this.#body(piece.children, always);
      if (piece.kind !== "code") continue;
      const { expression } = piece;
      const following = new Sequence(body, index + 1);
      const isAttached = following.takeHook() ?? following.takeAddend();
      const shown = idle.get(piece);
      if (shown) this.#use("shown", expression, operandsOf(expression)).origins.push(...shown);
      else if (expression.kind === "call" && ASSIGNING.has(expression.name)) {
        this.#assignments(expression, always);
      } else if (expression.kind === "call" && isActive(expression.name)) this.#macro(expression);
      else this.#use(isAttached ? "steers" : "shown", expression);
    }
  }

  /** It may not run, so what it sets is sure to be set only inside it. */
  #hook(body: Body): void {
    const { size } = this.#set;
    this.#body(body, false);
    if (this.#set.size > size)
      for (const name of [...this.#set].slice(size)) this.#set.delete(name);
  }

  #macro(call: Call): void {
    const { name, args } = call;
    const isLabel = SHOWS_ITS_FIRST.test(name) && (args.length > 1 || !NAMES_A_PASSAGE.test(name));
    for (const [index, arg] of args.entries()) {
      const variable = arg.kind === "bind" ? rootOf(arg.operand) : undefined;
      const isShown = (index === 0 && isLabel) || (isStyling(name) && name !== "css");
      this.#use(variable ? { variable } : isShown ? "shown" : "steers", arg);
    }
    this.mayLeave ||= MAY_LEAVE.test(name);
  }

  #assignments({ name, args }: Call, always: boolean): void {
    const wholes = args.flatMap((arg) => {
      if (arg.kind !== "assignment") return [];
      const target = arg.target.kind === "typed" ? arg.target.operand : arg.target;
      const [variable, source] = [rootOf(target), name === "move" && rootOf(arg.value)];
      const isWhole = target.kind === "variable";
      const usesIt = expressionsIn(arg.value).some((it) => "name" in it && it.name === "it");
      const parts = usesIt || !isWhole ? [arg.value, target] : [arg.value];
      this.#use(variable ? { variable } : "steers", arg, parts);
      if (source) this.#use({ variable: source }, arg.value);
      return isWhole ? target.name : [];
    });
    for (const variable of wholes) {
      if (always && !this.mayLeave) this.resets.add(variable);
      this.#set.add(variable);
    }
  }

  #use(fate: Use["fate"], whole: Expression, parts: readonly Expression[] = [whole]): Use {
    const isInCodeHook = this.#inCodeHooks > 0;
    const use: Use = { ...trace(whole, parts), fate: isInCodeHook ? "steers" : fate, isInCodeHook };
    this.all.push(use);
    for (const origin of use.origins) {
      if (typeof origin === "string" && !this.#set.has(origin)) this.needs.add(origin);
    }
    for (const message of use.messages) this.#use("shown", message);
    this.#inCodeHooks++;
    for (const body of use.codeHooks) this.#hook(body);
    this.#inCodeHooks--;
    this.mayLeave ||= use.active && typeof fate === "string";
    return use;
  }
}

function rootOf(expression: Expression): string | undefined {
  if (expression.kind === "property") return rootOf(expression.owner);
  return expression.kind === "variable" ? expression.name : undefined;
}
