/** What a seeker asks to do: the id of an offer, and whatever they typed with it. */
export interface Move {
  readonly id: string;
  readonly fields?: Readonly<Record<string, string>>;
}

/** A move that can be made now. Its id must give away nothing that its label does not. */
export interface Offer {
  readonly id: string;
  readonly label: string;
}
