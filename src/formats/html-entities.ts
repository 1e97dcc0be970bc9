import { defaultTreeAdapter, parseFragment } from "parse5";

/** A stretch with entities in it. What lies between two, such as a picture, needs no parser. */
const ENTITIES = /(?:&[^&]{0,1000}){1,100}/g;

/** Undoes `&lt;` and its kind. A tag that someone wrote unescaped stays as it is. */
export function decodeEntities(html: string): string {
  return html.replace(ENTITIES, (stretch) => {
    const [node] = parseFragment(stretch.replaceAll("<", "&lt;")).childNodes;
    return node && defaultTreeAdapter.isTextNode(node) ? node.value : stretch;
  });
}
