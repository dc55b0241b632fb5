/** A shader may call a uniform `constructor`, which every object seems to have. */
export function optional<T>(given: Readonly<Record<string, T>> | undefined, name: string): T | undefined {
  return given && Object.hasOwn(given, name) ? given[name] : undefined;
}

export function required<T>(given: Readonly<Record<string, T>> | undefined, name: string, kind: string): T {
  const resource = optional(given, name);
  if (resource === undefined) throw new TypeError(`the program needs '${name}' among the ${kind}`);
  return resource;
}
