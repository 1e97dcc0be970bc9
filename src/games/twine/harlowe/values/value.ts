import { z } from "zod";

/** Every value is plain JSON and is never changed, so a save holds it as it is. */
export type Value =
  | number
  | string
  | boolean
  | readonly Value[]
  | Datamap
  | Dataset
  | HarloweColour
  | Datatype
  | HookName
  | Changer
  | HarloweCommand
  | CodeValue
  | VariableBinding
  | CustomMacro;

export type DatamapKey = string | number;

export interface Datamap {
  readonly type: "datamap";
  readonly entries: readonly (readonly [DatamapKey, Value])[];
}

export interface Dataset {
  readonly type: "dataset";
  /** In order, and each once. */
  readonly items: readonly Value[];
}

export interface HarloweColour {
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
  readonly names: readonly { readonly name: string; readonly only?: DatamapKey | undefined }[];
}

/** A macro with its values, waiting to take effect. */
export interface MacroInvocation {
  readonly name: string;
  readonly args: readonly Value[];
}

/** Does something to the hook that follows it. */
export interface Changer {
  readonly type: "changer";
  readonly calls: readonly MacroInvocation[];
}

/** Does something to the page, once it is placed in a passage. */
export interface HarloweCommand extends MacroInvocation {
  readonly type: "command";
}

/** Code is kept as it was written, and read again when it is used. */
export interface CodeValue {
  readonly type: "lambda" | "code hook";
  readonly source: string;
}

/** The variable, or the part of one, that a control fills. */
export interface VariableBinding {
  readonly type: "binding";
  readonly variable: string;
  readonly path: readonly Value[];
  readonly twoWay: boolean;
}

export interface CustomMacro {
  readonly type: "custom macro";
  readonly parameters: readonly MacroParameter[];
  readonly body: CodeValue;
}

export interface MacroParameter {
  readonly name: string;
  readonly pattern: Value;
  readonly spread: boolean;
}

type TaggedValue = Extract<Value, { type: string }>;

export type HarloweTypeName = "number" | "string" | "boolean" | "array" | TaggedValue["type"];

export function isArray(value: Value): value is readonly Value[] {
  return Array.isArray(value);
}

export function typeNameOf(value: Value): HarloweTypeName {
  if (typeof value !== "object") return typeof value as HarloweTypeName;
  return isArray(value) ? "array" : value.type;
}

export function hasType<T extends TaggedValue["type"]>(
  value: Value | undefined,
  type: T,
): value is TaggedValue & { type: T } {
  return value !== undefined && typeNameOf(value) === type;
}

/** The values that this one holds. */
export function childValuesOf(value: Value): readonly Value[] {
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
const ValuesSchema = z.lazy(() => z.array(HarloweValueSchema));
const InvocationSchema = z.object({ name: z.string(), args: ValuesSchema });
const CodeValueSchema = z.object({ type: z.enum(["lambda", "code hook"]), source: z.string() });
const taggedSchema = <T extends string, S extends z.ZodRawShape>(type: T, shape: S) =>
  z.object({ type: z.literal(type), ...shape });

export const HarloweValueSchema: z.ZodType<Value> = z.lazy(() =>
  z.union([
    z.number(),
    z.string(),
    z.boolean(),
    ValuesSchema,
    z.discriminatedUnion("type", [
      taggedSchema("datamap", { entries: z.array(z.tuple([KeySchema, HarloweValueSchema])) }),
      taggedSchema("dataset", { items: ValuesSchema }),
      taggedSchema("colour", { rgba: z.tuple([z.number(), z.number(), z.number(), z.number()]) }),
      taggedSchema("datatype", {
        name: z.string(),
        spread: z.literal(true).optional(),
        args: ValuesSchema.optional(),
      }),
      taggedSchema("hook name", {
        names: z.array(z.object({ name: z.string(), only: KeySchema.optional() })),
      }),
      taggedSchema("changer", { calls: z.array(InvocationSchema) }),
      taggedSchema("command", InvocationSchema.shape),
      taggedSchema("binding", { variable: z.string(), path: ValuesSchema, twoWay: z.boolean() }),
      taggedSchema("custom macro", {
        parameters: z.array(
          z.object({ name: z.string(), pattern: HarloweValueSchema, spread: z.boolean() }),
        ),
        body: CodeValueSchema,
      }),
      CodeValueSchema,
    ]),
  ]),
);

/** Such as `all of $scores`. It means something only in a comparison, and is never stored. */
export interface Determiner {
  readonly type: "determiner";
  readonly word: "all" | "any" | "start" | "end";
  readonly of: string | readonly Value[];
}

export type Operand = Value | Determiner;

export function isDeterminer(operand: Operand): operand is Determiner {
  return typeof operand === "object" && "type" in operand && operand.type === "determiner";
}
