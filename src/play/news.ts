import type { SavedNews } from "../accounts/save.js";
import { type Node, paragraph, plainText } from "../engine/node.js";
import type { Step } from "../engine/state.js";
import { truncate } from "../text/format.js";
import { collectMessages, ENGLISH, messageFor } from "../text/language.js";
import type { Message } from "../text/message.js";

/* The news of the last action. A save holds the site's own sentences as keys, in no language. */

/** The most that a save spends on the news of the last action, in characters of JSON. */
export const MAX_NEWS_LENGTH = 8000;

/** A step's news, with each of the site's English sentences replaced by its message. */
export function newsToSave(step: Omit<Step<unknown>, "progress">): SavedNews[] {
  return (step.news ?? []).map((node) => {
    if (typeof node === "string") return messageFor(node, step);
    const [text, ...others] = node.kind === "element" && node.tag === "p" ? node.children : [];
    const message = typeof text === "string" && others.length === 0 ? messageFor(text, step) : "";
    return typeof message === "string" ? node : { ...message, tag: "p" };
  });
}

/** Saved news as a step would give it: nodes in English, and the messages behind them. */
export function newsToShow(saved: readonly SavedNews[]): { news: Node[]; messages: Message[] } {
  const { messages, say } = collectMessages();
  const news = saved.flatMap((item): Node | Node[] => {
    if (typeof item === "string" || !("key" in item)) return item;
    if (!canFormat(item)) return [];
    return item.tag ? paragraph(say(item)) : say(item);
  });
  return { news, messages };
}

/** A save may hold a message that a later release has dropped or changed. */
function canFormat(message: Message): boolean {
  try {
    return ENGLISH.format(message) !== "";
  } catch {
    return false;
  }
}

/** News that is too long to save becomes one plain English string, and loses its end. */
export function limitNews(saved: readonly SavedNews[]): readonly SavedNews[] {
  if (JSON.stringify(saved).length <= MAX_NEWS_LENGTH) return saved;
  const texts = newsToShow(saved).news.map((node) => plainText([node]));
  return [truncate(texts.join(" "), MAX_NEWS_LENGTH)];
}
