import { defaultTreeAdapter, parseFragment } from "parse5";

/** A stretch with references in it. What lies between two, such as a picture, needs no parser. */
const REFERENCES = /(?:&[^&]{0,1000}){1,100}/g;

/** Undoes `&lt;` and its kind. A tag that someone wrote unescaped stays as it is. */
export function decodeReferences(html: string): string {
  return html.replace(REFERENCES, (stretch) => {
    const [node] = parseFragment(stretch.replaceAll("<", "&lt;")).childNodes;
    return node && defaultTreeAdapter.isTextNode(node) ? node.value : stretch;
  });
}

/** The attributes of one opening tag. An empty one counts as absent. */
export function attributesOf(tag: string): ReadonlyMap<string, string> {
  const [node] = parseFragment(tag).childNodes;
  const attributes = node && defaultTreeAdapter.isElementNode(node) ? node.attrs : [];
  return new Map(attributes.flatMap(({ name, value }) => (value ? [[name, value]] : [])));
}
