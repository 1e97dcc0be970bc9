/** Ends a command with one line that says what went wrong and what to do. */
export class Failure extends Error {
  override readonly name = "Failure";
}
