import { numericType } from '@tepui/glsl-ir';
import type { Layout } from '@tepui/gpu-backend';
import { numericShape } from '../job/numeric-type';
import type { Port } from './ports';

/** The varyings that `layout` lists. One that the source lacks is a vector into which others are packed. */
export function portsOfLayout({ varyings }: Layout, sourcePorts: readonly Port[]): Port[] {
  return varyings.map(({ name, type, location }) => {
    const { scalar, rows } = numericShape(type);
    const port = sourcePorts.find((each) => each.name === name) ?? {
      name,
      type: numericType(scalar, rows),
      isFlat: scalar !== 'float',
    };
    return { ...port, identifier: `at_${location}`, location };
  });
}
