/** The section that lets GLSL output leave a device its choices. Other targets do without it. */

import { InputError, type OptionRule, rule } from '@tepui/base';
import { writeDeviceSource } from '@tepui/glsl-ir';
import { APIS } from '@tepui/glsl-parser';
import type { DeviceSources, Program } from '@tepui/linker';
import { invalid } from '../bytes/bad-binary';
import { ByteReader } from '../bytes/byte-reader';
import { ByteWriter } from '../bytes/byte-writer';

function sectionRule({ stages }: Program): OptionRule {
  const { fields, listOf, number, string } = rule;
  // They end up in directives.
  const names = listOf(rule.satisfying('a name', (name) => typeof name === 'string' && /^\w+$/.test(name)));
  // `link` and the checker look inside these.
  const record = rule.recordOf(rule.ignored);
  const place = { path: string, line: number, column: number, endLine: number, endColumn: number };
  const shader = fields(
    {
      stage: rule.oneOf(stages.map(({ stage }) => stage)),
      api: rule.oneOf(APIS),
      extensions: listOf(string),
      limits: names,
      statedLimits: record,
      location: fields(place, Object.keys(place)),
      macros: names,
      text: string,
      obstacle: string,
    },
    ['stage', 'limits', 'statedLimits', 'macros', 'text'],
  );
  return fields({ shaders: listOf(shader), linkOptions: record }, ['shaders', 'linkOptions']);
}

function written({ shaders, linkOptions }: DeviceSources): DeviceSources {
  return { shaders: shaders.map(writeDeviceSource), linkOptions };
}

export function withDeviceTexts(program: Program): Program {
  return program?.deviceSources ? { ...program, deviceSources: written(program.deviceSources) } : program;
}

export function encodeDeviceSources(sources: DeviceSources): Uint8Array {
  const out = new ByteWriter();
  // A caller may lift a limit with `Infinity`, which JSON lacks.
  out.text(JSON.stringify(written(sources), (_, value) => (value === Infinity ? 2 ** 31 - 1 : value)));
  return out.finish();
}

export function decodeDeviceSources(section: Uint8Array, program: Program): DeviceSources {
  const reader = new ByteReader(section);
  const sources = reader.json();
  reader.expectEnd();
  try {
    sectionRule(program)(sources, 'device');
  } catch (error) {
    throw error instanceof InputError ? invalid(error.message) : error;
  }
  // The rule has seen to its shape.
  return sources as DeviceSources;
}
