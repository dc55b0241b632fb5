/** WGSL does not tell a shader whether its target is multisampled, and the position of sample 0 depends on that. */

import { INT, NO_QUALIFIERS, type Qualifiers, VEC2 } from '@tepui/glsl-ir';
import { type Builder, createNirVariable, type NirShader, type Value } from '@tepui/nir';
import { endOfSlots, interfaceSlots } from '../../layout/interface-slots';
import { addUniform } from '../../legalize/added-uniforms';
import { beforeOutput } from '../../legalize/stage-boundaries';

/** In pixels. Every sample is at least twice as far to one side of the centre. */
const OFF_CENTER = 1 / 16;

/**
 * Whether the point at which `sampling` takes its values is off the pixel's centre. The vertex shader sends its position
 * twice, to be taken at both. Where there is none to do that, the host must give the number of samples.
 */
export function samplesOffCenter(
  b: Builder,
  vertex: NirShader | undefined,
  fragment: NirShader,
  sampling: Qualifiers['sampling'],
): Value {
  const position = vertex?.globals.find(({ builtin, name }) => builtin && name === 'gl_Position');
  if (!vertex || !position) return b.op('gt', b.load(addUniform(fragment, 'gl_NumSamples', INT, [1]).place), b.int(1));
  const first = endOfSlots([...interfaceSlots(vertex, 'out'), ...interfaceSlots(fragment, 'in')]);
  const [center, other] = (['center', sampling] as const).map((where, i) => {
    const declare = (shader: NirShader, mode: 'in' | 'out'): Value => {
      const varying = createNirVariable(`${where}Probe`, VEC2, mode);
      varying.qualifiers = { ...NO_QUALIFIERS, sampling: where };
      varying.location = first + i;
      varying.component = 0;
      shader.globals.push(varying);
      return varying.place;
    };
    const sent = declare(vertex, 'out');
    beforeOutput(vertex, (end) => end.store(sent, end.swizzle(end.load(position.place), [0, 3])));
    const received = b.load(declare(fragment, 'in'));
    return b.op('div', b.extract(received, 0), b.extract(received, 1));
  });
  const least = b.op('mul', b.op('abs', b.op('dFdx', center)), b.float(OFF_CENTER));
  return b.op('gt', b.op('abs', b.op('sub', other, center)), least);
}
