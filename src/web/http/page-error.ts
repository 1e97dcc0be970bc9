/** A request that cannot be served, in words for the person who made it. */
export class PageError extends Error {
  override readonly name = "PageError";
  readonly status: number;
  readonly title: string;

  constructor(status: number, title: string, explanation: string) {
    super(explanation);
    this.status = status;
    this.title = title;
  }
}

export function noSuchGame(): PageError {
  const explanation = "It may have been renamed or taken away. Any progress in it is kept.";
  return new PageError(404, "There is no such game", explanation);
}
