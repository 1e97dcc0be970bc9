import { z } from "zod";
import { type Node, plainText, TAGS, TEXT_STYLES } from "../engine/node.js";

/** The most that a save spends on what just happened, in characters of JSON. */
export const MAX_NEWS = 8000;

const NodeSchema: z.ZodType<Node> = z.lazy(() =>
  z.union([
    z.string(),
    z.object({
      kind: z.literal("element"),
      tag: z.enum(TAGS),
      looks: z.array(z.enum(TEXT_STYLES)).optional(),
      start: z.number().exactOptional(),
      fresh: z.boolean().optional(),
      children: NewsSchema,
    }),
    z.object({ kind: z.literal("move"), id: z.string(), children: NewsSchema }),
    z.object({
      kind: z.literal("field"),
      name: z.string(),
      control: z.enum(["line", "lines", "list", "box"]),
      label: z.string(),
      value: z.string(),
    }),
    z.object({ kind: z.literal("link"), href: z.string(), children: NewsSchema }),
    z.object({
      kind: z.literal("picture"),
      src: z.string(),
      alt: z.string(),
      width: z.number().optional(),
    }),
  ]),
);

export const NewsSchema: z.ZodType<readonly Node[]> = z.array(NodeSchema);

/** News that is too long to save loses its formatting, and then its end. */
export function boundNews(news: readonly Node[] = []): readonly Node[] {
  if (JSON.stringify(news).length <= MAX_NEWS) return news;
  const characters = [...news.map((node) => plainText([node])).join(" ")];
  const cut = characters.length > MAX_NEWS;
  return [characters.slice(0, MAX_NEWS).join("") + (cut ? "…" : "")];
}
