/** Blocks and descriptors whose arrays are sized by specialisation constants. */

import { addHelp } from '@tepui/base';
import { blockOf, type Type, UNSET, withoutArrays } from '@tepui/glsl-ir';
import type { NirShader, NirVariable } from '@tepui/nir';
import { constantsOf, constantsSizing } from '../constants/dependencies';
import { isBound } from '../layout/block-layout';
import type { GpuContext } from '../legalize/context';

/** Vulkan's descriptors have one dimension, so an array of more is flattened, which takes its lengths. */
export function findFlattenedSizes(shader: NirShader): NirVariable[] {
  const names = new Set<string>();
  for (const variable of shader.globals) {
    let { type } = variable;
    if (!isBound(variable) || type.kind !== 'array' || type.element.kind !== 'array') continue;
    for (; type.kind === 'array'; type = type.element) names.add(type.lengthConstant);
  }
  return constantsOf(shader).filter(({ name }) => names.has(name));
}

/** GLSL 4.60 section 4.1.9: a block is laid out for the defaults, so an array that grows overwrites what follows it. */
export function warnOfStaticLayouts(shader: NirShader, { reporter }: GpuContext): void {
  if (constantsOf(shader).length === 0) return;
  const isOpen = (type: Type): boolean => constantsSizing(shader, [type]).length > 0;
  const seen = new Set<Type>(shader.globals.filter(isBound).flatMap((variable) => blockOf(variable) ?? []));
  for (const struct of seen) {
    if (struct.kind !== 'struct') continue;
    for (const [i, { name, type, pos }] of struct.fields.entries()) {
      if (!isOpen(type)) continue;
      const next = struct.fields.at(i + 1);
      const hasOpenElements = type.kind === 'array' && isOpen(type.element);
      if (!hasOpenElements && next?.qualifiers.offset !== UNSET) {
        seen.add(withoutArrays(type));
        continue;
      }
      const fixed = hasOpenElements ? 'its stride' : `the offset of '${next?.name}'`;
      const message = `a specialization constant sizes '${name}', but ${fixed} is that of the default size`;
      const help = "for a larger size, give the value in the 'constants' option, which lays the block out for it";
      addHelp(reporter.warning('specialized-block-layout', message, pos), help);
    }
  }
}
