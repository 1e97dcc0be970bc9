import { TICKED } from "../../../../engine/node.js";
import { ANSWER, type Move, type Offer } from "../../../../engine/state.js";
import { quote } from "../../../../text/format.js";
import { pageFieldsOf, pageOffersOf } from "../page/offers.js";
import type { StoryPage } from "../page/page.js";
import type { FormControl } from "../page/parts.js";
import type { DataFlow } from "./data-flow.js";
import type { ValueSource } from "./trace.js";

const MAX_GUESSES = 30;
const MAX_FIELDS = 20;
const MAX_FORMS = 1000;
const MAX_MOVES = 20_000;

type Fields = Readonly<Record<string, string>>;

/** The ways worth trying to fill in a page, and why they may not be all that matter. */
export interface FormInputs {
  readonly forms: readonly Fields[];
  readonly incompleteReason?: string | undefined;
}

interface InputField {
  readonly name: string;
  readonly values: readonly string[];
  /** What free text goes into. */
  readonly typed?: string;
}

export function formInputsOf(page: StoryPage, flow: DataFlow): FormInputs {
  const inputFields = inputFieldsOf(page, flow);
  // Every form is tried with every link.
  const most = Math.ceil(Math.min(MAX_FORMS, MAX_MOVES / page.offers.choices.length));
  let forms: Fields[] = [{}];
  let ways = 1;
  for (const { name, values } of inputFields.slice(0, MAX_FIELDS)) {
    const firsts = forms.slice(0, Math.ceil(most / values.length));
    forms = firsts.flatMap((form) => values.map((value) => ({ ...form, [name]: value })));
    forms.length = Math.min(forms.length, most);
    ways *= values.length;
  }
  const place = quote(page.passage.name);
  const typed = inputFields.find(({ typed }) => typed)?.typed;
  if (typed) {
    const incompleteReason = `What a seeker types into ${typed} in ${place} decides what happens. Only the values that the story compares it with were tried.`;
    return { forms, incompleteReason };
  }
  const doubt = `The form in ${place} can be filled in too many ways to try them all.`;
  return {
    forms,
    incompleteReason: ways > most || inputFields.length > MAX_FIELDS ? doubt : undefined,
  };
}

/** Every move with every form. Its label says what was entered, for a route to be followed. */
export function movesWithInputs({ forms }: FormInputs, page: StoryPage): (Offer & Move)[] {
  const controls = pageFieldsOf(page);
  return pageOffersOf(page).flatMap((offer, index) => {
    // Only a prompt's first button takes what was typed.
    if (page.dialog && index > 0) return offer;
    return forms.map((fields) => {
      const entered = Object.entries(fields).map(([name, value]) => {
        const control = controls.get(name)?.control;
        if (control === "box") return value ? "ticking the box" : "leaving the box clear";
        return control === "list" ? `choosing ${value}` : `typing ${value || "nothing"}`;
      });
      if (entered.length === 0) return offer;
      return { ...offer, label: `${offer.label} (${entered.join(", ")})`, fields };
    });
  });
}

function inputFieldsOf({ dialog, offers }: StoryPage, flow: DataFlow): InputField[] {
  if (dialog?.text !== undefined && !flow.isIrrelevantPrompt(dialog.call)) {
    return [
      { name: ANSWER, values: guessesFor(dialog.text, dialog.call, flow), typed: "the prompt" },
    ];
  }
  return [...offers.controls].flatMap(([name, control]) => inputFieldOf(name, control, flow) ?? []);
}

function inputFieldOf(name: string, field: FormControl, flow: DataFlow): InputField | undefined {
  const { binding, control, options, value } = field;
  if (!binding || !flow.matters(binding.variable)) return undefined;
  if (options) return { name, values: options };
  if (control === "box") return { name, values: ["", TICKED] };
  if (!flow.decides(binding.variable)) return undefined;
  return { name, values: guessesFor(value, binding.variable, flow), typed: binding.variable };
}

function guessesFor(shown: string, typed: ValueSource | undefined, flow: DataFlow): string[] {
  const compared = typed ? flow.comparedWith(typed) : [];
  const near = compared.flatMap((value) =>
    typeof value === "number" ? [value, value + 1, value - 1].map(String) : value,
  );
  return [...new Set([shown, "", ...near])].slice(0, MAX_GUESSES);
}
