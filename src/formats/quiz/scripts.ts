/* Raised and lowered text. Without it, 10² would read as 102. */

export type Script = "sup" | "sub";

/** Each of these decomposes to its ordinary character. */
const CHARACTERS = {
  sup: byOrdinaryForm("⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁼⁽⁾ᵃᵇᶜᵈᵉᶠᵍʰⁱʲᵏˡᵐⁿᵒᵖʳˢᵗᵘᵛʷˣʸᶻ°®™ "),
  sub: byOrdinaryForm("₀₁₂₃₄₅₆₇₈₉₊₋₌₍₎ₐₑₕᵢⱼₖₗₘₙₒₚᵣₛₜᵤᵥₓ "),
};

function byOrdinaryForm(characters: string): Map<string, string> {
  return new Map([...characters].map((character) => [character.normalize("NFKC"), character]));
}

/** The text in Unicode's raised or lowered characters, if there is one for each of its own. */
export function toUnicodeScript(text: string, script: Script): string | undefined {
  const characters = [...text.replace(/[-–]/g, "−").replace(/\s/g, " ")];
  const small = characters.map((character) => CHARACTERS[script].get(character));
  return small.includes(undefined) ? undefined : small.join("");
}

/** A formula with nothing but the raised or lowered part, which follows the text before it. */
export function toTexScript(tex: string, script: Script): string {
  return `{}${script === "sup" ? "^" : "_"}{${tex}}`;
}

/** TeX that shows a text as it is. */
export function quoteInTex(text: string): string {
  const escaped = text.replace(/[\\^~]/g, " ").replace(/[{}$&#_%]/g, "\\$&");
  return text === "" ? "" : `\\text{${escaped}}`;
}
