import type {
  ElementNode,
  FieldNode,
  LinkNode,
  MediaNode,
  MoveNode,
  Node,
} from "../../engine/node.js";
import { descendants, paragraph, plainText, TAGS } from "../../engine/node.js";
import type { Offer, Scene } from "../../engine/state.js";
import { messageFor } from "../../text/language.js";
import { msg, type Wording } from "../../text/message.js";
import {
  escapeHtml,
  htmlElement,
  isSafeLink,
  isSafeSource,
  renderField,
  renderPicture,
} from "./html.js";
import type { RenderOptions, TextSource } from "./localize.js";
import { DEFAULT_RENDER_OPTIONS, isInLanguage, languageAttributes, translate } from "./localize.js";
import { renderMath } from "./math.js";
import {
  type Ancestors,
  allowedTag,
  ancestorsInside,
  classesOf,
  isBlock,
  tagAroundBlock,
  validChildren,
} from "./nesting.js";
import { attachPunctuation, isElement, isField, isFresh, isMove } from "./nodes.js";

/** The page that a text is written for, and where the text comes from. */
export interface MarkupOptions {
  readonly page?: RenderOptions | undefined;
  readonly source?: TextSource | undefined;
}

/** A game's text as HTML, outside any form. Moves and fields leave only their words. */
export function renderMarkup(nodes: readonly Node[], options: MarkupOptions = {}): string {
  return new MarkupWriter(options).write(nodes);
}

/** The same for a run of paragraphs. */
export function renderProse(nodes: readonly Node[], options: MarkupOptions = {}): string {
  return renderMarkup(asParagraphs(nodes), options);
}

/** Whatever stands outside an element, such as a bare string, is a paragraph of its own. */
function asParagraphs(nodes: readonly Node[]): Node[] {
  return nodes.flatMap((node) => [isElement(node) ? node : paragraph(node), "\n"]).slice(0, -1);
}

/** The form that a text is written into. */
interface FormState {
  /** What a form that came back had in it. */
  readonly typed?: Readonly<Record<string, string>> | undefined;
  /** The name of the field to correct. */
  readonly faulty?: string | undefined;
  /** Whether the page may open at the fresh part. */
  readonly mayFocus: boolean;
}

/** The words of a move that has none, such as a picture with no description. */
const DEFAULT_MOVE_LABEL = msg("story.continue");

