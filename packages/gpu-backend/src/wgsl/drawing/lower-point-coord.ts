import { VEC2 } from '@tepui/glsl-ir';
import { createNirVariable, filledConst } from '@tepui/nir';
import { endOfSlots, interfaceSlots } from '../../layout/interface-slots';
import type { GpuContext } from '../../legalize/context';
import { beforeOutput, makeOrdinary } from '../../legalize/stage-boundaries';

/** A private variable, which the entry points for points set for each corner. Otherwise it is a point's centre. */
export const CORNER_COORD = 'gl_CornerCoord';

/** Makes `gl_PointCoord` a varying. */
export function lowerPointCoord({ program: { shaders }, layout }: GpuContext): void {
  if (!layout.points) return;
  const [vertex, fragment] = shaders;
  const input = fragment?.globals.find(({ builtin, name }) => builtin && name === 'gl_PointCoord');
  if (!input) return;
  const location = endOfSlots([...interfaceSlots(vertex, 'out'), ...interfaceSlots(fragment, 'in')]);
  const output = createNirVariable(input.name, VEC2, 'out');
  const corner = createNirVariable(CORNER_COORD, VEC2, 'global');
  corner.initializer = filledConst(VEC2, 0.5);
  input.mode = 'in';
  for (const side of [output, input]) makeOrdinary(side, location);
  vertex.globals.push(output, corner);
  beforeOutput(vertex, (b) => b.store(output.place, b.load(corner.place)));
}
