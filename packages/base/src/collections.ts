/** What ES2022 lacks for arrays and maps, for every layer. */

export function times<Item>(count: number, make: (index: number) => Item): Item[] {
  const items: Item[] = [];
  for (let index = 0; index < count; index++) items.push(make(index));
  return items;
}

/**
 * `map`, for the operands of a node. Once V8 has optimised a call of `map`, its results are another kind of array, and
 * each function that meets one is compiled again. A literal has no spare room, where a first push reserves seventeen.
 */
export function mapOperands<From, To>(items: readonly From[], change: (item: From, index: number) => To): To[] {
  if (items.length === 0) return [];
  if (items.length === 1) return [change(items[0], 0)];
  const changed = [change(items[0], 0), change(items[1], 1)];
  for (let index = 2; index < items.length; index++) changed.push(change(items[index], index));
  return changed;
}

export function sumOf<Item>(items: readonly Item[], measure: (item: Item) => number): number {
  return items.reduce((sum, item) => sum + measure(item), 0);
}

/** Never below 0. */
export function highestOf<Item>(items: readonly Item[], measure: (item: Item) => number): number {
  return items.reduce((most, item) => Math.max(most, measure(item)), 0);
}

export function getOrMake<Key, Item>(
  map: { get(key: Key): Item | undefined; set(key: Key, item: Item): unknown },
  key: NoInfer<Key>,
  make: () => NoInfer<Item>,
): Item {
  let item = map.get(key);
  if (item === undefined) {
    item = make();
    map.set(key, item);
  }
  return item;
}

export function appendTo<Key, Item>(lists: Map<Key, Item[]>, key: Key, item: Item): void {
  const list = lists.get(key);
  if (list) list.push(item);
  else lists.set(key, [item]);
}

/** Makes a table on its first use, so that importing a package does no work. */
export function lazy<Table>(make: () => Table): () => Table {
  let table: Table | undefined;
  return () => (table ??= make());
}

/** For what an earlier step is sure to have made. If it has not, that is a bug, which `otherwise` describes. */
export function present<Item>(item: Item | null | undefined | false, otherwise: string): Item {
  if (!item) throw new Error(otherwise);
  return item;
}

/** Leaves out what a caller set to `undefined`. */
export function withOverrides<T extends object>(defaults: T, overrides: Partial<T> | undefined): T {
  if (!overrides) return defaults;
  return { ...defaults, ...Object.fromEntries(Object.entries(overrides).filter(([, value]) => value !== undefined)) };
}
