import { type CompileOptions, compile, link, type Shader } from '@tepui/compiler';
import type { Subject } from './subject';

/** What moves with the text, and what only repeats it. */
const IGNORED = new Set(['pos', 'end', 'precisionPos', 'layoutPositions', 'locator', 'deviceSource', 'availability']);

/** The IR with each object numbered, so that two variables of one name are told apart. */
function fingerprint(shader: Shader): string {
  const numbers = new Map<object, number>();
  return JSON.stringify(shader, (key, value: unknown) => {
    if (IGNORED.has(key)) return undefined;
    if (typeof value === 'bigint') return String(value);
    if (typeof value !== 'object' || value === null || !('name' in value)) return value;
    if (numbers.has(value)) return numbers.get(value);
    numbers.set(value, numbers.size);
    return value;
  });
}

/** What a program compiles to and whether it links, or undefined if it does not compile. */
export function meaningOf(subjects: readonly Subject[], defines?: CompileOptions['defines']): string | undefined {
  const results = subjects.map(({ source, options }) => compile(source, { ...options, defines }));
  const shaders = results.flatMap((result) => (result.ok ? result.shader : []));
  if (shaders.length < subjects.length) return undefined;
  const codes = link(shaders, { separable: shaders.length === 1 }).diagnostics.map(({ code }) => code);
  return [...shaders.map(fingerprint), ...codes].join('\n');
}
