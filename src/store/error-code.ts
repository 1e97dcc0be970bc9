/** Whether this is a system error with one of these codes, such as "ENOENT". */
export function hasCode(error: unknown, ...codes: string[]): boolean {
  return error instanceof Error && "code" in error && codes.includes(String(error.code));
}

/** For `catch`: gives undefined for these codes, and throws anything else again. */
export function ignoring(...codes: string[]): (error: unknown) => undefined {
  return (error) => {
    if (!hasCode(error, ...codes)) throw error;
    return undefined;
  };
}

/** What to tell a person about errors with these codes. */
export type Remedies = readonly (readonly [codes: string[], remedy: string])[];

export function remedyFor(error: unknown, remedies: Remedies): string | undefined {
  return remedies.find(([codes]) => hasCode(error, ...codes))?.[1];
}

/** The first line of what was thrown. */
export function summaryOf(error: unknown): string {
  return (error instanceof Error ? error.message : String(error)).split("\n")[0] ?? "";
}
