import { z } from "zod";

/** Every value is plain JSON and is never changed, so a save holds it as it is. */
export type Value =
  | number
  | string
  | boolean
  | readonly Value[]
  | Datamap
  | Dataset
  | Colour
  | Datatype
  | HookName
  | Changer
  | Command
  | Source
  | Binding
  | CustomMacro;

export type Key = string | number;

export interface Datamap {
  readonly type: "datamap";
  readonly entries: readonly (readonly [Key, Value])[];
}

export interface Dataset {
  readonly type: "dataset";
  /** In order, and each once. */
  readonly items: readonly Value[];
}

export interface Colour {
  readonly type: "colour";
  /** Red, green and blue from 0 to 255, and opacity from 0 to 1. */
  readonly rgba: readonly [number, number, number, number];
}

export interface Datatype {
  readonly type: "datatype";
  readonly name: string;
  /** Written after `...`, so it stands for any number of such values. */
  readonly spread?: true | undefined;
  /** What a string pattern, such as `(p-many:)`, was made from. */
  readonly args?: readonly Value[] | undefined;
}

export interface HookName {
  readonly type: "hook name";
  /** Each is a name, and perhaps the one position or kind of part that is meant. */
  readonly names: readonly { readonly name: string; readonly only?: Key | undefined }[];
}

/** A macro with its values, waiting to take effect. */
export interface Invocation {
  readonly name: string;
  readonly args: readonly Value[];
}

/** Does something to the hook that follows it. */
export interface Changer {
  readonly type: "changer";
  readonly calls: readonly Invocation[];
}

/** Does something to the page, once it is placed in a passage. */
export interface Command extends Invocation {
  readonly type: "command";
}

/** Code is kept as it was written, and read again when it is used. */
export interface Source {
  readonly type: "lambda" | "code hook";
  readonly source: string;
}

/** The variable, or the part of one, that a control fills. */
export interface Binding {
  readonly type: "binding";
  readonly variable: string;
  readonly path: readonly Value[];
  readonly twoWay: boolean;
}

export interface CustomMacro {
  readonly type: "custom macro";
  readonly parameters: readonly Parameter[];
  readonly body: Source;
}

export interface Parameter {
  readonly name: string;
  readonly pattern: Value;
  readonly spread: boolean;
}

type Tagged = Extract<Value, { type: string }>;

export type TypeName = "number" | "string" | "boolean" | "array" | Tagged["type"];

export function isArray(value: Value): value is readonly Value[] {
  return Array.isArray(value);
}

export function typeOf(value: Value): TypeName {
  if (typeof value !== "object") return typeof value as TypeName;
  return isArray(value) ? "array" : value.type;
}

export function is<T extends Tagged["type"]>(
  value: Value | undefined,
  type: T,
): value is Tagged & { type: T } {
  return value !== undefined && typeOf(value) === type;
}

/** The values that this one holds. */
export function partsOf(value: Value): readonly Value[] {
  if (typeof value !== "object") return [];
  if (isArray(value)) return value;
  switch (value.type) {
    case "datamap":
      return value.entries.flat();
    case "dataset":
      return value.items;
    case "changer":
      return value.calls.flatMap(({ name, args }) => [name, ...args]);
    case "command":
      return value.args;
    case "datatype":
      return value.args ?? [];
    case "hook name":
      return value.names.map(({ name }) => name);
    case "binding":
      return [value.variable, ...value.path];
    case "custom macro":
      return [value.body, ...value.parameters.flatMap(({ name, pattern }) => [name, pattern])];
    default:
      return "source" in value ? [value.source] : [];
  }
}

const KeySchema = z.union([z.string(), z.number()]);
const Values = z.lazy(() => z.array(ValueSchema));
const InvocationSchema = z.object({ name: z.string(), args: Values });
const SourceSchema = z.object({ type: z.enum(["lambda", "code hook"]), source: z.string() });
const tagged = <T extends string, S extends z.ZodRawShape>(type: T, shape: S) =>
  z.object({ type: z.literal(type), ...shape });

export const ValueSchema: z.ZodType<Value> = z.lazy(() =>
  z.union([
    z.number(),
    z.string(),
    z.boolean(),
    Values,
    z.discriminatedUnion("type", [
      tagged("datamap", { entries: z.array(z.tuple([KeySchema, ValueSchema])) }),
      tagged("dataset", { items: Values }),
      tagged("colour", { rgba: z.tuple([z.number(), z.number(), z.number(), z.number()]) }),
      tagged("datatype", {
        name: z.string(),
        spread: z.literal(true).optional(),
        args: Values.optional(),
      }),
      tagged("hook name", {
        names: z.array(z.object({ name: z.string(), only: KeySchema.optional() })),
      }),
      tagged("changer", { calls: z.array(InvocationSchema) }),
      tagged("command", InvocationSchema.shape),
      tagged("binding", { variable: z.string(), path: Values, twoWay: z.boolean() }),
      tagged("custom macro", {
        parameters: z.array(
          z.object({ name: z.string(), pattern: ValueSchema, spread: z.boolean() }),
        ),
        body: SourceSchema,
      }),
      SourceSchema,
    ]),
  ]),
);
