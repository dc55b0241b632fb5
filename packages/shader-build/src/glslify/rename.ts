/** Gives the globals of all modules names that do not clash. */
import { compile } from '@tepui/compiler';
import { type Names, usesIn } from './names';

/** A global of one copy of a module. */
export interface Global {
  readonly id: number;
  readonly written: string;
  name: string;
}

/** What a word of a module stands for: a global, or the expression that an argument gives it. */
export type Meaning = readonly (Global | string)[];

export interface Namespace {
  readonly names: Names;
  /** Its own globals, its arguments and what it requires. */
  readonly meanings: Map<string, Meaning>;
  /** Those of the shader itself are not among them, since they keep their names. */
  readonly globals: readonly Global[];
}

/** A module may add an overload to a built-in function, and still call the others. */
function isBuiltinFunction(name: string): boolean {
  const { diagnostics } = compile(`void main() { ${name}(); }`, { stage: 'fragment' });
  return diagnostics.some(({ code }) => code === 'no-matching-overload');
}

/**
 * As in glslify, a name that nothing else has stays, so that a host can set a module's uniforms. The others get `_0`,
 * `_1` and so on.
 */
export function renameGlobals(namespaces: readonly Namespace[]): void {
  const claims = new Map<string, number>();
  const free = new Set<string>();
  const taken = new Set<string>();
  for (const { names, meanings } of namespaces) {
    for (const name of new Set([...names.globals, ...names.others])) claims.set(name, (claims.get(name) ?? 0) + 1);
    for (const { name } of names.uses) {
      taken.add(name);
      if (!meanings.has(name) && !names.inMacros.has(name)) free.add(name);
    }
    for (const part of [...meanings.values()].flat())
      if (typeof part === 'string') for (const { name } of usesIn(part)) free.add(name);
  }
  const counts = new Map<string, number>();
  for (const global of namespaces.flatMap(({ globals }) => globals)) {
    const { written } = global;
    if (claims.get(written) === 1 && (!free.has(written) || isBuiltinFunction(written))) continue;
    // Two underscores in a row are reserved.
    const stem = written.replace(/_$/, '');
    let count = counts.get(stem) ?? 0;
    do global.name = `${stem}_${count++}`;
    while (taken.has(global.name) || claims.has(global.name));
    counts.set(stem, count);
  }
}
