/** The flags with which a host dictates the interface. Each use of one sets a single value of the library's options. */

import type { HostOptions } from '@tepui/compiler';
import { InvalidArgumentError, Option } from 'commander';

export const COORDINATES = ['converted', 'unchanged'] as const;

type Place = { group: number; binding: number };

export interface HostFlags {
  bind?: Record<string, Place>;
  bindSampler?: Record<string, Place>;
  uniform?: Record<string, { buffer: string; offset: number }>;
  packing?: Record<string, 'std140' | 'std430'>;
  attribute?: Record<string, { location: number }>;
  varying?: Record<string, { location: number }>;
}

/** A flag that is repeated for each name. `read` is given the groups of `value`. */
function keyed<T>(
  flag: string,
  form: string,
  description: string,
  value: RegExp,
  read: (...parts: string[]) => T,
): Option {
  const parse = (text: string, earlier: Record<string, T> | undefined): Record<string, T> => {
    const [, key, ...parts] = new RegExp(`^([^=]+)=${value.source}$`).exec(text) ?? [];
    if (key === undefined) throw new InvalidArgumentError(`It must have the form ${form}.`);
    return { ...earlier, [key]: read(...parts) };
  };
  return new Option(`${flag} <${form}>`, description).argParser(parse);
}

export function hostOptions(): Option[] {
  const place = (group: string, binding: string): Place => ({ group: Number(group), binding: Number(binding) });
  const slot = (location: string): { location: number } => ({ location: Number(location) });
  const member = (buffer: string, offset: string): object => ({ buffer, offset: Number(offset) });
  return [
    new Option('--coordinates <mode>', 'wgsl, spirv: whether y and z are converted (default: converted)').choices(
      COORDINATES,
    ),
    keyed('--bind', 'name=group:binding', 'place a buffer, a texture or a sampler', /(\d+):(\d+)/, place),
    keyed('--bind-sampler', 'name=group:binding', "wgsl: place a texture's sampler", /(\d+):(\d+)/, place),
    keyed('--uniform', 'name=buffer:offset', 'put a loose uniform in a buffer', /([^:]+):(\d+)/, member),
    keyed('--packing', 'buffer=std140|std430', 'how such a buffer packs arrays', /(std140|std430)/, String),
    keyed('--attribute', 'name=location', 'place an attribute', /(\d+)/, slot),
    keyed('--varying', 'name=location', 'place a varying', /(\d+)/, slot),
    new Option('--single-module', 'wgsl: put all stages in one module'),
    new Option('--stage-functions', 'wgsl: write each stage as a plain function, with no entry point'),
  ];
}

/** `changed` gives an entry anew from the one that it replaces, if there is one. */
function amend<Entry, Given>(
  entries: Readonly<Record<string, Entry>> | undefined,
  given: Readonly<Record<string, Given>> | undefined,
  changed: (entry: Entry | undefined, value: Given) => Entry,
): Readonly<Record<string, Entry>> | undefined {
  if (!given) return entries;
  const amended = new Map(Object.entries(entries ?? {}));
  for (const [key, value] of Object.entries(given)) amended.set(key, changed(amended.get(key), value));
  return Object.fromEntries(amended);
}

function withUniforms(buffers: HostOptions['uniformBuffers'], { uniform = {}, packing }: HostFlags): typeof buffers {
  let amended = buffers;
  for (const [name, { buffer, offset }] of Object.entries(uniform)) {
    amended = amend(amended, { [buffer]: offset }, (entry) => {
      // A list has no offsets to keep.
      const earlier = Array.isArray(entry?.uniforms) ? {} : entry?.uniforms;
      return { ...entry, uniforms: { ...earlier, [name]: offset } };
    });
  }
  return amend(amended, packing, (entry, value) => ({ uniforms: [], ...entry, packing: value }));
}

/** A program's entries replace the config's of the same name, and the flags amend both. */
export function hostSettingsOf(config: HostOptions, program: HostOptions, flags: HostFlags): HostOptions {
  const replaced = <Entry>(_: unknown, entry: Entry): Entry => entry;
  const merged = <Entry>(entry: Entry | undefined, value: Entry): Entry => ({ ...entry, ...value });
  const bindings = amend(amend(config.bindings, program.bindings, replaced), flags.bind, merged);
  return {
    bindings: amend(bindings, flags.bindSampler, (entry, place) => ({
      ...entry,
      sampler: merged(entry?.sampler, place),
    })),
    uniformBuffers: withUniforms(amend(config.uniformBuffers, program.uniformBuffers, replaced), flags),
    attributes: amend(amend(config.attributes, program.attributes, replaced), flags.attribute, merged),
    varyings: amend(amend(config.varyings, program.varyings, replaced), flags.varying, merged),
  };
}
