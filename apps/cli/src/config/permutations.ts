import { InputError } from '@tepui/shader-build/files/input-error';
import type { Defines } from '@tepui/shader-build/program/settings';

const MOST_PERMUTATIONS = 1_000_000;

type Value = Defines[string];

export interface Permutation {
  /** What it adds to the program's name: `.FOG.LIGHTS-4`. */
  suffix: string;
  defines: Defines;
}

function inFileName(text: string): string {
  return text.replace(/[^\w.+-]/gu, (char) => `%${char.codePointAt(0)?.toString(16).toUpperCase().padStart(2, '0')}`);
}

function suffixOf(name: string, value: Value): string {
  if (value === false) return '';
  return `.${inFileName(value === true ? name : `${name}-${value}`)}`;
}

/** A macro that the command line gives has that one value, under the name that a whole build would give it. */
function valuesOf(name: string, values: readonly Value[], pinned: Defines): readonly Value[] {
  if (!Object.hasOwn(pinned, name)) return [...new Set(values)];
  return [values.find((value) => String(value === true ? 1 : value) === pinned[name]) ?? pinned[name]];
}

/** Every combination of the values, the last macro varying fastest. */
export function permute(choices: Readonly<Record<string, readonly Value[]>>, pinned: Defines): Permutation[] {
  const axes = Object.entries(choices).map(([name, values]) => ({ name, values: valuesOf(name, values, pinned) }));
  const count = axes.reduce((product, { values }) => product * values.length, 1);
  if (count > MOST_PERMUTATIONS)
    throw new InputError(`a program has ${count} permutations, and at most ${MOST_PERMUTATIONS} can be built`);
  let permutations: Permutation[] = [{ suffix: '', defines: {} }];
  for (const { name, values } of axes) {
    permutations = permutations.flatMap(({ suffix, defines }) =>
      values.map((value) => ({ suffix: suffix + suffixOf(name, value), defines: { ...defines, [name]: value } })),
    );
  }
  return permutations;
}
