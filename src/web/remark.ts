/** The field of a form that needs correcting, and what to change. */
export interface Fault {
  readonly field: string;
  readonly message: string;
}

/** What came of a form that changed nothing. It stands in for the news of the last move. */
export interface Remark {
  readonly notice?: string | undefined;
  readonly fault?: Fault;
  readonly typed?: Readonly<Record<string, string>> | undefined;
}
