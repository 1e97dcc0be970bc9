/** Whether this is a system error with one of these codes, such as "ENOENT". */
export function hasErrorCode(error: unknown, ...codes: string[]): boolean {
  return error instanceof Error && "code" in error && codes.includes(String(error.code));
}

/** For `catch`: gives undefined for these codes, and throws anything else again. */
export function ignoreErrorCodes(...codes: string[]): (error: unknown) => undefined {
  return (error) => {
    if (!hasErrorCode(error, ...codes)) throw error;
    return undefined;
  };
}

/** What to tell a person about errors with these codes. */
export type AdviceByCode = readonly (readonly [codes: string[], remedy: string])[];

export function findAdvice(error: unknown, remedies: AdviceByCode): string | undefined {
  return remedies.find(([codes]) => hasErrorCode(error, ...codes))?.[1];
}

/** The first line of what was thrown. */
export function firstLineOfError(error: unknown): string {
  return (error instanceof Error ? error.message : String(error)).split("\n")[0] ?? "";
}
