/** An author's mistake. It is shown in its place, and the rest of the passage plays. */
export class StoryError {
  readonly message: string;
  /** Harlowe itself would have played it. */
  readonly unsupported: boolean;

  // Not an `Error`, because a search may meet millions and has no use for their stacks.
  constructor(message: string, unsupported = false) {
    this.message = message;
    this.unsupported = unsupported;
  }
}

export function fail(message: string): never {
  throw new StoryError(message);
}

export function failUnsupported(what: string): never {
  throw new StoryError(`${what} is not supported.`, true);
}
