/** The renderer has no public way to add a kind of material that is not made of nodes, so its methods are wrapped. */
import { REVISION } from 'three';

const TESTED_RELEASES = [187, 188];

/** Throws unless each of `paths`, such as `utils.getCurrentColorFormats`, is there. */
export function requireHooks(owner: object, title: string, paths: readonly string[]): void {
  const has = (path: string): boolean =>
    path.split('.').reduce<unknown>((part, key) => part && Reflect.get(Object(part), key), owner) !== undefined;
  const gone = paths.filter((path) => !has(path));
  if (gone.length === 0) return;
  const tested = TESTED_RELEASES.map((release) => `r${release}`).join(' and ');
  throw new Error(
    `enableGlsl needs ${gone.map((path) => `${title}.${path}`).join(', ')}, which three.js r${REVISION} lacks; it is tested with ${tested}`,
  );
}

/** Replaces a method of this one object. `make` is given the old one, bound. */
export function wrap<Name extends string, Owner extends Record<Name, (...args: never[]) => unknown>>(
  owner: Owner,
  name: Name,
  make: (original: Owner[Name]) => Owner[Name],
): void {
  // Binding keeps a method's type.
  owner[name] = make(owner[name].bind(owner) as Owner[Name]);
}