/** The addresses in a game's text that are this site's. Any other belongs to the rest of its host. */
const SITE_ADDRESS = /^\/(?:play|pictures|covers|matches|quests)?(?:[/?#]|$)/;

const KNOWN_TAGS = new Set(TAGS);

/**
 * Writes one text as HTML. Every word and address of a game passes through here. However the nodes
 * are nested, a browser parses what comes out to the tree that was written.
 */
class MarkupWriter {
  /** The buttons and fields written so far, in order. */
  readonly controls: (MoveNode | FieldNode)[] = [];
  readonly #page: RenderOptions;
  readonly #source: TextSource;
  readonly #form: FormState | undefined;
  #mayFocus: boolean;
  #blocks = 0;

  constructor({ page = DEFAULT_RENDER_OPTIONS, source = {} }: MarkupOptions, form?: FormState) {
    this.#page = page;
    this.#source = source;
    this.#form = form;
    this.#mayFocus = form?.mayFocus ?? false;
  }

  write(nodes: readonly Node[], place: Ancestors = {}): string {
    const joined = place.inMove ? nodes : attachPunctuation(nodes);
    return joined.map((node) => this.#node(node, place)).join("");
  }

  heading(title: string): string {
    const language = this.#languageOf(messageFor(title, this.#source));
    return htmlElement("h1", language ?? {}, escapeHtml(this.#translate(title)));
  }

  #node(node: Node, place: Ancestors): string {
    if (typeof node === "string") return this.#text(messageFor(node, this.#source));
    switch (node.kind) {
      case "element":
        return this.#element(node, place);
      case "picture":
        return renderPicture({ ...node, src: this.#url(node.src), alt: this.#translate(node.alt) });
      case "math":
        return renderMath(node, this.#page.isTextBrowser);
      case "audio":
      case "video":
        return this.#player(node);
      case "link":
        return this.#link(node, place);
      case "move":
        return this.#move(node, place);
      case "field":
        return place.inMove ? "" : this.#field(node);
    }
  }

  #text(wording: Wording): string {
    const html = escapeHtml(this.#translate(wording));
    const attributes = this.#languageOf(wording);
    return attributes ? htmlElement("span", attributes, html) : html;
  }

  #translate(text: Wording): string {
    return translate(this.#page.language, text, this.#source);
  }

  /** `lang` and `dir` for one of the site's own sentences, in a game of another language. */
  #languageOf(wording: Wording) {
    const { language } = this.#page;
    if (typeof wording === "string" || isInLanguage(this.#source, language)) return undefined;
    return languageAttributes(language, wording);
  }

  #url(address: string): string {
    return SITE_ADDRESS.test(address) ? this.#page.url(address) : address;
  }

  #element(node: ElementNode, place: Ancestors): string {
    if (!KNOWN_TAGS.has(node.tag)) return this.write(node.children, place);
    const focus = this.#claimFocus(node.fresh) && { tabindex: -1, autofocus: true };
    const blocksBefore = this.#blocks;
    const placed = allowedTag(place, node.tag);
    const isEmpty = node.tag === "br" || node.tag === "hr";
    const children = isEmpty ? [] : placed === node.tag ? validChildren(node) : node.children;
    // A paragraph that is all ours takes our language itself, so that it lines up on our side.
    const only = children.length === 1 && typeof children[0] === "string" ? children[0] : "";
    const language = this.#languageOf(messageFor(only, this.#source));
    const inside = language
      ? escapeHtml(this.#translate(only))
      : this.write(children, ancestorsInside(place, placed));
    const tag = this.#blocks > blocksBefore ? tagAroundBlock(placed) : placed;
    if (isBlock(tag)) this.#blocks++;
    const start = tag === "ol" && Number.isInteger(node.start) && node.start;
    return htmlElement(tag, { class: classesOf(node, tag), start, ...focus, ...language }, inside);
  }

  /** The transcript is there for all to read. The link is for browsers that have no player. */
  #player({ kind, src, transcript }: MediaNode): string {
    if (!isSafeSource(src)) return escapeHtml(transcript);
    const address = this.#url(src);
    const link = htmlElement("a", { href: address }, this.#text(msg("play.recording")));
    const player = htmlElement(kind, { src: address, controls: true, preload: "metadata" }, link);
    const words = htmlElement("span", { class: "transcript" }, escapeHtml(transcript));
    return htmlElement("span", { class: "player" }, `${player} ${words}`);
  }

  /** Nothing that can be pressed may hold anything else that can. A move matters more than a link. */
  #link({ href, children }: LinkNode, place: Ancestors): string {
    if (place.inLink || place.inMove || !isSafeLink(href)) return this.write(children, place);
    const held = descendants(children);
    const holdsControl = held.some(isMove) || held.some(isField);
    if (holdsControl) return this.write(children, { ...place, inLink: true });
    const autofocus = this.#claimFocus(held.some(isFresh));
    const inside = this.write(children, { inPhrase: true, inLink: true });
    return htmlElement("a", { href: this.#url(href), autofocus }, inside);
  }

  #move(node: MoveNode, place: Ancestors): string {
    if (!this.#form || place.inMove) return this.write(node.children, place);
    this.controls.push(node);
    const held = descendants(node.children);
    const attributes = {
      class: node.alone ? "move alone" : "move",
      type: "submit",
      name: "move",
      value: node.id,
      autofocus: this.#claimFocus(held.some(isFresh)),
    };
    const inside = this.write(node.children, { inPhrase: true, inMove: true });
    const words = plainText(node.children) === "" ? this.#text(DEFAULT_MOVE_LABEL) : "";
    // A browser drops the spaces at a button's edges, which would run its words into the next.
    const [before, after] = [inside.at(0), inside.at(-1)].map((end) => (end === " " ? " " : ""));
    const button = htmlElement("button", attributes, inside.trim() + words);
    const fields = held.filter(isField).map((field) => this.#field(field));
    const whole = `${before}${button}${after}${fields.join("")}`;
    if (!node.alone) return whole;
    // A block gives it a line of its own in a text browser too.
    if (!place.inPhrase) this.#blocks++;
    return htmlElement(allowedTag(place, "div"), { class: "choice" }, whole);
  }

  #field(field: FieldNode): string {
    if (!this.#form) return escapeHtml(field.value);
    this.controls.push(field);
    const { typed, faulty } = this.#form;
    const value = typed ? (typed[field.name] ?? "") : field.value;
    return renderField(
      { ...field, value, label: this.#translate(field.label) },
      field.name === faulty,
    );
  }

  #claimFocus(isWanted = false): boolean {
    const isGiven = isWanted && this.#mayFocus;
    if (isGiven) this.#mayFocus = false;
    return isGiven;
  }
}

/** A scene's body, ready for its page. */
export interface SceneText {
  /** The title, as an `<h1>`. */
  readonly heading: string;
  readonly html: string;
  /** Whether it holds moves or fields, and so needs a form around it. */
  readonly hasControls: boolean;
  /** The moves that have no button in it. */
  readonly listed: readonly Offer[];
  /** The move that Enter in a field should make, unless that is the first button's anyway. */
  readonly onEnter: string | undefined;
}

export interface SceneTextOptions extends FormState, MarkupOptions {
  /** The body breaks its own lines, and is not a run of paragraphs. */
  readonly isLoose: boolean;
}

export function renderSceneText(
  { title, body, moves }: Scene,
  { isLoose, page = DEFAULT_RENDER_OPTIONS, source, ...form }: SceneTextOptions,
): SceneText {
  const writer = new MarkupWriter({ page, source }, form);
  const html = writer.write(isLoose ? body : asParagraphs(body));
  const { controls } = writer;
  const placed = new Set(controls.filter(isMove).map(({ id }) => id));
  const listed = moves
    .filter(({ id }) => !placed.has(id))
    .map((offer) => ({
      ...offer,
      label: offer.label.trim() || page.language.format(DEFAULT_MOVE_LABEL),
    }));
  return {
    heading: writer.heading(title),
    html,
    hasControls: controls.length > 0,
    listed,
    onEnter: onEnter(controls, listed),
  };
}

/** A form has one button for Enter, so of several fields the first line of text decides. */
function onEnter(controls: readonly (MoveNode | FieldNode)[], listed: readonly Offer[]) {
  const fields = controls.filter(isField);
  const field = fields.find(({ control }) => control === "line") ?? fields[0];
  const at = field ? controls.indexOf(field) : 0;
  if (!controls.slice(0, at).some(isMove)) return undefined;
  return (controls.slice(at).find(isMove) ?? listed[0])?.id;
}
