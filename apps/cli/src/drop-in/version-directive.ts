import { blankComments } from '@tepui/base';
import type { Diagnostic } from '@tepui/compiler';
import { InputError } from '@tepui/shader-build/files/input-error';
import type { TextFile } from '@tepui/shader-build/files/read';

interface VersionDirective {
  start: number;
  end: number;
  number: string;
  isEs: boolean;
}

export function findVersion(source: string): VersionDirective | undefined {
  const match = /^(\s*)#[ \t]*version[ \t]+(\d+)(?:[ \t]+(\w+))?/.exec(blankComments(source));
  if (!match) return undefined;
  const [whole, before, number, profile] = match;
  return { start: before.length, end: whole.length, number, isEs: profile === 'es' || number === '100' };
}

/** From a flag's `310es` to the `310 es` of a directive. */
export function parseVersion(text: string): string {
  const match = /^(\d{3})(es|core|compatibility)?$/.exec(text);
  if (!match) throw new InputError(`invalid value '${text}'; write a version and a profile, such as 310es or 450core`);
  return match[2] && match[1] !== '100' ? `${match[1]} ${match[2]}` : match[1];
}

/** The source with another version, on the same lines. One that has no `#version` is left for a prelude to give it. */
export function forceVersion({ path, source }: TextFile, version: string): { source: string; warnings: Diagnostic[] } {
  const own = findVersion(source);
  if (!own) return { source, warnings: [] };
  const message = `the version is forced to be ${version}, while in '${path}' it is ${own.number}`;
  return {
    source: `${source.slice(0, own.start)}#version ${version}${source.slice(own.end)}`,
    warnings: version.startsWith(own.number)
      ? []
      : [{ severity: 'warning', code: 'invalid-version', message, notes: [] }],
  };
}
