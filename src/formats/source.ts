/** What a game takes from where its text is kept. */
export interface Source {
  readonly id: string;
  /** Stands in where the text gives no title. */
  readonly title: string;
  /** Looks for a picture beside the text. Without this, every picture is missing. */
  locate?(name: string): { readonly path: string; readonly exists: boolean };
}

export const PICTURE_FILE = /\.(png|jpe?g|gif|webp|avif|svg)$/i;
