import { InputError } from '@tepui/shader-build/files/input-error';

export interface Rule {
  outputs: readonly string[];
  inputs: readonly string[];
}

/** As GCC escapes them, which Make and Ninja both read. */
function escapePath(path: string): string {
  // These have no escape that both tools know, and in Make they would start a recipe, an assignment or a wildcard.
  if (/[\p{Cc};|=*?<>"`^\\]/u.test(path))
    throw new InputError(`the path ${JSON.stringify(path)} has a character that a depfile cannot hold`);
  return path.replace(/[ #:]/g, '\\$&').replaceAll('$', '$$$$');
}

/** A `target` stands for the outputs, and is written as it is. */
export function formatRule({ outputs, inputs }: Rule, target?: string): string {
  const list = (paths: readonly string[]): string => [...new Set(paths)].map(escapePath).join(' ');
  return `${target ?? list(outputs)}: ${list(inputs)}\n`;
}

export function formatDepfile(rules: readonly Rule[]): string {
  // With a rule of its own, an input that has been deleted makes Make build again, and not stop.
  const phonies = [...new Set(rules.flatMap(({ inputs }) => inputs))].map((path) => `${escapePath(path)}:\n`);
  return [...rules.map((rule) => formatRule(rule)), ...phonies].join('');
}
