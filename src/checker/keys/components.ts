interface Vertex<V> {
  readonly edges: readonly { readonly to: V }[];
}

/**
 * Finds the strongly connected components of all that `start` leads to, by Tarjan's algorithm. Each
 * comes after every component that it leads to. The walk keeps its own stack, as a maze is deep.
 */
export function* findComponents<V extends Vertex<V>>(start: V): Generator<void, V[][]> {
  const components: V[][] = [];
  /** Where each vertex is in `unassigned`, or infinity once it has a component. */
  const positions = new Map<V, number>();
  const unassigned: V[] = [];
  const walk: { vertex: V; position: number; lowest: number; nextEdge: number }[] = [];
  const enter = (vertex: V) => {
    const position = unassigned.push(vertex) - 1;
    positions.set(vertex, position);
    walk.push({ vertex, position, lowest: position, nextEdge: 0 });
  };

  enter(start);
  for (let top = walk.at(-1); top; top = walk.at(-1)) {
    const edge = top.vertex.edges[top.nextEdge++];
    if (edge) {
      const position = positions.get(edge.to);
      if (position === undefined) enter(edge.to);
      else top.lowest = Math.min(top.lowest, position);
      continue;
    }
    walk.pop();
    const parent = walk.at(-1);
    if (parent) parent.lowest = Math.min(parent.lowest, top.lowest);
    if (top.lowest === top.position) {
      const component = unassigned.splice(top.position);
      for (const vertex of component) positions.set(vertex, Number.POSITIVE_INFINITY);
      components.push(component);
    }
    yield;
  }
  return components;
}
