import type { ENGLISH_CATALOGUE } from "./english.js";

export type MessageKey = keyof typeof ENGLISH_CATALOGUE;

/** One of the site's own sentences, in no language yet. It is plain JSON, so a save can hold it. */
export interface Message {
  readonly key: MessageKey;
  readonly args?: Readonly<Record<string, MessageValue>> | undefined;
}

/** What a person reads: one of our messages, or a string that someone else wrote. */
export type Wording = Message | string;

/** An array becomes "a, b and c", and a `series` becomes "a, b, c". */
export type MessageValue =
  Wording | number | readonly Wording[] | { readonly series: readonly Wording[] };

/**
 * Makes a message. The compiler checks the key, and the names and types of the arguments.
 *
 * @example msg("answer.tooLong", { max: 200 })
 */
export function msg<Key extends MessageKey>(key: Key, ...[args]: MessageArguments<Key>): Message {
  return args ? { key, args: args as Message["args"] } : { key };
}

/** Joins whole sentences into one message. */
export function sentences(first: Message, ...rest: readonly Wording[]): Message {
  return rest.reduce<Message>((all, next) => msg("common.sentences", { first: all, next }), first);
}

/** The first few of a list, and then a count of the rest: "a, b and 3 more". */
export function firstFew(items: readonly Wording[], max: number): Wording[] {
  const count = items.length - max;
  return count > 0 ? [...items.slice(0, max), msg("common.more", { count })] : [...items];
}

/** The arguments after a key: none, or one object with a field for each `{name}` in its English. */
export type MessageArguments<Key extends MessageKey> =
  unknown extends ArgumentsIn<(typeof ENGLISH_CATALOGUE)[Key]>
    ? []
    : [ArgumentsIn<(typeof ENGLISH_CATALOGUE)[Key]>];

/** A brace straight after a selector, as in `one{`, opens a branch. Any other opens an argument. */
type ArgumentsIn<Text> = Text extends `${infer Before}{${infer After}`
  ? (Before extends `${string}${SelectorEnd}` ? unknown : ArgumentAt<After>) & ArgumentsIn<After>
  : unknown;

type ArgumentAt<Text> = Text extends `${infer Inside}}${string}`
  ? Inside extends `${infer Name}, ${infer Kind}`
    ? Record<Name, Kind extends `select,${string}` ? string : number>
    : Record<Inside, MessageValue>
  : unknown;

type SelectorEnd = CharactersOf<"abcdefghijklmnopqrstuvwxyz0123456789">;

type CharactersOf<Text> = Text extends `${infer First}${infer Rest}`
  ? First | CharactersOf<Rest>
  : never;
