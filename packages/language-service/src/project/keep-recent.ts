const MOST_KEPT = 64;

/** Like `getOrMake`, but the map is kept in the order of use. */
export function keepRecent<Value>(map: Map<string, Value>, key: string, make: () => Value): Value {
  const value = map.get(key) ?? make();
  map.delete(key);
  map.set(key, value);
  return value;
}

/** Drops what was used longest ago, if the map is full. */
export function dropOld(map: Map<string, unknown>): void {
  for (const key of map.keys()) {
    if (map.size <= MOST_KEPT) return;
    map.delete(key);
  }
}
