interface Dependent {
  readonly key: string;
  readonly after: readonly string[];
}

/** Puts each quest after those that it waits for. What cannot be placed is in a loop, or behind one. */
export function inOrder<T extends Dependent>(quests: readonly T[]): { ordered: T[]; loops: T[][] } {
  const byKey = new Map(quests.map((quest) => [quest.key, quest]));
  const waiting = new Map<T, Set<T>>();
  const followers = new Map<T, T[]>(quests.map((quest) => [quest, []]));
  for (const quest of quests) {
    const earlier = new Set(quest.after.flatMap((key) => byKey.get(key) ?? []));
    waiting.set(quest, earlier);
    for (const first of earlier) followers.get(first)?.push(quest);
  }

  const ordered = quests.filter((quest) => waiting.get(quest)?.size === 0);
  for (const placed of ordered) {
    for (const follower of followers.get(placed) ?? []) {
      const earlier = waiting.get(follower);
      if (earlier?.delete(placed) && earlier.size === 0) ordered.push(follower);
    }
  }

  const seen = new Set(ordered);
  const loops = quests.flatMap((start) => {
    const path: T[] = [];
    let quest: T | undefined = start;
    for (; quest && !seen.has(quest); [quest] = waiting.get(quest) ?? []) {
      seen.add(quest);
      path.push(quest);
    }
    return quest && path.includes(quest) ? [path.slice(path.indexOf(quest))] : [];
  });
  return { ordered, loops };
}

export function describeLoop(loop: readonly { readonly name: string }[]): string {
  return [...loop, ...loop.slice(0, 1)].map(({ name }) => `"${name}"`).join(" after ");
}
