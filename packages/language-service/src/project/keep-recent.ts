const MOST_KEPT = 64;

/** Like `getOrMake`, but a full map drops what was used longest ago. */
export function keepRecent<Value>(map: Map<string, Value>, key: string, make: () => Value): Value {
  const value = map.get(key) ?? make();
  map.delete(key);
  map.set(key, value);
  const [oldest] = map.keys();
  if (map.size > MOST_KEPT) map.delete(oldest);
  return value;
}
