/** Gives each text a short number, so that a key need not spell it out. */
export class Codes {
  readonly #codes = new Map<string, number>();

  of(text: string): number {
    const code = this.#codes.get(text) ?? this.#codes.size;
    this.#codes.set(text, code);
    return code;
  }
}
