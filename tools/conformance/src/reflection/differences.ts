import type { Reflection } from '@tepui/compiler';
import type { GlInterface } from '../drivers/gl/program';
import { numericShape } from '../job/numeric-type';

/** What is known of each attribute, uniform and block member, by a description such as `uniform tint`. */
export type Facts = Map<string, string>;

interface Placement {
  readonly offset: number;
  readonly arrayStride?: number;
  readonly matrixStride?: number;
  readonly rowMajor?: boolean;
}

function placement({ offset, arrayStride, matrixStride, rowMajor }: Placement): string {
  return `at ${offset}, strides ${arrayStride} and ${matrixStride}${rowMajor ? ', row-major' : ''}`;
}

export function factsOfWebGl({ attributes, uniforms, blocks }: GlInterface): Facts {
  const facts: Facts = new Map();
  const fullName = (name: string, arrayLength?: number): string => (arrayLength === undefined ? name : `${name}[0]`);
  for (const { name, type, locationCount } of attributes)
    facts.set(`attribute ${name}`, `${type}[${locationCount / numericShape(type).columns}]`);
  // ANGLE reports the uniforms through which it emulates built-ins such as `gl_DrawID`.
  for (const { name, type, arrayLength } of uniforms.filter((uniform) => !uniform.name.startsWith('gl_'))) {
    facts.set(`uniform ${fullName(name, arrayLength)}`, `${type}[${arrayLength ?? 1}]`);
  }
  for (const block of blocks) {
    // std140 pads a block to a whole `vec4`. ANGLE leaves that padding out of the size, as GL allows.
    facts.set(`block ${block.name}`, `${Math.ceil(block.size / 16) * 16} bytes`);
    for (const member of block.members) {
      facts.set(
        `member ${fullName(member.name, member.arrayLength)} of ${block.name}`,
        `${member.type}[${member.arrayLength ?? 1}] ${placement(member)}`,
      );
    }
  }
  return facts;
}

export function factsOfReflection({ inputs, uniforms, uniformBlocks }: Reflection): Facts {
  const facts: Facts = new Map();
  for (const { name, type, size } of inputs) facts.set(`attribute ${name}`, `${type}[${size}]`);
  for (const { name, type, size } of uniforms) facts.set(`uniform ${name}`, `${type}[${size}]`);
  for (const block of uniformBlocks) {
    facts.set(`block ${block.name}`, `${block.size} bytes`);
    for (const member of block.members)
      facts.set(`member ${member.name} of ${block.name}`, `${member.type}[${member.size}] ${placement(member)}`);
  }
  return facts;
}

/** The facts of `expected` that `actual` lacks or contradicts. It may have more, since a driver may find less active. */
export function differences(expected: Facts, actual: Facts): string | undefined {
  const wrong = [...expected].filter(([subject, fact]) => actual.get(subject) !== fact);
  return (
    wrong
      .map(([subject, fact]) => `${subject} should be ${fact}, but is ${actual.get(subject) ?? 'absent'}`)
      .join('; ') || undefined
  );
}
