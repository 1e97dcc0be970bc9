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
