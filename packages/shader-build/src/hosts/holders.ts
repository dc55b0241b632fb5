/** What the options of a call tell a dialect. */
import type { Holder, Values } from '@tepui/engines';
import { UNKNOWN_NAME } from './hosted-program';
import { STAGE_PROPERTIES } from './places';
import { plainOf, type Value } from './script/values';

/** The options whose value is one of an engine's named constants. */
const NAMED_OPTIONS = new Map([['glslVersion', /^GLSL\d$/]]);

const UNREAD: readonly string[] = ['defines', 'uniforms', 'name', ...STAGE_PROPERTIES.flat()];

/** Undefined if there may be macros whose names are not known. */
function definesOf(value: Value): Values | undefined {
  if (value.kind === 'constant') return {};
  // Babylon.js takes a list of lines.
  if (value.kind === 'array') {
    const lines = value.items.map((item) => /^(?:#define\s+)?(\w+)\s*(.*)$/.exec(String(plainOf(item()) ?? '')));
    return lines.every((line) => line !== null)
      ? Object.fromEntries(lines.map(([, name, body]) => [name, body]))
      : undefined;
  }
  if (value.kind !== 'object' || value.isOpen) return undefined;
  return Object.fromEntries(
    [...value.properties].map(([name, each]) => [name, plainOf(each()) ?? UNKNOWN_NAME + name.replace(/\(.*/, '')]),
  );
}

export interface Options extends Pick<Holder, 'defines' | 'options'> {
  declaresAnything: boolean;
}

export function readOptions(object: Value | undefined): Options {
  if (object?.kind !== 'object') return { declaresAnything: false };
  const given = object.properties.get('defines')?.();
  const defines = given && definesOf(given);
  const options = [...object.properties].flatMap(([name, lazy]) => {
    const value = UNREAD.includes(name) ? undefined : lazy();
    const constant = value?.kind === 'unknown' && NAMED_OPTIONS.get(name)?.exec(value.name ?? '')?.[0];
    const plain = constant || (value && plainOf(value));
    return plain === undefined ? [] : [[name, plain] as const];
  });
  const declaresAnything = (given && !defines) || object.properties.has('onBeforeCompile');
  return { defines, options: Object.fromEntries(options), declaresAnything };
}
